"""The library, and what a creature's form and stat block need."""

from typing import Literal, TypedDict

from riposta import library
from riposta.app.catalogue import catalogue, game_names, keywords
from riposta.core.errors import RipostaError
from riposta.core.events import Json
from riposta.locales.folding import fold
from riposta.presentation.marking import marked_sheet
from riposta.presentation.problems import ProblemView, problems_json
from riposta.presentation.views import SheetView
from riposta.rulesets import get_ruleset

__all__ = ["catalogue", "check", "index", "schema"]


class LibraryEntry(TypedDict):
    """`keywords` are its name, career and tags in every language."""

    id: str
    ruleset: str
    kind: str
    keywords: str
    document: Json


class LibraryIndex(TypedDict):
    rulesets: dict[str, str]
    entries: list[LibraryEntry]


class CheckedCreature(TypedDict):
    problems: list[ProblemView]
    sheet: SheetView | None


def index(lang: str, ruleset: str | None = None, kind: str | None = None) -> LibraryIndex:
    """The games' short names, and the entries by name: all, or those of a `ruleset` or a `kind`."""
    entries = [_listed(entry, lang) for entry in library.entries(ruleset, kind)]
    return {
        "rulesets": game_names(lang),
        "entries": sorted(entries, key=lambda entry: fold(entry["document"]["name"])),
    }


def schema(ruleset: str, kind: Literal["creature", "fighter"] = "creature") -> Json:
    """With its references inlined, for a form."""
    from riposta.formats.schemas import resolved

    return resolved(get_ruleset(ruleset).id, kind)


def check(creature: Json, lang: str, settings: Json | None = None) -> CheckedCreature:
    """Only a creature with no `problems` has a `sheet`."""
    from riposta.formats.validation import problems

    if found := problems(creature, "creature"):
        return {"problems": problems_json(RipostaError(*found), lang), "sheet": None}
    return {"problems": [], "sheet": marked_sheet(library.localised(creature, lang), lang, settings)}


def _listed(entry: library.Entry, lang: str) -> LibraryEntry:
    document = library.original(entry.id)
    return {
        "id": entry.id,
        "ruleset": entry.ruleset,
        "kind": entry.kind,
        "keywords": keywords(document),
        "document": library.localised(document, lang),
    }
