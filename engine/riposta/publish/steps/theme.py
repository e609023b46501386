"""Drops what MkDocs and Material write but no page uses: only Material's styles are."""

import shutil

from riposta.publish.build import Build

ORDER = 10


def run(build: Build) -> None:
    for folder in ("assets/javascripts", "assets/images"):
        shutil.rmtree(build.out / folder)
    # A sitemap needs the site's final address, which a build does not know.
    for file in (*build.out.glob("sitemap.*"), *build.out.glob("assets/stylesheets/*.map")):
        file.unlink()
