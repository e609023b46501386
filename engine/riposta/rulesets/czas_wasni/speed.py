"""How far a move action goes (CW-6, CW-18, CW-20, CW-21, CR-7)."""

from riposta.core.errors import Problem, refuse
from riposta.core.events import Who
from riposta.rulesets.czas_wasni.creature import Flight
from riposta.rulesets.czas_wasni.fighter import Scene
from riposta.rulesets.czas_wasni.riding import carrier, controlled_mount, mover
from riposta.rulesets.czas_wasni.stats import current
from riposta.rulesets.czas_wasni.terrain import SHORTEST_MOVE

DEXTERITY_PER_STEP = 10
RUN_FACTOR = 4
RUN_EXHAUSTION = 1
PACE_RULES = {"move": "CW-6", "crawl": "CR-7", "run": "CW-18", "gallop": "CW-20", "fly": "CW-21"}


def speed(dexterity: int, size: int, quadruped: bool) -> int:
    steps, bulk = dexterity // DEXTERITY_PER_STEP, max(size, 0)
    return max(steps * (2 + bulk) if quadruped else steps + bulk, SHORTEST_MOVE)


def own_speed(view: Scene, who: Who) -> int:
    creature = view.creature(who)
    return speed(current(view, who, "dexterity"), creature.size, creature.quadruped)


def flying(view: Scene, who: Who) -> Flight | None:
    """The limits of flight of a fighter who is in the air, on their own wings or a mount's."""
    body = carrier(view, who)
    return view.creature(body).flight if view.fighter(body).airborne else None


def pace_of(view: Scene, who: Who, run: bool = False) -> str:
    if flying(view, who):
        return "fly"
    if view.fighter(who).prone:
        return "crawl"
    return "run" if run else "move" if controlled_mount(view, who) is None else "gallop"


def allowance(view: Scene, who: Who, run: bool = False) -> float:
    """The most metres of one move action, on normal ground."""
    if flight := flying(view, who):
        return flight.max
    if view.fighter(who).prone:
        return SHORTEST_MOVE
    return own_speed(view, mover(view, who)) * (RUN_FACTOR if run else 1)


def cannot_spring(view: Scene, who: Who) -> Problem | None:
    """Why a fighter can neither run nor jump."""
    if flying(view, who):
        return refuse("cw.refusal.airborne", "CW-21")
    if view.fighter(who).prone:
        return refuse("cw.refusal.prone", "CW-24")
    if mover(view, who) != carrier(view, who):
        return refuse("cw.refusal.unskilled-rider", "CW-28")
    return refuse("cw.refusal.heavy", "CW-29") if view.creature(mover(view, who)).heavy else None
