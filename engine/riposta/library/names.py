"""Finding a library entry by the name that a person types."""

import json
from collections.abc import Iterable

from riposta.core.errors import bad_input
from riposta.library import Entry, localised
from riposta.locales import LANGUAGES
from riposta.locales.folding import slug


def named(name: str, entries: Iterable[Entry]) -> Entry | None:
    wanted = slug(name)
    found = []
    for entry in entries:
        if entry.id == wanted:
            return entry
        document = json.loads(entry.path.read_bytes())
        if wanted in {slug(localised(document, lang)["name"]) for lang in LANGUAGES}:
            found.append(entry)
    if len(found) > 1:
        raise bad_input("core.error.library_ambiguous", name=name[:80], ids=[entry.id for entry in found])
    return found[0] if found else None
