"""From a roster to a fight.

A roster is an encounter with nothing left to look up: each fighter has its own id, name, side and whole
creature (see `riposta.library.encounters`).
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NotRequired, TypedDict, cast

from riposta.core.actions import decoder
from riposta.core.battlefield import Area, Battlefield, Place, Wall
from riposta.core.errors import RipostaError, bad_input
from riposta.core.events import Json, Who
from riposta.core.play import AnyPlay, Play, changed
from riposta.core.ruleset import Ruleset, read_settings
from riposta.core.settings import in_force
from riposta.core.state import Entrant, Fight, Setup

MOST_AREAS, MOST_WALLS = 200, 1000


class RosterFighter(TypedDict):
    """`creature`, `at` and `state` are as in an encounter. `token` is a tabletop's id for the fighter.

    `aliases` holds, by language, the ids that the fighter would have had in the others.
    """

    id: str
    name: str
    side: str
    creature: Json
    tactic: NotRequired[str]
    at: NotRequired[Json]
    state: NotRequired[Json]
    girth: NotRequired[float]
    aliases: NotRequired[dict[str, str]]
    token: NotRequired[str]


class Roster(TypedDict):
    ruleset: str
    fighters: list[RosterFighter]
    format: NotRequired[int]
    name: NotRequired[str]
    settings: NotRequired[Json]
    instigator: NotRequired[str | None]
    map: NotRequired[Json | None]


def read_setup(ruleset: Ruleset[Any, Any], roster: Roster | Json) -> Setup:
    settings = read_settings(ruleset, roster.get("settings"))
    field = read_map(ruleset, drawn, settings) if (drawn := roster.get("map")) else None
    entrants, values = [], tuple(settings.items())
    for who, fighter in enumerate(roster["fighters"]):
        tactic = fighter.get("tactic") or ("sensible" if field else "plain")
        if tactic not in ruleset.tactics:
            path = f"fighters[{who}].tactic"
            raise bad_input("core.error.one_of", path, value=tactic, known=list(ruleset.tactics))
        creature = _creature(ruleset, json.dumps(fighter["creature"]), values)
        girth = fighter.get("girth", 0.0)
        entrants.append(Entrant(fighter["id"], fighter["name"], fighter["side"], tactic, creature, girth))
    setup = Setup(ruleset, tuple(entrants), settings, field, None, cast("Json", roster))
    instigator = decoder(setup).decode(roster.get("instigator"), Who | None, "instigator")
    return replace(setup, instigator=instigator)


@lru_cache(maxsize=256)
def _creature(ruleset: Ruleset[Any, Any], file: str, settings: tuple[tuple[str, str], ...]) -> Any:
    """One object for all copies in all fights, so that what is worked out for one serves the rest."""
    return ruleset.creature(json.loads(file), in_force(settings))


def read_map(
    ruleset: Ruleset[Any, Any], data: Json, settings: Mapping[str, str] | None = None
) -> Battlefield:
    """Without `settings`, the ground costs what the author says."""
    for name, most in (("areas", MOST_AREAS), ("walls", MOST_WALLS)):
        if len(data.get(name, ())) > most:
            raise bad_input(f"core.error.too_many_{name}", f"map.{name}", most=most)
    areas = tuple(
        Area(**{k: v for k, v in area.items() if k in Area._fields}) for area in data.get("areas", ())
    )
    for number, area in enumerate(areas):
        if area.terrain not in ruleset.terrains:
            path = f"map.areas[{number}].terrain"
            raise bad_input("core.error.one_of", path, value=area.terrain, known=list(ruleset.terrains))
    walls = tuple(map(wall_from_json, data.get("walls", ())))
    for number, wall in enumerate(walls):
        if wall.start == wall.end:
            raise bad_input("core.error.no_length", f"map.walls[{number}]")
    walls = tuple(
        wall for wall, drawn in zip(walls, data.get("walls", ()), strict=True) if drawn.get("door") != "open"
    )
    costs = ruleset.terrain_costs(settings or read_settings(ruleset))
    return _battlefield(data["width"], data["height"], areas, walls, *costs.items())


# A stored fight is read anew for each move, and should find the ways that its last move worked out.
@lru_cache(maxsize=4)
def _battlefield(
    width: float, height: float, areas: tuple[Area, ...], walls: tuple[Wall, ...], *costs: tuple[str, float]
) -> Battlefield:
    return Battlefield(width, height, areas, walls, dict(costs))


def read_place(setup: Setup, data: Any, path: str) -> Place | None:
    """A fighter's place, which a fight on a map needs and one without a map ignores."""
    if setup.field is None:
        return None
    if data is None:
        raise bad_input("core.error.no_place", path)
    place: Place = decoder(setup).decode(data, Place, path)
    if not setup.field.holds(place):
        raise bad_input("core.error.off_map", path, width=setup.field.width, height=setup.field.height)
    if setup.field.on_wall(place):
        raise bad_input("core.error.on_wall", path)
    return place._replace(facing=place.facing % 360)


def admit(play: AnyPlay) -> None:
    """Bring in, as the roster has them, those of the set-up's entrants who are not in the fight yet."""
    setup = play.setup
    newcomers = {who: setup.roster["fighters"][who] for who in range(len(play.fighters), len(setup.entrants))}
    for who, listed in newcomers.items():
        place = read_place(setup, listed.get("at"), f"fighters[{who}].at")
        play.fighters.append(changed(setup.ruleset.fresh(play.creature(who)), {"place": place}))
    play.everyone = range(len(play.fighters))
    for who, listed in newcomers.items():
        face_a_foe(play, who, listed.get("at") or {})
    for who, listed in newcomers.items():
        try:
            if listed.get("state"):
                setup.ruleset.set_state(play, who, listed["state"])
        except RipostaError as error:
            prefix = f"fighters[{who}].state"
            located = [p._replace(field=f"{prefix}.{p.field}".rstrip(".")) for p in error.problems]
            raise RipostaError(*located, names=setup.names) from None


def face_a_foe(play: AnyPlay, who: Who, given: Json) -> None:
    place = play.fighter(who).place
    if place and "facing" not in given and (foes := play.foes(who)):
        nearest = min((play.fighter(foe).place for foe in foes), key=place.distance)
        play.update(who, place=place.turned_to(nearest))


def opening(ruleset: Ruleset[Any, Any], roster: Roster | Json) -> Fight:
    """The fight before its first round."""
    play: AnyPlay = Play(Fight(read_setup(ruleset, roster), ()), keeps_events=False)
    admit(play)
    return play.freeze()


def wall_from_json(data: Json) -> Wall:
    return Wall(*[(data[end]["x"], data[end]["y"]) for end in ("from", "to")])
