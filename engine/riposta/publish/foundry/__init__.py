"""Writes the Foundry module and its bare host system, each as a folder, a zip and a manifest."""

import json
import shutil
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from riposta.core.errors import bad_input
from riposta.core.events import Json
from riposta.locales import LANGUAGES, Message, message
from riposta.publish.foundry import assets, definitions, manifests
from riposta.publish.foundry.packs import write_packs
from riposta.publish.runtime import write_runtime
from riposta.publish.runtime.tools import ToolFailed

_PACKAGES = {manifests.MODULE: "module.json", manifests.HOST: "system.json"}


def build_foundry(out: Path, url: str = "") -> list[Message]:
    """Write both packages to `out`, for the address `url` if they will have one. Returns what is missing.

    Nothing else in `out` is touched, and a failed build leaves an earlier one whole.
    """
    for package, manifest in _PACKAGES.items():
        if (out / package).exists() and not (out / package / manifest).is_file():
            raise bad_input("foundry.build.not_ours", folder=str(out / package))
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=".riposta-") as name:
        work = Path(name)
        missing = _write_module(work / manifests.MODULE, url)
        _write_json(work / manifests.HOST / "system.json", manifests.host(url))
        for package, manifest in _PACKAGES.items():
            shutil.copyfile(work / package / manifest, work / manifest)
            _zip(work / package)
        for new in list(work.iterdir()):
            if new.is_dir() and (out / new.name).exists():
                (out / new.name).rename(work / f"old-{new.name}")
            new.replace(out / new.name)
    return missing


def _write_module(folder: Path, url: str) -> list[Message]:
    assets.write_assets(folder)
    write_runtime(folder / "site/runtime")
    games = json.dumps(definitions.games(), ensure_ascii=False)
    (folder / "foundry/scripts/definitions.js").write_text(f"export const games = {games};\n", "utf-8")
    for lang in LANGUAGES:
        _write_json(folder / f"lang/{lang}.json", definitions.language(lang))
    packs: list[Json] = []
    missing: list[Message] = []
    try:
        packs = write_packs(folder)
    except ToolFailed as error:
        missing.append(message("foundry.build.no_packs", cause=str(error)))
    _write_json(folder / "module.json", manifests.module(packs, url))
    return missing


def _write_json(file: Path, data: Json) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(data, ensure_ascii=False, indent=2) + "\n", "utf-8")


def _zip(folder: Path) -> None:
    with ZipFile(f"{folder}.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.write(file, file.relative_to(folder.parent))
