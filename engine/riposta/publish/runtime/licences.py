"""The licences of all that the runtime folder holds, as one text."""

import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

from riposta.publish.runtime.downloads import PYODIDE_VERSION
from riposta.resources import resource

# Pyodide's package has no licence file.
_PYODIDE = f"""Pyodide {PYODIDE_VERSION} is subject to the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}
It is built with Emscripten (MIT): https://github.com/emscripten-core/emscripten/blob/main/LICENSE
It holds CPython and its standard library (Python Software Foundation License), which are shipped here
precompiled and cut in two, and otherwise unchanged: https://docs.python.org/3/license.html"""


def licences(wheels: Iterable[Path]) -> str:
    return "\n\n".join(section(name, text) for name, text in _texts(wheels))


def section(name: str, text: str) -> str:
    return f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n"


def _texts(wheels: Iterable[Path]) -> Iterator[tuple[str, str]]:
    yield "Riposta", resource("LICENSE").read_text("utf-8")
    yield "Pyodide", _PYODIDE
    if (python := Path(sysconfig.get_path("stdlib"), "LICENSE.txt")).is_file():
        yield "Python", python.read_text("utf-8")
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            for path in archive.namelist():
                if Path(path).name.startswith(("LICENSE", "COPYING")):
                    yield " ".join(wheel.name.split("-")[:2]), archive.read(path).decode()
