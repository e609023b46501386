"""Offers the Foundry module and its host system for download."""

import shutil
import sys
import tempfile
from pathlib import Path

from riposta.publish.build import Build
from riposta.publish.foundry import build_foundry

SLOW = True


def run(build: Build) -> None:
    (build.out / "foundry").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="riposta-") as work:
        for missing in build_foundry(Path(work)):
            print(missing.text(), file=sys.stderr)
        for archive in Path(work).glob("*.zip"):
            shutil.move(archive, build.out / "foundry" / archive.name)
