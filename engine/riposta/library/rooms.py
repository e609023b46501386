"""The rooms of a map that is mostly indoors, so that nobody starts in the rock round a dungeon."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import ceil, dist, sqrt

from riposta.core.battlefield import Battlefield, Place, Wall
from riposta.core.events import Json
from riposta.core.roster import wall_from_json

_SQUARE = 1.5
_MOST_SQUARES = 5000
# The share of a map that walls must enclose. With no door between rooms, it may be only a hut or a boulder.
_ROOMS_SHARE, _ONE_ROOM_SHARE = 0.1, 0.25

Spot = tuple[float, float]
Links = Mapping[Spot, list[Spot]]


class Rooms:
    """The middles of the squares indoors, each with those that one can step to from it."""

    def __init__(self, field: Battlefield, links: Links, side: float) -> None:
        self._field, self._links, self._side = field, links, side

    def hold(self, at: Json) -> bool:
        place = Place(at["x"], at["y"])
        near = (spot for spot in self._links if dist(spot, place[:2]) <= self._side)
        return any(self._field.sees(Place(*spot), place) for spot in near)

    def round(self, at: Json) -> Iterator[Json]:
        """Every place in them, from the one nearest `at` outwards, on foot."""
        nearest = min(self._links, key=lambda spot: dist(spot, (at["x"], at["y"])))
        return ({"x": x, "y": y} for x, y in _reached([nearest], self._links))


def rooms_of(drawn: Json) -> Rooms | None:
    """The largest set of rooms that doors join, if this map is indoors at all."""
    walls = tuple((wall_from_json(wall), "door" in wall) for wall in drawn["walls"])
    return _rooms(drawn["width"], drawn["height"], drawn.get("grid", _SQUARE), walls)


@lru_cache(maxsize=4)
def _rooms(width: float, height: float, grid: float, walls: tuple[tuple[Wall, bool], ...]) -> Rooms | None:
    shut = Battlefield(width, height, walls=tuple(wall for wall, _ in walls))
    opened = Battlefield(width, height, walls=tuple(wall for wall, is_door in walls if not is_door))
    side = grid * ceil(sqrt(width * height / _MOST_SQUARES) / grid)
    xs, ys = ([round((n + 0.5) * side, 3) for n in range(int(end / side + 0.4))] for end in (width, height))
    ways: dict[Spot, list[Spot]] = {(x, y): [] for x in xs for y in ys}
    doors = []
    for across, x in enumerate(xs):
        for down, y in enumerate(ys):
            east, south = xs[across + 1 : across + 2], ys[down + 1 : down + 2]
            for other in (*((to, y) for to in east), *((x, to) for to in south)):
                if shut.sees(Place(x, y), Place(*other)):
                    ways[x, y].append(other)
                    ways[other].append((x, y))
                elif opened.sees(Place(x, y), Place(*other)):
                    doors.append(((x, y), other))
    if not ways:
        return None
    edges = [((x, ys[n]), (x, end)) for x in xs for n, end in ((0, 0), (-1, height))]
    edges += [((xs[n], y), (end, y)) for y in ys for n, end in ((0, 0), (-1, width))]
    outside = set(_reached([spot for spot, edge in edges if shut.sees(Place(*spot), Place(*edge))], ways))
    doors = [door for door in doors if outside.isdisjoint(door)]
    for one, other in doors:
        ways[one].append(other)
        ways[other].append(one)
    largest: list[Spot] = []
    seen = outside
    for spot in ways:
        if spot not in seen:
            seen.update(joined := _reached([spot], ways))
            largest = max(largest, joined, key=len)
    inside = {spot: ways[spot] for spot in largest}
    least = _ROOMS_SHARE if any(one in inside for one, _ in doors) else _ONE_ROOM_SHARE
    return Rooms(shut, inside, side) if len(inside) >= least * len(ways) else None


def _reached(starts: Iterable[Spot], links: Links) -> list[Spot]:
    order = list(dict.fromkeys(starts))
    seen = set(order)
    for spot in order:
        for other in links[spot]:
            if other not in seen:
                seen.add(other)
                order.append(other)
    return order
