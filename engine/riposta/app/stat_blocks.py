"""What the rules make of the library's creatures and gear."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NotRequired, TypedDict

from riposta import library
from riposta.presentation.figures import sheet_json
from riposta.presentation.marking import mark, marked_sheet
from riposta.presentation.views import FigureView, SheetView

GEAR_LISTS = {"weapon": "weapons", "armour": "armour"}

_load = cache(library.load)


class RuledBlock(TypedDict):
    """A creature has a `sheet`, and gear the figures `derived` for its first bearer, with the `authors`."""

    sheet: NotRequired[SheetView]
    derived: NotRequired[list[FigureView]]
    authors: NotRequired[list[FigureView]]


def bearers(gear: library.Entry) -> list[library.Entry]:
    """The creatures that have this weapon or armour; first those that have it first."""
    name, places = _load(gear.id)["name"], {}
    for creature in library.entries(gear.ruleset, "creature"):
        names = [item["name"] for item in _load(creature.id).get(GEAR_LISTS[gear.kind], ())]
        if name in names:
            places[creature] = names.index(name)
    if not places:
        raise ValueError(f"no creature of the library has {gear.id}")
    return sorted(places, key=places.__getitem__)


def ruled_block(entry: library.Entry, settings: Mapping[str, Any], lang: str) -> RuledBlock:
    if entry.kind == "creature":
        return {"sheet": marked_sheet(_load(entry.id, lang), lang, settings)}
    if entry.kind not in GEAR_LISTS:
        return {}
    derived = _derived(entry, settings, lang)
    authors = mark(derived, _derived(entry, {}, lang), lang) if settings else []
    shown = [one for one in derived if one["value"] or "changed" in one]
    return {"derived": shown, "authors": authors}


def _derived(gear: library.Entry, settings: Mapping[str, Any], lang: str) -> list[FigureView]:
    document, owner = _load(gear.id, lang), _load(bearers(gear)[0].id, lang)
    if gear.kind == "weapon":
        attacks = sheet_json(owner, lang, settings)["attacks"]
        return [{**next(one for one in attacks if one["label"] == document["name"]), "label": owner["name"]}]
    worn = sheet_json({**owner, "armour": [document]}, lang, settings)["protection"]
    return [one for one in worn if one["label"] != document["name"]]


def changed_blocks(
    ruleset: str, settings: Mapping[str, Any], printed: Mapping[str, Any], lang: str
) -> dict[str, RuledBlock]:
    """By id, the entries that `settings` show otherwise than those `printed` do."""
    return {
        entry.id: block
        for entry in library.entries(ruleset)
        if (block := ruled_block(entry, settings, lang)) != ruled_block(entry, printed, lang)
    }
