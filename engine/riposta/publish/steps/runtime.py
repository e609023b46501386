"""Adds the engine, the Python that runs it, and the licences of all that the site ships."""

from importlib.metadata import distribution

from riposta.publish.build import Build
from riposta.publish.runtime import write_runtime
from riposta.publish.runtime.licences import section

_WITHOUT_FILE = {
    "Pagefind": "MIT License: https://github.com/Pagefind/pagefind/blob/main/LICENSE",
    "Material Design Icons": "Apache License 2.0: https://pictogrammers.com/docs/general/license/",
}


def run(build: Build) -> None:
    write_runtime(build.out / "runtime")
    material = distribution("mkdocs-material").read_text("licenses/LICENSE") or "MIT License"
    texts = [section(name, text) for name, text in {"Material for MkDocs": material, **_WITHOUT_FILE}.items()]
    runtime = (build.out / "runtime/licences.txt").read_text("utf-8")
    (build.out / "licences.txt").write_text("\n\n".join([runtime, *texts]), "utf-8-sig")
