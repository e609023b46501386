"""Which scripts each element imports, so that a page can fetch them all at once instead of level by level."""

import posixpath
import re
from pathlib import Path

from riposta.publish.build import log

_IMPORT = re.compile(r'^(?:import|export) [^;]*?"(\.[^"]+)";', re.M)


def element_scripts(source: Path) -> dict[str, list[str]]:
    """By element's name, the paths within site/ of its script and of all that it imports at load."""
    entries = sorted(source.glob("assets/js/*/element.js"))
    return {entry.parent.name: _reached(source, entry.relative_to(source).as_posix()) for entry in entries}


def _reached(source: Path, entry: str) -> list[str]:
    found = [entry]
    for path in found:
        for target in _IMPORT.findall((source / path).read_text("utf-8")):
            imported = posixpath.normpath(posixpath.join(path, "..", target))
            if not (source / imported).is_file():
                log.warning("%s imports %s, which does not exist", path, target)
            elif imported not in found:
                found.append(imported)
    return found
