"""Finds `pyodide py-compile`, which must run on the CPython version that is inside Pyodide."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from riposta.publish.cache import cache_root
from riposta.publish.runtime.tools import ToolFailed, run_tool

PYTHON = "3.14"
PYODIDE_BUILD = "pyodide-build==0.39.2"
_THROUGH_UV = ("run", "--no-project", "--python", PYTHON, "python", "-c", "import sys; print(sys.executable)")
_BIN = "Scripts" if os.name == "nt" else "bin"


def find_compiler() -> Path | None:
    """The `pyodide` command of the cached tool environment, made on first use. None if it cannot be."""
    home = cache_root() / "tools" / PYODIDE_BUILD.replace("==", "-")
    # An environment cannot be moved, so each is made under its own name and marked when it is whole.
    for mark in sorted(home.glob("*/ready")):
        if (mark.parent / "venv" / _BIN / "python").exists():
            return mark.parent / "venv" / _BIN / "pyodide"
    home.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=home))
    for python in _interpreters(folder):
        with suppress(ToolFailed):
            run_tool(python, "-m", "venv", "--clear", folder / "venv")
            run_tool(folder / "venv" / _BIN / "python", "-m", "pip", "install", PYODIDE_BUILD)
            (folder / "ready").touch()
            return folder / "venv" / _BIN / "pyodide"
    shutil.rmtree(folder)
    return None


def _interpreters(folder: Path) -> Iterator[str | Path]:
    if sys.version.startswith(f"{PYTHON}."):
        yield sys.executable
    if found := shutil.which(f"python{PYTHON}"):
        yield found
    with suppress(ToolFailed):
        yield run_tool("uv", *_THROUGH_UV)
    with suppress(ToolFailed):
        run_tool(
            "micromamba", "create", "-y", "-p", folder / "python", "-c", "conda-forge", f"python={PYTHON}"
        )
        yield folder / "python" / ("python.exe" if os.name == "nt" else "bin/python")
    # The tests' own environment has uv, for a machine with none of the above.
    with suppress(ToolFailed):
        yield run_tool(sys.executable, "-m", "uv", *_THROUGH_UV)
