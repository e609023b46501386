"""Publishes the locale areas and the address of every rule, for the page scripts."""

import json
from pathlib import Path
from typing import Any

from riposta.locales import areas, catalogue
from riposta.publish.build import Build, page_url


def run(build: Build) -> None:
    for lang in build.languages:
        for area in areas():
            _write(build.out / f"assets/words/{lang}/{area}.json", catalogue(area, lang))
        rules = {
            rule.id: {"url": f"{page_url(rule.page, lang)}#{rule.anchor}", "title": rule.title}
            for rule in build.rules[lang].values()
        }
        _write(build.out / f"assets/rules/{lang}.json", rules)


def _write(file: Path, data: Any) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")), "utf-8")
