"""Going about a map on foot: the best way to a place, and how far along it a move leads."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from riposta.core.battlefield import PRECISION, TOLERANCE, Area, Battlefield, Place

if TYPE_CHECKING:
    from riposta.core.clutter import Cell, Point
    from riposta.core.ways import Ways

# How far short of a wall, and of impassable ground, someone stops who runs into it.
_WALL_GAP, _BRINK = 0.3, 2 * TOLERANCE
_RING = range(0, 360, 30)


class Way(NamedTuple):
    """The places where it starts, turns and ends. With no way, it is the straight line, and costs `inf`."""

    places: tuple[Place, ...]
    cost: float

    @property
    def metres(self) -> float:
        return round(sum(a.distance(b) for a, b in pairwise(self.places)), 6)


def straight(field: Battlefield, start: Place, end: Place) -> Way:
    return Way((start, end), _cost(field, start, end))


def _cost(field: Battlefield, start: Place, end: Place) -> float:
    if field.is_open or start[:2] == end[:2]:
        return start.distance(end)
    cost = field.index.price(start[:2], end[:2])[0]
    return cost if start.z == end.z else cost + start.distance(end) - start.distance(end._replace(z=start.z))


def best_way(field: Battlefield, start: Place, goal: Place, within: float = 0.0) -> Way:
    """To `goal`, or only until it is `within` so many metres with no wall between."""
    if field.is_open:
        return straight(field, start, _short_of(start, goal, within))
    return _best_way(field, start.spot, goal.spot, within)


def direct_cost(field: Battlefield, start: Place, goal: Place, within: float) -> float:
    """What going straight costs. That is quickly known, and `best_way` costs no more."""
    end = _short_of(start, goal, within)
    return _cost(field, start, end) if field.is_open or _serves(field, end, goal) else inf


def _short_of(start: Place, goal: Place, within: float) -> Place:
    if not within:
        return goal
    return start if start.within(within, goal) else goal.towards(start, within)


# A move is worked out when it is weighed, again when it is checked, and again when it is made.
@lru_cache(maxsize=8192)
def _best_way(field: Battlefield, start: Place, goal: Place, within: float) -> Way:
    direct = straight(field, start, end := _short_of(start, goal, within))
    if direct.cost <= start.distance(end) + TOLERANCE and field.sees(end, goal) and field.passable(end):
        return direct
    from riposta.core.clutter import between, span
    from riposta.core.ways import Goal

    target = goal[:2]

    def ends(point: "Point") -> list["Point"]:
        metres = span(point, target)
        spot = point if metres <= within else between(target, point, within / metres)
        # Making for the goal itself shows the search what is in the way.
        return [spot if within and _serves(field, Place(*spot), goal) else target]

    def probes() -> list["Point"]:
        ring = [goal.stepped(bearing, within) for bearing in _RING if within]
        return [spot[:2] for spot in (goal, *ring) if _serves(field, spot, goal)]

    wanted = Goal(ends, lambda point: max(span(point, target) - within, 0), probes)
    found = _ways(field.index).find(start[:2], wanted) if field.passable(goal) or probes() else None
    if not found or not field.passable(Place(*found[-1])):
        return direct._replace(cost=inf)
    return _through(field, start, found[1:-1], Place(*found[-1], goal.z))


def _serves(field: Battlefield, spot: Place, goal: Place) -> bool:
    return field.passable(spot) and field.sees(spot, goal)


def _through(field: Battlefield, start: Place, turns: list["Point"], end: Place) -> Way:
    places = (start, *[Place(x, y, start.z) for x, y in turns], end)
    return Way(places, round(sum(_cost(field, a, b) for a, b in pairwise(places)), 6))


@lru_cache(maxsize=4)
def _ways(index: "Cell") -> "Ways":
    from riposta.core.ways import Ways

    return Ways(index)


@lru_cache(maxsize=1024)
def way_out(field: Battlefield, start: Place, edges: tuple[int, ...] = (0, 1, 2, 3)) -> Way | None:
    """The best way to one of the map's edges, which count from the left one: top, right, bottom."""
    from riposta.core.ways import Goal

    bounds = (0.0, 0.0, float(field.width), float(field.height))

    def ends(point: "Point") -> list["Point"]:
        spots = [(point[0], bounds[edge]) if edge % 2 else (bounds[edge], point[1]) for edge in edges]
        return [spot for spot in spots if not field.on_wall(Place(*spot))]

    def left(point: "Point") -> float:
        return min(abs(point[edge % 2] - bounds[edge]) for edge in edges)

    found = _ways(field.index).find(start[:2], Goal(ends, left)) if edges else None
    return _through(field, start, found[1:-1], Place(*found[-1], start.z)) if found else None


def parted(field: Battlefield, one: Place, other: Place, leap: float) -> bool:
    """Whether two can never meet, though they may cross `leap` metres of impassable ground at a time."""
    return not (field.is_open or best_way(_narrowed(field, leap / 2), one, other).cost < inf)


