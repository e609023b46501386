"""Where a move ends on the map: straight ahead, next to someone, or as far from them as can be."""

from collections.abc import Callable
from functools import lru_cache
from itertools import repeat
from math import dist, inf, sqrt
from typing import Literal, NamedTuple

from riposta.core.battlefield import Battlefield
from riposta.core.play import by_layout
from riposta.core.rules import TOLERANCE, Place, Who
from riposta.core.walking import (
    Way,
    best_way,
    clear_of_walls,
    direct_cost,
    follow,
    slide,
    straight,
    to_edge,
    way_beside,
    way_out,
)
from ..fighter import View, rules_of
from ..mounts.riding import partner
from ..position.reach import place_of, reach_of, reaches, spot_of
from .speed import flying

# What the map's edge is to someone getting away: a limit, more ground, or where they want to be.
Edge = Literal["limit", "open", "goal"]
ELBOW_ROOM = 0.7
# More metres than rounding can shift the end of a move.
_ROUNDING = 0.05
_AROUND = (0, 45, -45, 90, -90, 135, -135, 180)
_AWAY = (0, 20, -20, 45, -45, 70, -70, 90, -90, 120, -120, 150, -150, 180)


class Ground(NamedTuple):
    """The map as one fighter meets it. `crowd` is where the others stand, and `shortest` the least move."""

    field: Battlefield
    here: Place
    crowd: tuple[Place, ...]
    airborne: bool
    shortest: int

    def vacant(self, place: Place) -> bool:
        return min(map(dist, self.crowd, repeat(place.spot)), default=inf) >= ELBOW_ROOM

    def fly(self, goal: Place, movement: float) -> Place:
        """As near to `goal` as the movement allows, short of anyone who is there."""
        place = self.here.towards(goal, min(movement, self.here.distance(goal)))
        while not self.vacant(place := clear_of_walls(self.field, self.here, place)):
            if place.within(ELBOW_ROOM, self.here):
                return self.here
            place = place.towards(self.here, ELBOW_ROOM / 2)
        return place

    def walk(self, way: Way, movement: float) -> Place:
        """The same, along a way. Anyone gets the shortest move, whatever the ground (CR-7)."""
        place = follow(self.field, way, movement, self.shortest)
        movement = min(movement, way.cost)
        while not self.vacant(place):
            if (movement := movement - ELBOW_ROOM / 2) < ELBOW_ROOM / 2:
                return self.here
            place = follow(self.field, way, movement)
        return place

    def ahead(self, bearing: float, movement: float) -> Place:
        goal = to_edge(self.field, self.here, self.here.stepped(bearing, movement))
        if self.airborne:
            return self.fly(goal, movement)
        # The way's cost is worked out only if somebody stands where it ends.
        place = follow(self.field, Way((self.here, goal), inf), movement, self.shortest)
        return place if self.vacant(place) else self.walk(straight(self.field, self.here, goal), movement)


@by_layout
def ground_of(view: View, who: Who) -> Ground:
    assert view.field
    together = (who, partner(view, who))
    crowd = tuple([view.fighter(other).spot for other in view.present() if other not in together])
    return Ground(
        view.field, spot_of(view, who), crowd, bool(flying(view, who)), rules_of(view, who).shortest_move
    )


@by_layout
def next_to(view: View, who: Who, target: Who, movement: float) -> Place:
    """As far as the movement leads towards the nearest free spot from which `who` can reach the target."""
    return _next_to(ground_of(view, who), spot_of(view, target), reach_of(view, who), movement)


# A move is worked out when it is weighed, again when it is checked, and again when it is made.
@lru_cache(maxsize=256)
def _next_to(ground: Ground, there: Place, reach: int, movement: float) -> Place:
    field, here = ground.field, ground.here
    if not ground.airborne:
        level, radius = _on_level(here, there, reach)
        return ground.walk(way_beside(field, here, level, radius, _AROUND, ground.vacant), movement)
    spots = [there.towards(here, reach)]
    if not field.sees(spots[0], there):
        spots = [there.stepped(there.bearing(here) + turn, reach) for turn in _AROUND]
    usable = (spot for spot in spots if field.holds(spot) and field.sees(spot, there))
    return ground.fly(next(usable, there), movement)


def _on_level(here: Place, there: Place, reach: float) -> tuple[Place, float]:
    """The point below or above `there` on a walker's level, and how near it they must come."""
    rise = there.z - here.z
    return Place(there.x, there.y, here.z), sqrt(max(reach * reach - rise * rise, 0))


@by_layout
def walking_distance(view: View, who: Who, other: Who) -> float:
    """The movement that brings `other` within reach by the best way, the crowd aside; `inf` if none does."""
    return _movement_to(view, who, other, lambda *between: best_way(*between).cost)


