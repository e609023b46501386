"""Where on the map a fighter would rather stand, and the moves that lead there."""

from collections.abc import Iterator
from heapq import nsmallest
from math import ceil, inf

from riposta.core.glances import by_glance
from riposta.core.play import by_layout
from riposta.core.rules import Place, Who
from riposta.core.turns import Action
from riposta.core.walking import best_way
from ..fighter import View
from ..movement.escaping import Retreat, escape
from ..movement.moves import Approach, Fly, Gallop, Move, Run
from ..movement.paths import ground_of, is_beyond, next_to, walking_distance
from ..movement.speed import allowance, cannot_spring, flying, legs_of
from ..position.reach import place_of, reach_of, spot_of
from ..turn.items import stowed
from .plain import has_breath

# Degrees from a foe's facing: behind them, then on either flank.
_BLIND_SIDES, _FRONT = (180, 135, -135, 90, -90), (45, -45, 0)
_COMPASS = range(0, 360, 45)
# Metres at which a fighter looks about for a clear view.
_RINGS = (2, 4, 8, 16, 32)
_NEAREST_WALLS = 4
_HAIR = 5e-7


@by_glance(legs_of)
def can_run(view: View, who: Who) -> bool:
    return has_breath(view, who) and not cannot_spring(view, who)


@by_glance(legs_of)
def stride(view: View, who: Who) -> float:
    """The longest move that the fighter would make."""
    return allowance(view, who, can_run(view, who))


def moves_needed(view: View, who: Who, other: Who) -> float:
    """To have the other within reach; `inf` if there is no way."""
    metres = walking_distance(view, who, other)
    return metres if metres in (0, inf) else ceil(round(metres / stride(view, who), 6))


def arrives(view: View, who: Who, other: Who, moves: int) -> bool:
    """Whether so many moves bring the other within reach."""
    return not is_beyond(view, who, other, (moves + _HAIR) * stride(view, who) if moves else 0)


def going_to(view: View, who: Who, other: Who, metres: float) -> list[Action]:
    runs = metres > allowance(view, who) and can_run(view, who)
    return [Approach(other, run=True), Approach(other)] if runs else [Approach(other)]


def _stepping_to(view: View, who: Who, spot: Place) -> Iterator[Action]:
    if spot_of(view, who).within(allowance(view, who), spot):
        yield (Fly if flying(view, who) else Move if Move.suits(view, who) else Gallop)(to=spot)
    if can_run(view, who):
        yield Run(to=spot)


def _heading_for(view: View, who: Who, goal: Place) -> Iterator[Action]:
    ground = ground_of(view, who)
    if (way := best_way(ground.field, ground.here.spot, goal)).cost < inf:
        yield from _stepping_to(view, who, ground.walk(way, stride(view, who)).spot)


def fetching(view: View, who: Who) -> Iterator[Action]:
    """Back to a dropped weapon, for one who has no other."""
    if not (view.fighter(who).weapon or stowed(view, who)):
        for _, place in view.fighter(who).dropped:
            yield from _heading_for(view, who, place.spot) if place else ()


def round_to(view: View, who: Who, foe: Who, any_side: bool = False) -> Iterator[Action]:
    """To within reach of the foe, where they are blindest."""
    for spot in _spots_round(
        view, who, place_of(view, foe), _BLIND_SIDES + _FRONT * any_side, stride(view, who)
    ):
        yield from _stepping_to(view, who, spot)


@by_layout
def _spots_round(view: View, who: Who, there: Place, turns: tuple[int, ...], metres: float) -> list[Place]:
    """Those that are no farther than so many metres."""
    field, here, reach, spots = view.field, spot_of(view, who), reach_of(view, who), []
    assert field
    for turn in turns:
        x, y, z, _ = there.stepped(there.facing + turn, reach)
        spot = Place(x, y, z if flying(view, who) else here.z)
        if here.within(metres, spot) and field.sees(spot, there) and spot.within(reach, there):
            spots.append(spot)
    return spots


def outpacing(view: View, who: Who, foe: Who) -> Iterator[Action]:
    """Away to where the foe cannot get in their next turn."""
    danger = stride(view, foe) + reach_of(view, foe)
    for run in (False, True) if can_run(view, who) else (False,):
        metres = allowance(view, who, run)
        if view.distance(who, foe) + metres > danger:
            end, _ = escape(view, who, metres, "limit")
            yield from [] if end.within(danger, spot_of(view, foe)) else [Retreat(run=run)]


def seeking_sight(view: View, who: Who, foe: Who, metres: float) -> Iterator[Action]:
    """No farther than it takes to see the foe from within so many metres."""
    field, there, here = view.field, spot_of(view, foe), spot_of(view, who)
    assert field

    def serves(spot: Place) -> bool:
        return spot.within(metres, there) and field.sees(spot, there)

    if (way := walking_distance(view, who, foe)) < inf:
        walk = allowance(view, who)
        for walks in range(1, round(stride(view, who) / walk) + 1):
            if serves(end := next_to(view, who, foe, min(walks * walk, way / 2))):
                yield from _stepping_to(view, who, end.spot)
        yield from going_to(view, who, foe, way)
        return
    for radius in _RINGS:
        spots = [here.stepped(here.bearing(there) + turn, radius) for turn in _COMPASS]
        for spot in spots:
            if field.holds(spot) and field.passable(spot) and serves(spot):
                yield from _heading_for(view, who, spot)


def taking_cover(view: View, who: Who, shooters: list[Who], goal: Who | None = None) -> Iterator[Action]:
    """Behind a wall, out of the shooters' sight. On the way to a `goal`, only if it costs no turn."""
    if not shooters or flying(view, who):
        return
    field, here, most = view.field, spot_of(view, who), stride(view, who)
    assert field
    eyes = [spot_of(view, shooter) for shooter in shooters]
    middles = [Place((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, here.z) for a, b in field.walls]
    for middle in nsmallest(_NEAREST_WALLS, middles, key=lambda middle: round(here.distance(middle), 2)):
        spot = middle.stepped(eyes[0].bearing(middle), 1)
        if not field.holds(spot) or any(field.sees(eye, spot) for eye in eyes):
            continue
        if goal is None:
            yield from _heading_for(view, who, spot)
        elif here.within(most, spot):
            rest = best_way(field, spot, spot_of(view, goal), reach_of(view, who)).cost
            if rest <= (moves_needed(view, who, goal) - 1) * most:
                yield from _stepping_to(view, who, spot)
