"""The library as lists to sort and filter, one for each kind and game, with the reader's own among them."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypedDict

from riposta import library
from riposta.core.dice import Dice
from riposta.core.events import Json
from riposta.core.ruleset import read_settings
from riposta.formats.kinds import kind_of
from riposta.formats.schemas import KINDS, annotation, follow, resolved
from riposta.locales import LANGUAGES, translate, words
from riposta.presentation.columns import CellView, Column, Filled, chosen, filled, sheet_cells
from riposta.presentation.marking import mark_cells
from riposta.rulesets import get_ruleset, ruleset_ids

_NOT_FIGURES = ("$schema", "format", "ruleset", "kind", "name", "description", "source", "tags")
_MOST_LISTED = 5


class CatalogueEntry(TypedDict):
    """`tags` are by an id that has no language, and `cells` by column. With `problems` it has no cells."""

    id: str
    name: str
    keywords: str
    tags: dict[str, str]
    cells: dict[str, CellView]
    problems: list[str]


class CatalogueList(TypedDict):
    """`listed` are the columns to show, as far as there is room."""

    ruleset: str
    kind: str
    columns: list[Column]
    listed: list[str]
    entries: list[CatalogueEntry]


class Catalogue(TypedDict):
    rulesets: dict[str, str]
    lists: list[CatalogueList]


def catalogue(
    lang: str, ruleset: str | None = None, settings: Json | None = None, own: dict[str, Json] | None = None
) -> Catalogue:
    """The lists of one game or of all, under `settings` by game, with the `own` documents by id."""
    games = [get_ruleset(ruleset).id] if ruleset else ruleset_ids()
    lists: dict[tuple[str, str], CatalogueList] = {
        (game, kind): {"ruleset": game, "kind": kind, "columns": [], "listed": [], "entries": []}
        for kind in KINDS
        if kind != "party"
        for game in games
    }
    documents = {entry.id: library.original(entry.id) for entry in library.entries(ruleset)}
    for name, document in {**documents, **(own or {})}.items():
        game = str(document.get("ruleset"))
        if (found := lists.get((game, kind_of(document)))) is not None:
            problems = [] if name in documents else _problems(document, lang)
            entry = _broken(name, document, problems) if problems else _entry(name, document, lang)
            found["entries"].append(entry)
            if not problems:
                _add_cells(found, entry, document, lang, (settings or {}).get(game))
    for found in lists.values():
        found["listed"] = found["listed"] or _commonest(found)
    names = game_names(lang)
    return {"rulesets": {game: names[game] for game in games}, "lists": list(lists.values())}


def game_names(lang: str) -> dict[str, str]:
    labels = follow("common.schema.json#/$defs/ruleset")["x-labels"]
    return {game: labels[game][lang] for game in ruleset_ids()}


def keywords(document: Json) -> str:
    """What an entry is found by, in every language."""
    versions = [library.localised(document, lang) for lang in LANGUAGES]
    texts = [text for one in versions for text in (one["name"], one.get("career"), *one.get("tags", ()))]
    return " ".join(dict.fromkeys(filter(None, texts)))


def field_cells(fields: Json, schema: Json, lang: str) -> Iterator[Filled]:
    """A file's own values, in its schema's words and order."""
    for key, shape in schema["properties"].items():
        if key in fields and key not in _NOT_FIGURES:
            yield _field(key, fields[key], shape, lang)


def _field(key: str, value: Any, shape: Json, lang: str) -> Filled:
    label = annotation(shape, "title", lang)
    if labels := shape.get("items", shape).get("x-labels"):
        values = value if isinstance(value, list) else [value]
        return chosen(key, label, {one: labels[one][lang] for one in values})
    if isinstance(value, bool):
        answer = "yes" if value else "no"
        return chosen(key, label, {answer: translate(f"library.{answer}", lang)})
    if isinstance(value, dict):
        value = "/".join(words(value[part], lang) for part in shape["properties"] if part in value)
    elif shape.get("format") == "dice":
        value = Dice.parse(value)
    return filled(key, label, value, lang)


def _commonest(found: CatalogueList) -> list[str]:
    """The columns of numbers that most entries have."""
    numbers = [column["key"] for column in found["columns"] if column["type"] == "number"]
    numbers.sort(key=lambda key: -sum(key in entry["cells"] for entry in found["entries"]))
    return numbers[:_MOST_LISTED]


def _problems(document: Json, lang: str) -> list[str]:
    from riposta.formats.validation import problems

    return [problem.text(lang) for problem in problems(document, kind_of(document))]


def _broken(name: str, document: Json, problems: list[str]) -> CatalogueEntry:
    title = str(document.get("name", name))
    return {"id": name, "name": title, "keywords": title, "tags": {}, "cells": {}, "problems": problems}


def _entry(name: str, document: Json, lang: str) -> CatalogueEntry:
    first, shown = library.localised(document, LANGUAGES[0]), library.localised(document, lang)
    pairs = zip(first.get("tags", ()), shown.get("tags", ()), strict=True)
    return {
        "id": name,
        "name": shown["name"],
        "keywords": keywords(document),
        "tags": {_tag_ids().get(tag, tag): label for tag, label in pairs},
        "cells": {},
        "problems": [],
    }


@cache
def _tag_ids() -> Mapping[str, str]:
    """By its words in any language, so that the reader's own tag joins the library's."""
    ids: dict[str, str] = {}
    for document in (library.original(entry.id) for entry in library.entries()):
        for phrases in document.get("translations", {}).values():
            ids |= {phrases.get(tag, tag): tag for tag in document.get("tags", ())}
    return ids


def _add_cells(
    found: CatalogueList, entry: CatalogueEntry, document: Json, lang: str, settings: Json | None
) -> None:
    shown = library.localised(document, lang)
    cells, listed = _cells(shown, lang, settings)
    if settings:
        mark_cells(cells, _cells(shown, lang, None)[0], lang)
    if lang != LANGUAGES[0] and "translations" in document:
        # A choice may be the file's own words, such as a tongue: its id is still the untranslated one.
        plain = _cells(library.localised(document, LANGUAGES[0]), LANGUAGES[0], settings)[0]
        for (_, cell), (_, first) in zip(cells, plain, strict=True):
            if "choices" in cell and "choices" in first:
                cell["choices"] = dict(zip(first["choices"], cell["choices"].values(), strict=False))
    known = {column["key"] for column in found["columns"]}
    for column, cell in cells:
        entry["cells"].setdefault(column["key"], cell)
        if column["key"] not in known:
            known.add(column["key"])
            found["columns"].append(column)
    found["listed"] += [key for key in listed if key not in found["listed"]]


def _cells(document: Json, lang: str, settings: Json | None) -> tuple[list[Filled], list[str]]:
    """A valid document's cells, and the keys of those that a list of creatures shows."""
    game, kind = get_ruleset(document["ruleset"]), kind_of(document)
    in_force = read_settings(game, settings)
    if kind == "encounter":
        return list(_encounter_cells(document, lang)), []
    schema = resolved(game.id, kind)
    if kind != "creature":
        return list(field_cells(game.gear(kind, document, in_force), schema, lang)), []
    sheet = game.sheet(game.creature(document, in_force), in_force)
    cells = [_described(one, schema, lang) for one in sheet_cells(sheet, lang)]
    listed = [figure.key for figure in sheet.listed or sheet.stats]
    return cells, listed + [column["key"] for column, _ in cells if column["key"] == "damage"]


def _described(one: Filled, schema: Json, lang: str) -> Filled:
    """The schema knows what a short label stands for, and the order of a scale such as size."""
    (column, cell), fields = one, schema["properties"]
    stat = fields.get("stats", {}).get("properties", {}).get(column["key"])
    if stat and (title := annotation(stat, "title", lang)) not in ("", column["label"]):
        column["title"] = f"{title} ({column['label']})"
    scale = fields.get(column["key"], {}).get("enum", [])
    for choice in cell.get("choices", {}).keys() & scale:
        cell["number"] = scale.index(choice)
    return one


def _encounter_cells(encounter: Json, lang: str) -> Iterator[Filled]:
    count = sum(fighter.get("count", 1) for fighter in encounter["fighters"])
    yield filled("fighters", translate("library.fighters", lang), count, lang)
    if field := encounter.get("map"):
        yield filled(
            "map", translate("library.part.map", lang), f"{field['width']} × {field['height']} m", lang
        )
