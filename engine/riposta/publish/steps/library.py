"""Publishes the library's index and the creatures' schemas, so that no picker or form waits for Python."""

import json

from riposta.bridge import perform
from riposta.formats.limits import MAX_BYTES
from riposta.publish.build import Build
from riposta.rulesets import ruleset_ids


def run(build: Build) -> None:
    folder = build.out / "assets/library"
    folder.mkdir(parents=True, exist_ok=True)
    for lang in build.languages:
        index = perform({"op": "library.index", "lang": lang})
        (folder / f"{lang}.json").write_text(json.dumps(index, ensure_ascii=False), "utf-8")
    schemas = {name: perform({"op": "library.schema", "ruleset": name}) for name in ruleset_ids()}
    workshop = {"schemas": schemas, "max_bytes": MAX_BYTES}
    (folder / "workshop.json").write_text(json.dumps(workshop, ensure_ascii=False), "utf-8")
