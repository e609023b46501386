"""The library, and what a creature's form and stat block need."""

from riposta import library
from riposta.core.events import Json
from riposta.locales import LANGUAGES, translate
from riposta.locales.folding import fold
from riposta.rulesets import get_ruleset, ruleset_ids

OPERATIONS = ("index", "load")


def index(request: Json) -> Json:
    """The games' names, and every entry by name; only those of a `ruleset` or a `kind` if one is given."""
    lang = request["lang"]
    entries = [_listed(entry, lang) for entry in library.entries(request.get("ruleset"), request.get("kind"))]
    return {
        "rulesets": {name: translate(f"{get_ruleset(name).area}.name", lang) for name in ruleset_ids()},
        "entries": sorted(entries, key=lambda entry: fold(entry["document"]["name"])),
    }


def load(request: Json) -> Json:
    """The entry with this `id` or name."""
    return library.load(str(request.get("id")), request["lang"])


def _listed(entry: library.Entry, lang: str) -> Json:
    documents = {language: library.load(entry.id, language) for language in LANGUAGES}
    names = [document["name"] for document in documents.values()]
    return {
        "id": entry.id,
        "ruleset": entry.ruleset,
        "kind": entry.kind,
        "keywords": " ".join(dict.fromkeys([*names, *documents[lang].get("tags", ())])),
        "document": documents[lang],
    }
