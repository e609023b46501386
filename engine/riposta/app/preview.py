"""An encounter before its first move, for the builder's rows, its map and the printed sheet."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from riposta.app.table import lineup
from riposta.core.errors import Problem, RipostaError, bad_input, fault
from riposta.core.events import Json
from riposta.core.log import Log
from riposta.core.play import View
from riposta.core.roster import opening
from riposta.library import encounters
from riposta.library.placing import placed
from riposta.presentation.figures import fighters_json, figures_json
from riposta.presentation.marking import marked_sheet
from riposta.presentation.views import FighterView, FigureView, SheetView
from riposta.rulesets import get_ruleset


class Source(TypedDict):
    """A fighter is that `copy` of the encounter's `entry`, or a mount that goes where its `leader` does."""

    entry: int
    copy: int
    leader: int
    sheet: int
    surprises: bool


class Preview(TypedDict):
    """In `encounter` each creature is whole, and has a place. Fighters that are alike share one of `sheets`.

    The first round's `order` is `settled` if no dice decide it, and is otherwise by initiative.
    """

    encounter: Json
    fighters: list[FighterView]
    sources: list[Source]
    sheets: list[SheetView]
    order: list[int]
    settled: bool
    effects: list[FigureView]


def preview(encounter: Json, lang: str) -> Preview:
    """The encounter's creatures must be valid. A problem names the fighter, and no field."""
    effects = _effects(encounter, lang) if encounter.get("effects") else []
    encounter = lineup(encounter, lang)
    encounter["fighters"] = entries = placed(encounter["fighters"], encounter)
    marked = [{**listed, "entry": number} for number, listed in enumerate(entries)]
    try:
        roster = encounters.roster({**encounter, "fighters": marked}, None, lang)
    except RipostaError as error:
        raise _by_name(error, [one.get("name") or one["creature"]["name"] for one in entries]) from None
    try:
        fight = opening(get_ruleset(roster["ruleset"]), roster)
    except RipostaError as error:
        raise _by_name(error, [one["name"] for one in roster["fighters"]]) from None

    sources: list[Source] = []
    kinds: list[tuple[str, Json]] = []
    copies: Counter[int] = Counter()
    for who, one in enumerate(roster["fighters"]):
        entry = one["entry"] if "entry" in one else sources[-1]["entry"]
        name = entries[entry].get("name") if "entry" in one else None
        kind = one["side"], {**one["creature"], "name": name or one["creature"]["name"]}
        if kind not in kinds:
            kinds.append(kind)
        copies[entry] += "entry" in one
        rider = getattr(fight.fighters[who], "rider", None)
        leader = rider if isinstance(rider, int) else who if "entry" in one else sources[-1]["leader"]
        sources.append(
            {
                "entry": entry,
                "copy": copies[entry] - 1,
                "leader": leader,
                "sheet": kinds.index(kind),
                "surprises": who == fight.setup.instigator,
            }
        )
    game = {"ruleset": roster["ruleset"]}
    sheets = [marked_sheet(creature | game, lang, fight.setup.settings) for _, creature in kinds]
    order = list(Log(fight).fight.order)
    leaders = [who for who, source in enumerate(sources) if source["leader"] == who]
    return {
        "encounter": encounter,
        "fighters": fighters_json(View(fight), lang),
        "sources": sources,
        "sheets": sheets,
        "order": order or sorted(leaders, key=lambda who: -sheets[sources[who]["sheet"]]["initiative"]),
        "settled": bool(order),
        "effects": effects,
    }


def _effects(encounter: Json, lang: str) -> list[FigureView]:
    """They are typed in the builder, so they alone need the schema."""
    from riposta.formats.effects import effect_problems, list_schema
    from riposta.formats.validation import schema_problems
    from riposta.presentation.effects import effect_figures

    ruleset, holder = get_ruleset(encounter["ruleset"]), {"effects": encounter["effects"]}
    if schema_problems(holder, list_schema(ruleset.id)) or any(effect_problems(ruleset, holder)):
        raise bad_input("table.error.effects")
    return figures_json(effect_figures(ruleset, encounter["effects"], lang), lang)


def _by_name(error: RipostaError, names: Sequence[str]) -> RipostaError:
    def named(problem: Problem) -> Problem:
        found = re.match(r"fighters\[(\d+)]", problem.field)
        bare = problem._replace(field="")
        return fault("table.error.about", name=names[int(found[1])], cause=bare) if found else bare

    return RipostaError(*map(named, error.problems), names=error.names)
