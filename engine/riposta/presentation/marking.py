"""Which figures of a stat block or a list a table's rules have changed."""

from collections.abc import Mapping
from typing import Any, Literal

from riposta.core.events import Json
from riposta.core.settings import differing
from riposta.locales import translate
from riposta.presentation.columns import Filled
from riposta.presentation.figures import sheet_json
from riposta.presentation.views import FigureView, SheetView
from riposta.rulesets import get_ruleset

_RULED_PARTS: tuple[Literal["derived", "attacks", "protection", "traits"], ...]
_RULED_PARTS = ("derived", "attacks", "protection", "traits")


def marked_sheet(creature: Json, lang: str, settings: Mapping[str, Any] | None) -> SheetView:
    """The stat block for a reader, who is shown where it differs from the author's."""
    sheet = sheet_json(creature, lang, settings)
    if settings and differing(get_ruleset(sheet["ruleset"]), settings):
        usual = sheet_json(creature, lang)
        # `body` and `worn` hold the very figures of `protection`, so they are marked with it.
        if authors := [one for part in _RULED_PARTS for one in mark(sheet[part], usual[part], lang)]:
            sheet["authors"] = authors
    return sheet


def mark(figures: list[FigureView], usual: list[FigureView], lang: str) -> list[FigureView]:
    """Marks the `figures` that are not as `usual`, and gives the usual ones that have changed or gone."""
    ours, theirs = ({one["key"]: one["text"] for one in listed} for listed in (figures, usual))
    authors = [one for one in usual if ours.get(one["key"]) != one["text"]]
    for figure in figures:
        if (text := theirs.get(figure["key"])) != figure["text"]:
            if text is None:
                authors.append({**figure, "value": "", "text": "–"})
            figure["changed"] = _authors(text, lang)
    return authors


def mark_cells(cells: list[Filled], usual: list[Filled], lang: str) -> None:
    """The same for a row of a list, where the first cell of each column counts."""
    theirs = {column["key"]: cell["text"] for column, cell in reversed(usual)}
    for column, cell in cells:
        if (text := theirs.get(column["key"])) != cell["text"]:
            cell["changed"] = _authors(text, lang)


def _authors(text: str | None, lang: str) -> str:
    return translate("library.authors.one", lang, {"author": text or "–"})
