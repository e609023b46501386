"""The blocks that a campaign's page may hold."""

import json
import os
import re
import shlex
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from mkdocs.utils import get_relative_url

from riposta import library
from riposta.app.sources import documents_from, meeting_of
from riposta.core.errors import Problem, bad_file, bad_input
from riposta.core.events import Json
from riposta.core.settings import typed_settings
from riposta.downloads.cache import digest
from riposta.formats.kinds import kind_of
from riposta.library import encounters
from riposta.locales import translate
from riposta.locales.folding import slug
from riposta.presentation.marking import marked_sheet
from riposta.publish.blocks import stat_block
from riposta.publish.build import Page, Rule, log, page_url
from riposta.rulesets import get_ruleset

FOLDER = "assets/riposta"


@dataclass
class Used:
    """What the pages so far need of the build."""

    is_styled: bool = False
    fights: dict[str, Json] = field(default_factory=dict)
    files: set[Path] = field(default_factory=set)


@dataclass(frozen=True)
class HostPage(Page):
    """A page of the campaign. `path` is its address, and a file is looked for in each of `folders`."""

    rulebook: str
    folders: tuple[Path, ...]
    used: Used
    anchors: list[str] = field(default_factory=list)

    @property
    def rules(self) -> Mapping[str, Rule]:
        return super().rules if self.rulebook else {}

    def href(self, path: str) -> str:
        if path.endswith(".md"):
            return self.rulebook + page_url(path, self.lang)
        return str(get_relative_url(f"{FOLDER}/{path}", self.path))


def stat_blocks(page: HostPage, words: str) -> str:
    """`{{ stat-block guard npcs/ferryman.yml }}`: every creature of these library ids and files."""
    names, blocks = _names(words), []
    if not names:
        raise bad_input("campaign.stat_block")
    for name in names:
        source = _source(page, name)
        for creature in documents_from(source, page.lang, _listener(page), rules_of=page.build.settings.get):
            if kind_of(creature) != "creature":
                raise bad_file("cli.error.not_creature", name)
            blocks.append(_stat_block(page, library.localised(creature, page.lang)))
    return _framed(page, f'<div class="stat-blocks">{"".join(blocks)}</div>')


def _stat_block(page: HostPage, creature: Json) -> str:
    sheet = marked_sheet(creature, page.lang, page.build.settings.get(creature["ruleset"]))
    page.anchors.append(encounters.unused(f"stat-{slug(sheet['name'])}", "-", page.anchors))
    return f'<div class="stat-block">{stat_block.creature_block(page, sheet, page.anchors[-1])}</div>'


def fight(page: HostPage, words: str) -> str:
    """`{{ fight ENCOUNTER }}` or `{{ fight CREATURE CREATURE }}`: who fights, and a button to play it."""
    sources = [_source(page, name) for name in _names(words)]
    if len(sources) not in (1, 2):
        raise bad_input("campaign.fight")
    second = sources[1] if sources[1:] else None
    meeting = meeting_of(sources[0], second, page.lang, _listener(page), page.build.settings.get)
    encounter, game = encounters.in_language(meeting, page.lang), get_ruleset(meeting["ruleset"])
    own = typed_settings(game, encounter.get("settings"))
    encounter["settings"] = {**page.build.settings.get(game.id, {}), **own}
    encounters.start(encounter, None, page.lang)  # What the reader's Table would refuse is refused now.
    sides: dict[str, Counter[str]] = {}
    for fighter in encounters.roster(encounter, None, page.lang)["fighters"]:
        name = re.sub(r" \d+$", "", fighter["name"])  # Copies are numbered.
        sides.setdefault(fighter["side"], Counter())[name] += 1
    if sources[1:]:
        encounter["name"] = " – ".join(sides)
    # A changed encounter is a new fight: the reader's unfinished one is remembered under the old key.
    key = digest(page.lang, json.dumps(encounter, sort_keys=True))
    page.used.fights[key] = encounter
    return _framed(page, _fight_card(page, encounter, sides, page.href(f"fights/{key}.html")))


def _fight_card(page: HostPage, encounter: Json, sides: Mapping[str, Counter[str]], address: str) -> str:
    listed = []
    for number, (side, members) in enumerate(sides.items(), 1):
        # A side that the file does not name is called after its fighter.
        heading = translate("library.side", page.lang, {"n": number}) if side in members else side
        names = (name + (f" ×{n}" if n > 1 else "") for name, n in members.items())
        listed.append(("side", heading, escape(", ".join(names))))
    name, play = escape(encounter["name"]), translate("campaign.play", page.lang)
    return (
        f'<div class="stat-block fight-card"><p class="stat-name">{name}</p>'
        f"{stat_block.about(encounter.get('description', ''))}{stat_block.rows(listed)}"
        f'<div class="stat-foot"><a class="button primary" href="{address}" data-riposta-fight="{name}">'
        f"{play}</a></div></div>"
    )


def _framed(page: HostPage, html: str) -> str:
    page.used.is_styled = True
    return f'<div class="riposta" lang="{page.lang}"><div class="md-typeset">{html}</div></div>'


def _names(words: str) -> list[str]:
    try:
        return shlex.split(words.replace("\\", "/"))
    except ValueError:
        raise bad_input("campaign.quote") from None


def _source(page: HostPage, name: str) -> Path | Json:
    """A name with neither a dot nor a slash is the library's."""
    if not {".", "/"} & set(name):
        return library.original(name)
    places = [Path(os.path.normpath(folder / name.lstrip("/"))) for folder in page.folders]
    if not (file := next(filter(os.path.isfile, places), None)):
        raise bad_file("campaign.no_file", name)
    page.used.files.add(file)
    return file


def _listener(page: HostPage) -> Callable[[list[Problem]], None]:
    def hear(notes: list[Problem]) -> None:
        for note in notes:
            log.info("%s", note.text(page.lang))

    return hear


BLOCKS = {"stat-block": stat_blocks, "fight": fight}
