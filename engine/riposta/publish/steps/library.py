"""Publishes the library's index, so that a picker need not wait for Python."""

import json

from riposta.bridge import perform
from riposta.publish.build import Build


def run(build: Build) -> None:
    folder = build.out / "assets/library"
    folder.mkdir(parents=True, exist_ok=True)
    for lang in build.languages:
        index = perform({"op": "library.index", "lang": lang})
        (folder / f"{lang}.json").write_text(json.dumps(index, ensure_ascii=False), "utf-8")
