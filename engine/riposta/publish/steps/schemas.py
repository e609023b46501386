"""Publishes the schemas, so that an editor can complete a file."""

import shutil

from riposta.publish.build import Build
from riposta.resources import resource


def run(build: Build) -> None:
    shutil.copytree(resource("schemas"), build.out / "schemas", dirs_exist_ok=True)