@by_layout
def rough_distance(view: View, who: Who, other: Who) -> float:
    """At least `walking_distance`: no way round is sought if the straight one can be walked."""
    metres = _movement_to(view, who, other, direct_cost)
    return metres if metres < inf else walking_distance(view, who, other)


def _movement_to(
    view: View, who: Who, other: Who, cost: Callable[[Battlefield, Place, Place, float], float]
) -> float:
    if not view.field or reaches(view, who, other):
        return 0.0
    here, there = spot_of(view, who), spot_of(view, other)
    reach = reach_of(view, who) + view.leeway(who, other)
    if flying(view, who):
        return max(here.distance(there) - reach, TOLERANCE)
    if abs(there.z - here.z) > reach + TOLERANCE:
        return inf
    return cost(view.field, here, *_on_level(here, there, reach))


@by_layout
def is_beyond(view: View, who: Who, other: Who, metres: float) -> bool:
    """Whether `walking_distance` is over so many metres. No way is sought where the straight line tells."""
    least = view.gap(who, other) - reach_of(view, who) - _ROUNDING if view.field else 0
    if least > metres and spot_of(view, who).z == spot_of(view, other).z:
        return True
    return rough_distance(view, who, other) > metres and walking_distance(view, who, other) > metres


def metres_gone(view: View, who: Who, start: Place) -> float:
    """The length of the way from `start` to where the fighter is."""
    assert view.field
    end = spot_of(view, who)
    return start.distance(end) if flying(view, who) else best_way(view.field, start, end).metres


def pushed(view: View, who: Who, bearing: float, metres: float) -> Place:
    """Where a push ends: only the map's edge, a wall and impassable ground stop it."""
    assert view.field
    start = place_of(view, who)
    end = start.stepped(bearing, metres)
    if flying(view, who):
        return clear_of_walls(view.field, start, to_edge(view.field, start, end))
    return slide(view.field, start, end)


@lru_cache(maxsize=256)
def farthest(ground: Ground, dangers: tuple[Place, ...], movement: float, edge: Edge) -> tuple[Place, bool]:
    """The place farthest from all threats, and whether the move goes on from it over the map's edge."""
    field, here = ground.field, ground.here
    if not dangers:
        return here, False

    def safety(place: Place) -> float:
        return round(min(map(dist, dangers, repeat(place))), 2)

    away, now = min(dangers, key=here.distance).bearing(here), safety(here)
    gaps, inland = [*map(here.distance, dangers)], _is_inland(field, here)
    best, best_score = (here, False), (False, now)
    for bearing in [away + turn for turn in _AWAY]:
        # No point of a line is farther from a threat than both its ends, so few bearings need be walked.
        far = here.stepped(bearing, movement)
        end = to_edge(field, here, far) if edge == "limit" else far
        at_most = min(map(max, gaps, map(dist, dangers, repeat(end)))) + _ROUNDING
        if (edge == "goal" and not (inland and _is_inland(field, far)), at_most) <= best_score:
            continue
        place = ground.ahead(bearing, movement)
        gone = edge != "limit" and safety(place) >= now and _crosses_edge(field, place, bearing)
        score = (gone and edge == "goal", safety(far if gone else place))
        if score > best_score:
            best, best_score = (place, gone), score
    if best[1] or ground.airborne or field.is_open:
        return best
    cornered = best[0].within(movement / 2, here)
    if edge == "goal" and (field.walls or cornered) and (way := _way_out(ground, dangers)):
        end = ground.walk(way, movement)
        return end, end.spot == way.places[-1].spot
    # With no straight way open, a way round the corner may be.
    goals = [to_edge(field, here, here.stepped(away + turn, movement / 2)) for turn in _AROUND if cornered]
    ends = [
        ground.walk(best_way(field, here, goal), movement) for goal in goals if not field.sees(here, goal)
    ]
    end = max(ends, key=safety, default=here)
    return (end, False) if safety(end) > best_score[1] else best


def _way_out(ground: Ground, dangers: tuple[Place, ...]) -> Way | None:
    """Off the map: if it can be, by an edge to which the nearest threat is no nearer."""
    field, here = ground.field, ground.here
    danger = min(dangers, key=here.distance)
    lead = (danger.x - here.x, danger.y - here.y, here.x - danger.x, here.y - danger.y)
    return way_out(field, here, tuple(edge for edge in range(4) if lead[edge] >= 0)) or way_out(field, here)


def _is_inland(field: Battlefield, place: Place) -> bool:
    return _ROUNDING < place.x < field.width - _ROUNDING and _ROUNDING < place.y < field.height - _ROUNDING


def _crosses_edge(field: Battlefield, place: Place, bearing: float) -> bool:
    return not field.holds(place.stepped(bearing, 4 * TOLERANCE))
