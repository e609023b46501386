"""How far a move action goes (CW-6, CW-18, CW-20, CW-21, CR-7)."""

from collections.abc import Hashable
from math import inf
from operator import attrgetter
from typing import Literal

from riposta.core.glances import by_glance
from riposta.core.turns import Refusal, Who, refuse
from ..creature import Flight
from ..fighter import View, rules_of
from ..mounts.riding import carrier, controlled_mount, mover, too_busy
from ..settings import Rules
from ..stats import current
from ..turn.actions import lying_down

TERRAINS = ("normal", "difficult", "very-difficult", "impassable")
Pace = Literal["move", "crawl", "run", "gallop", "fly"]
PACE_RULES = {"move": "CW-6", "crawl": "CR-7", "run": "CW-18", "gallop": "CW-20", "fly": "CW-21"}
_LEGS = attrgetter("prone", "airborne", "wound_penalty", "exhaustion", "stance")


def terrain_costs(rules: Rules) -> dict[str, float]:
    """Metres of movement that one metre of ground takes."""
    costs = (1, rules.difficult_ground, rules.very_difficult_ground, inf)
    return dict(zip(TERRAINS, map(float, costs), strict=True))


def speed(rules: Rules, dexterity: int, size: int, quadruped: bool) -> int:
    steps, bulk = dexterity // rules.move_step, max(size, 0)
    if quadruped:
        return max(steps * (rules.quadruped_metres + rules.quadruped_size_metres * bulk), rules.shortest_move)
    return max(steps * rules.biped_metres + rules.biped_size_metres * bulk, rules.shortest_move)


def flying(view: View, who: Who) -> Flight | None:
    """The limits of flight of a fighter who is in the air, on their own wings or a mount's."""
    body = carrier(view, who)
    return view.creature(body).flight if view.fighter(body).airborne else None


def pace_of(view: View, who: Who, run: bool = False) -> Pace:
    if flying(view, who):
        return "fly"
    if view.fighter(who).prone:
        return "crawl"
    return "run" if run else "move" if controlled_mount(view, who) is None else "gallop"


def legs_of(view: View, who: Who, run: bool = False) -> Hashable:
    """All that tells how far a fighter can move."""
    fighter = view.fighter(who)
    return view.creature(who), _LEGS(fighter), run, fighter.mount is None or legs_of(view, fighter.mount)


@by_glance(legs_of)
def allowance(view: View, who: Who, run: bool = False) -> float:
    """The most metres of one move action, on normal ground."""
    if flight := flying(view, who):
        return flight.max
    if view.fighter(who).prone:
        return rules_of(view, who).shortest_move
    legs = mover(view, who)
    body = view.creature(legs)
    metres = speed(body.rules, current(view, legs, "dexterity"), body.size, body.quadruped)
    return metres * body.rules.run_factor if run else metres


def cannot_spring(view: View, who: Who) -> Refusal:
    """Why a fighter can neither run nor jump."""
    if flying(view, who):
        return refuse("cw.refusal.airborne", "CW-21")
    if problem := lying_down(view, who) or too_busy(view, who):
        return problem
    return refuse("cw.refusal.heavy", "CW-29") if view.creature(mover(view, who)).heavy else None
