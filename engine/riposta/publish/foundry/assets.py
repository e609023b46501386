"""The module's scripts, words and styles, with those that it shares with the site."""

import json
import os
import re
import shutil
from pathlib import Path

from riposta.locales import LANGUAGES, catalogue
from riposta.resources import resource

_IMPORT = re.compile(r'(?:^(?:import|export) [^;(]*?|=> import\()"(\.[^"]+\.js)"', re.M)
_ENTRIES = ("foundry/scripts/main.js", "site/assets/js/engine/worker.js")
_GENERATED = "foundry/scripts/definitions.js"
_AREAS = ("foundry", "draw", "form", "library")
_SHARED_STYLES = ("shared/controls.css", "shared/fight.css", "form.css", "stat-block.css")
# The site's text is set for a 20 px rem; Foundry's windows are smaller, and its rem is the user's.
_REM_PX = 19


def write_assets(folder: Path) -> None:
    """Scripts keep their paths from the project's root, so that their imports hold."""
    for path in _scripts():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(resource(path), folder / path)
    for lang in LANGUAGES:
        words = folder / "site/assets/words" / lang
        words.mkdir(parents=True)
        for area in _AREAS:
            (words / f"{area}.json").write_text(
                json.dumps(catalogue(area, lang), ensure_ascii=False), "utf-8"
            )
    (folder / "riposta.css").write_text(_styles(), "utf-8")


def _scripts() -> set[str]:
    found, unread = set[str](), list(_ENTRIES)
    while unread:
        if (path := unread.pop()) not in (*found, _GENERATED):
            found.add(path)
            imported = _IMPORT.findall(resource(path).read_text("utf-8"))
            unread += [Path(os.path.normpath(Path(path).parent / name)).as_posix() for name in imported]
    return found


def _styles() -> str:
    """The site's styles, nested so that they reach nothing of Foundry's, then the module's own."""

    def read(path: str) -> str:
        return resource(path).read_text("utf-8")

    tokens = read("site/assets/css/shared/tokens.css")
    light, dark = re.findall(r"\{(\s*--paper:[^}]*)\}", tokens)[:2]
    shared = "\n".join(read(f"site/assets/css/{name}") for name in _SHARED_STYLES)
    shared = re.sub(r"([\d.]+)rem\b", lambda size: f"{float(size[1]) * _REM_PX:.4g}px", shared)
    return "\n".join(
        [
            # Foundry dresses every element. Inside our frame, begin from the browser's own styles.
            ":where(.riposta *:not(svg, svg *, img)) { all: revert; box-sizing: border-box; }",
            f".riposta {{{light}}}",
            f".theme-dark .riposta:not(.themed.theme-light *), .themed.theme-dark .riposta {{{dark}}}",
            f".riposta {{\n{shared}}}",
            read("foundry/riposta.css"),
        ]
    )
