"""What follows from where fighters stand: reach, melee, flank and rear (CW-26, CR-16, CR-20)."""

from functools import lru_cache
from typing import Literal

from riposta.core.play import by_layout
from riposta.core.rules import TOLERANCE, Place, Who
from riposta.core.state import Setup
from riposta.core.turns import Refusal, refuse
from ..creature import Creature
from ..fighter import View
from ..mounts.riding import only_carries, size_of
from ..settings import Rules

Side = Literal["front", "flank", "rear"]


def place_of(view: View, who: Who) -> Place:
    """Only for a fight on a map."""
    place = view.fighter(who).place
    assert place is not None
    return place


def spot_of(view: View, who: Who) -> Place:
    """`place_of`, for rules to which the fighter's facing makes no difference."""
    return view.fighter(who).spot


def distance(view: View, one: Who, other: Who) -> float:
    return view.distance(one, other)


def reach_of(view: View, who: Who) -> int:
    creature, mounted = view.creature(who), view.fighter(who).mount is not None
    return creature.rules.reach[size_of(view, who) if mounted else creature.size]


@by_layout
def reaches(view: View, who: Who, other: Who) -> bool:
    """Without a map, the table judges: everyone is within reach."""
    if not view.field:
        return True
    return view.gap(who, other) <= reach_of(view, who) + TOLERANCE and view.sees(who, other)


def out_of_sight(view: View, who: Who, other: Who) -> Refusal:
    return None if view.sees(who, other) else refuse("cw.refusal.behind-wall", "CR-20", target=other)


def out_of_reach(view: View, who: Who, other: Who) -> Refusal:
    if reaches(view, who, other):
        return None
    if hidden := out_of_sight(view, who, other):
        return hidden
    metres = round(distance(view, who, other), 2)
    return refuse("cw.refusal.reach", "CR-16", target=other, metres=metres, reach=reach_of(view, who))


@by_layout
def foes_nearby(view: View, who: Who) -> list[Who]:
    """On a map, all who might reach the fighter or be reached, and a few more."""
    return view.foes_around(who, _longest_reach(view.setup))


def foes_in_reach(view: View, who: Who) -> list[Who]:
    around = foes_nearby(view, who) if view.field else view.foes(who)
    return [foe for foe in around if reaches(view, who, foe)]


@by_layout
def engaged_with(view: View, who: Who) -> list[Who]:
    """The foes in melee with a fighter: one of the two can reach the other. Mounts are not counted."""
    if not view.field:
        return []
    return [
        foe
        for foe in foes_nearby(view, who)
        if (reaches(view, who, foe) or reaches(view, foe, who)) and not only_carries(view, foe)
    ]


@lru_cache(maxsize=8)
def _longest_reach(setup: Setup) -> int:
    creatures: tuple[Creature, ...] = setup.creatures
    return max([creature.rules.reach[creature.size] for creature in creatures])


def side_of(view: View, target: Who, attacker: Who) -> Side:
    return _side(view.creature(target).rules, view.fighter(target).place, view.fighter(attacker).spot)


@lru_cache(maxsize=8192)
def _side(rules: Rules, place: Place, other: Place) -> Side:
    angle = place.angle_to(other)
    return "front" if angle <= rules.front_arc else "rear" if angle >= 180 - rules.rear_arc else "flank"