@lru_cache(maxsize=8)
def _narrowed(field: Battlefield, by: float) -> Battlefield:
    """The walls, and what lies more than `by` metres inside impassable ground: no leap passes over that."""
    areas, boxes = [], [box for box in field.index.boxes if box.rate == inf and not box.is_wall]
    for left, top, right, bottom in (box.bounds for box in boxes):
        left, top = left + by * (left > 0), top + by * (top > 0)
        right, bottom = right - by * (right < field.width), bottom - by * (bottom < field.height)
        areas += [Area("", left, top, right - left, bottom - top)] if left < right and top < bottom else []
    narrowed = Battlefield(field.width, field.height, tuple(areas), field.walls, {"": inf})
    narrowed.wall_index = field.wall_index
    return narrowed


def way_beside(
    field: Battlefield,
    start: Place,
    goal: Place,
    gap: float,
    turns: Iterable[int],
    vacant: Callable[[Place], bool],
) -> Way:
    """The way to a vacant spot `gap` from `goal`: where the best way ends, or else `turns` round it."""
    way = best_way(field, start, goal, gap)
    end = way.places[-1]
    if way.cost < inf and vacant(end):
        return way
    bearing = goal.bearing(end)
    for turn in turns if way.cost < inf else ():
        spot = goal.stepped(bearing + turn, gap)
        if _serves(field, spot, goal) and vacant(spot) and (other := best_way(field, start, spot)).cost < inf:
            return other
    return way


def _stretches(field: Battlefield, start: Place, end: Place) -> list[tuple[float, float]]:
    """The metres and the cost per metre of each part of a straight line, as far as one can walk it."""
    length, gone, stop, parts = start.distance(end), 0.0, inf, []
    cuts = [] if field.is_open or start[:2] == end[:2] else list(field.index.cuts(start[:2], end[:2]))
    if not cuts:
        return [(length, 1.0)]
    for enters, _, box in cuts:
        if box.rate == inf:
            stop = min(stop, max(enters * length - (_WALL_GAP if box.is_wall else _BRINK), 0))
    for enters, leaves, rate in [
        *sorted((a, b, box.rate) for a, b, box in cuts if box.rate < inf),
        (1, 1, 1),
    ]:
        for until, each in ((min(enters * length, stop), 1.0), (min(leaves * length, stop), rate)):
            if until > gone:
                parts.append((until - gone, each))
                gone = until
    return [*parts, (inf, inf)] if stop < inf else parts


def follow(field: Battlefield, way: Way, movement: float, least: float = 0.0) -> Place:
    """How far along the way `movement` leads. Slow ground never cuts it to under `least` metres."""
    for start, end in pairwise(way.places):
        gone = 0.0
        for metres, rate in _stretches(field, start, end):
            possible = 0.0 if rate == inf else max(movement / rate, least)
            if possible < metres - TOLERANCE:
                return _partway(field, start, end, gone + possible)
            gone, movement, least = gone + metres, max(movement - metres * rate, 0), max(least - metres, 0)
    return way.places[-1] if field.is_open or not field.on_wall(way.places[-1]) else way.places[-2]


def _partway(field: Battlefield, start: Place, end: Place, metres: float) -> Place:
    """Rounding to the millimetre must not put anyone into what the line only just clears."""
    for less in (0, 0.002, 0.005, 0.02, 0.1, 0.5):
        place = start.towards(end, max(metres - less, 0))
        if field.is_open or not (field.index.is_solid(place[:2]) or _cost(field, start, place) == inf):
            return place
    return start


def to_edge(field: Battlefield, start: Place, end: Place) -> Place:
    """`end`, or where the straight way to it leaves the map."""
    if field.holds(end):
        return end
    (x, y, z, facing), width, height = start, float(field.width), float(field.height)
    east, south = end[0] - x, end[1] - y
    share = min(
        ((width if east > 0 else 0) - x) / east if east else 1,
        ((height if south > 0 else 0) - y) / south if south else 1,
    )
    x, y = round(x + east * share, PRECISION), round(y + south * share, PRECISION)
    z = round(z + (end[2] - z) * share, PRECISION)
    return Place(min(max(0.0, x), width), min(max(0.0, y), height), z, facing)


def clear_of_walls(field: Battlefield, start: Place, end: Place) -> Place:
    """Where a flight to `end` stops: it passes over walls, but cannot end on one."""
    while field.on_wall(end) and not start.within(_WALL_GAP, end):
        end = end.towards(start, _WALL_GAP)
    return start if field.on_wall(end) else end


def slide(field: Battlefield, start: Place, end: Place) -> Place:
    """Where someone ends who is sent straight at `end`, whatever it costs."""
    return follow(field, Way((start, to_edge(field, start, end)), 0), inf)._replace(facing=start.facing)
