"""Packs the engine, the standard library and the lazily loaded packages for the browser.

The standard library is cut in two: what the engine's imports lead to, which is precompiled and loaded at
start, and the rest, which is fetched only if an import ever fails.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from riposta.core.errors import bad_input
from riposta.downloads.cache import cached_folder, digest
from riposta.downloads.tools import ToolFailed, run_tool
from riposta.formats.tokens import BROWSER_PACKAGE, outlines
from riposta.publish import imports
from riposta.publish.cache import cached_json, engine_files
from riposta.publish.runtime.compiler import find_compiler
from riposta.version import __version__

Files = Mapping[str, bytes]

# What Python and Pyodide load as they start, and what the library loads from inside its own functions.
_AT_START = ("site", "zipimport", "pyodide.code", "pyodide.ffi", "pyodide.webloop", "pyodide._package_loader")
_FROM_FUNCTIONS = ("annotationlib", "_ast_unparse", "_sitebuiltins")
_FROM_PACKAGES = {"jsonschema": ("importlib.resources._adapters", "importlib.readers")}
# These are found by name at run time, where a missing one is not an import error.
_BY_NAME = ("_pyodide/", "_sysconfigdata", "encodings/utf_")
_ENCODINGS = ("ascii", "latin_1", "cp437", "cp852", "cp1250", "cp1252", "iso8859_2", "unicode_escape")
# Docstrings and columns for tracebacks are a quarter of the bytecode, and nothing here reads them.
_LEAN = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
# This is `pyodide py-compile`, without the seconds that its command line takes to load every other command.
_COMPILE = (
    "-c",
    "from pyodide_build.cli.py_compile import main; main()",
    "--silent",
    "--compression-level=9",
)


class _NoCompiler(Exception):
    """The archive is to ship as source."""


def engine() -> Path:
    """The wheel, stored plain inside a zip: compressed as one stream it is a quarter smaller."""
    wheel = _engine_wheel()

    def pack(folder: Path) -> None:
        plain = BytesIO()
        with ZipFile(plain, "w") as archive:
            # Like files lie together, so that each is compressed against the last.
            for path, content in sorted(_read(wheel).items(), key=lambda file: file[0].rpartition(".")[::-1]):
                archive.writestr(ZipInfo(path), content)
        with ZipFile(folder / f"{wheel.name}.zip", "w") as archive:
            archive.writestr(ZipInfo(wheel.name), plain.getvalue(), ZIP_DEFLATED, 9)

    return cached_folder("engines", digest(wheel.name, wheel.read_bytes()), pack) / f"{wheel.name}.zip"


def _engine_wheel() -> Path:
    info = f"riposta-{__version__}.dist-info"
    files = engine_files() | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: riposta\nVersion: {__version__}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files |= {path: _compact(content) for path, content in files.items() if path.endswith(".json")}
    # The worker only unpacks it, and a list of every file's hash would be 27 kB more to fetch.
    files[f"{info}/RECORD"] = f"{info}/RECORD,,\n".encode()
    return _archive(f"riposta-{__version__}-py3-none-any.whl", files)


def emblems() -> Path:
    return _archive("emblems.zip", {f"{BROWSER_PACKAGE}.py": f"OUTLINES = {outlines()!r}\n".encode()})


def first_stdlib(stdlib: Path) -> Path:
    return _archive("python_stdlib.zip", _part(stdlib, _first_paths(stdlib)))


def rest_of_stdlib(stdlib: Path) -> Path:
    paths = _read(stdlib).keys() - _first_paths(stdlib)
    return _archive("python_stdlib_rest.zip", _part(stdlib, paths), compiled=False)


def package(name: str, wheels: Sequence[Path], stdlib: Path) -> Path:
    """One archive with a package, its dependencies and the further standard modules that they load."""
    files = {
        path: content
        for wheel in wheels
        for path, content in _read(wheel).items()
        if not path.endswith((".so", ".pyi")) and not {"tests", "benchmarks"} & set(path.split("/"))
    }
    paths = _loaded(stdlib, files, _FROM_PACKAGES.get(name, ())) - _first_paths(stdlib)
    return _archive(f"{name}.zip", files | _part(stdlib, paths))


@cache
def _first_paths(stdlib: Path) -> set[str]:
    by_name = [imports.module_name(path) for path in _read(stdlib) if path.startswith(_BY_NAME)]
    by_name += [f"encodings.{name}" for name in _ENCODINGS]
    return _loaded(stdlib, engine_files(), (*_AT_START, *_FROM_FUNCTIONS, *by_name))


def _loaded(stdlib: Path, files: Files, modules: Sequence[str]) -> set[str]:
    """The paths in the library that these files and modules lead to. Finding them takes seconds."""

    def find() -> list[str]:
        sources = ((path, source) for path, source in files.items() if path.endswith(".py"))
        names = (name for source in sources for name in imports.imported(*source))
        return sorted(imports.needed({*modules, *names}, _read(stdlib)))

    finder = Path(imports.__file__).read_bytes()
    return set(cached_json("imports", digest(stdlib.read_bytes(), finder, *modules, *_parts(files)), find))


def _parts(files: Files) -> list[str | bytes]:
    return [part for item in files.items() for part in item]


def _part(stdlib: Path, paths: set[str]) -> dict[str, bytes]:
    return {path: content for path, content in _read(stdlib).items() if path in paths}


@cache
def _read(archive: Path) -> Files:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def _archive(name: str, files: Files, compiled: bool = True) -> Path:
    def pack(folder: Path) -> None:
        with ZipFile(folder / name, "w") as archive:
            for path, content in files.items():
                archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
        if compiled:
            if not (python := find_compiler()):
                raise _NoCompiler
            run_tool(python, *_COMPILE, folder / name, env=_LEAN)

    key = digest(name, str(compiled and _LEAN), *_parts(files))
    try:
        # Compiling changes a wheel's name.
        return next(cached_folder("archives", key, pack).glob("[!.]*"))
    except _NoCompiler:
        return _archive(name, files, compiled=False)
    except ToolFailed as error:
        raise bad_input("site.build.tool_failed", output=str(error)) from None


def _compact(document: bytes) -> bytes:
    return json.dumps(json.loads(document), ensure_ascii=False, separators=(",", ":")).encode()
