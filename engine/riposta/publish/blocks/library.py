"""The stat blocks of the library's entries."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

from riposta import library
from riposta.app.catalogue import field_cells
from riposta.app.stat_blocks import GEAR_LISTS, bearers, ruled_block
from riposta.core.events import Json
from riposta.formats.schemas import resolved
from riposta.locales import translate
from riposta.presentation.views import FigureView
from riposta.publish.blocks import stat_block
from riposta.publish.blocks.stat_block import Row
from riposta.publish.build import Page
from riposta.publish.markup import element
from riposta.publish.own_rules import printed_settings

_load = cache(library.load)


def stat_blocks(page: Page, *ids: str) -> str:
    """`{{ stat-block ID… }}`: library entries, each with Fight, Edit and Export."""
    entries = {entry.id: entry for entry in library.entries()}
    if unknown := [name for name in ids if name not in entries]:
        raise ValueError(f"not in the library: {', '.join(unknown)}")
    return f'<div class="stat-blocks">{"".join(_stat_block(page, entries[name]) for name in ids)}</div>'


def _stat_block(page: Page, entry: library.Entry) -> str:
    document = _load(entry.id, page.lang)
    attributes = {"class": "stat-block", "data_id": entry.id, "data_ruleset": entry.ruleset}
    settings = printed_settings(page.build, entry.ruleset)
    ruled = ruled_block(entry, settings, page.lang)
    if entry.kind == "creature":
        content = stat_block.creature_block(page, ruled["sheet"], entry.id)
    else:
        rows = (
            _encounter(page, document) if entry.kind == "encounter" else _gear(page, entry, ruled["derived"])
        )
        content = stat_block.name(document["name"], entry.id) + stat_block.about(document["description"])
        authors = stat_block.authors(page, ruled.get("authors", []))
        content += stat_block.unsearched(stat_block.rows(rows) + authors)
    if entry.kind in GEAR_LISTS:
        attributes["data_bearer"] = bearers(entry)[0].id
    tags = " ".join(f'<span class="badge">{escape(tag)}</span>' for tag in document.get("tags", ()))
    content += f'<div class="stat-foot"><p>{tags}</p>{_actions(page, entry, document["name"])}</div>'
    return element("stat-block", None, content, **attributes)


def _entry_link(page: Page, entry: library.Entry) -> str:
    name = escape(_load(entry.id, page.lang)["name"])
    return f'<a href="{page.href(f"library/{entry.ruleset}.md")}#{entry.id}">{name}</a>'


def _gear(page: Page, entry: library.Entry, derived: list[FigureView]) -> Iterator[Row]:
    gear, part = _load(entry.id, page.lang), "attacks" if entry.kind == "weapon" else "protection"
    yield "fields", _say(page, "part.fields"), _fields(page, gear, resolved(entry.ruleset, entry.kind))
    yield part, _say(page, "part.derived"), stat_block.figures(page, derived)
    yield "bearers", _say(page, "part.bearers"), ", ".join(_entry_link(page, one) for one in bearers(entry))


def _fields(page: Page, gear: Json, schema: Json) -> str:
    cells = field_cells(gear, schema, page.lang)
    return stat_block.figures(page, ({**column, "text": cell["text"], "rule": ""} for column, cell in cells))


def _encounter(page: Page, encounter: Json) -> Iterator[Row]:
    creatures = {entry.id: entry for entry in library.entries(encounter["ruleset"], "creature")}
    sides = defaultdict(list)
    for number, fighter in enumerate(encounter["fighters"], 1):
        copies = f" ×{fighter['count']}" if "count" in fighter else ""
        side = fighter.get("side") or _say(page, "side", n=number)
        sides[side].append(_entry_link(page, creatures[fighter["creature"]]) + copies)
    yield from (("side", side, ", ".join(members)) for side, members in sides.items())
    if field := encounter.get("map"):
        facts = [f"{field['width']} × {field['height']} m", *(a["name"] for a in field.get("areas", ()))]
        yield "map", _say(page, "part.map"), escape(", ".join(facts))


def _actions(page: Page, entry: library.Entry, name: str) -> str:
    def control(action: str, tag: str, attributes: str) -> str:
        label = _say(page, action)
        shared = f'class="button small" data-action="{action}" aria-label="{label}: {escape(name)}"'
        return f"<{tag} {shared} {attributes}>{label}</{tag}>"

    # An encounter is changed where it is set up, on the Table.
    workshop = f'href="{page.href("workshop/index.md")}#from-{entry.id}"'
    edit = "" if entry.kind == "encounter" else control("edit", "a", workshop)
    fight, export = (control(action, "button", 'type="button" disabled') for action in ("fight", "export"))
    return f'<div class="row no-print" data-search-exclude>{fight}{edit}{export}</div>'


def _say(page: Page, key: str, **values: Any) -> str:
    return translate(f"library.{key}", page.lang, values)
