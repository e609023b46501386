"""The folder from which a browser starts the engine. The site and the Foundry module ship the same one."""

import json
import shutil
import sys
from pathlib import Path

from riposta.locales import translate
from riposta.publish.runtime import archives, downloads
from riposta.publish.runtime.compiler import find_compiler
from riposta.publish.runtime.licences import licences

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def write_runtime(folder: Path) -> None:
    """Write Pyodide, the standard library, the engine's wheel and `runtime.json`, which lists them."""
    pyodide, compiler = downloads.pyodide(), find_compiler()
    if compiler is None:
        print(translate("site.build.uncompiled"), file=sys.stderr)
    folder.mkdir(parents=True, exist_ok=True)

    def ship(file: Path) -> str:
        return shutil.copyfile(file, folder / file.name).name

    for name in _PYODIDE_FILES:
        ship(pyodide / name)
    stdlib = pyodide / "python_stdlib.zip"
    packages = {name: downloads.wheels(name) for name in downloads.LAZY_PACKAGES}
    manifest = {
        "lock": {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "stdlib": ship(archives.first_stdlib(stdlib, compiler)),
        "engine": ship(archives.engine_wheel(compiler)),
        "packages": {
            name: ship(archives.package(name, wheels, stdlib, compiler)) for name, wheels in packages.items()
        },
        "rest": ship(archives.rest_of_stdlib(stdlib)),
    }
    every_wheel = (wheel for wheels in packages.values() for wheel in wheels)
    (folder / "licences.txt").write_text(licences(every_wheel), "utf-8")
    (folder / "runtime.json").write_text(json.dumps(manifest, indent=2), "utf-8")
