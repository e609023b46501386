"""Adds the engine and the Python that runs it."""

from riposta.publish.build import Build
from riposta.publish.runtime import write_runtime


def run(build: Build) -> None:
    write_runtime(build.out / "runtime")
