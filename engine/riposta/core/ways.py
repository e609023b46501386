"""Finding a cheap way through the clutter of a map.

A way turns at waypoints: just off the corners of boxes, along the sides of slow ground, and in each gap of
the border between two cells of the index. Within a cell every waypoint is tried against every other, so no
way is missed; beyond it, only the corners of what lies in the way are, so the work stays local. Waypoints
are worked out when first needed, and what is remembered never changes an answer.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import filterfalse, pairwise
from math import ceil, inf, sqrt
from typing import Literal, NamedTuple

from riposta.core.clutter import Box, Cell, Point, between, span

# How far a way keeps from a solid corner, along each side, where there is room.
CLEARANCE = 0.3
_TIGHT = 0.002
# Overrating the distance left makes the search several times shorter, and a way at most this much dearer.
_HASTE = 1.08
# Local legs are many, so they are tried only once the detours look this many metres worse.
_PATIENCE = 1.0
_SIDE_STEP = 2.5
_MOST_ALONG_SIDE = 12
# A search that has come to this many waypoints is in a maze, and goes on by remembered `links` alone.
_LONG_SEARCH = 60
# And at this many, it asks whether there is any way at all.
_DOUBT = 400
# The most boxes to go round from the start, and from a later point. A curved wall has hundreds.
_FIRST_DETOURS, _DETOURS = 8, 2
_MOST_LEGS = 20_000
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class Goal(NamedTuple):
    """`ends` gives the spots that a point may make straight for, and `left` its least distance from any.

    `probes` gives a point on each patch of ground that has an end.
    """

    ends: Callable[[Point], list[Point]]
    left: Callable[[Point], float]
    probes: Callable[[], list[Point]] | None = None


class Ways:
    """The waypoints of one map."""

    def __init__(self, index: Cell) -> None:
        self.index = index
        self._regions: dict[Point, Point] = {}
        self._corners, self._gaps = cache(self._find_corners), cache(self._find_gaps)
        self._waypoints, self.links = cache(self._find_waypoints), cache(self._find_links)
        # Most legs lie between waypoints, and one search after another tries them.
        self.price = lru_cache(maxsize=_MOST_LEGS)(index.price)
        self.near = lru_cache(maxsize=_MOST_LEGS // 10)(self._near)

    def find(self, start: Point, goal: Goal) -> list[Point] | None:
        return _Search(self, start, goal).run()

    def _near(self, point: Point) -> list[Point]:
        return [other for cell in self.index.around(point * 2) for other in self._waypoints(cell)]

    def _find_links(self, point: Point) -> tuple[float, list[tuple[Point, float]]]:
        """How far a waypoint's cells stretch, and the price of each leg from it that can be walked."""
        cells = self.index.around(point * 2)
        legs = {other: cell.price(point, other)[0] for cell in cells for other in self._waypoints(cell)}
        size = max(span(cell.bounds[:2], cell.bounds[2:]) for cell in cells)
        return size, [(other, price) for other, price in legs.items() if price < inf]

    def joined(self, start: Point, ends: list[Point]) -> bool:
        own = self._regions_at(start)
        return any(not own.isdisjoint(self._regions_at(end, explore=False)) for end in ends)

    def _regions_at(self, point: Point, explore: bool = True) -> set[Point]:
        """The patches of ground that a point is joined to, each named by one of its waypoints."""
        regions, price = self._regions, self.index.price
        seen = [other for other in self.near(point) if price(point, other)[0] < inf]
        for first in seen if explore else ():
            frontier = [] if first in regions else [first]
            regions.setdefault(first, first)
            for here in frontier:
                for other, _ in self.links(here)[1]:
                    if other not in regions:
                        regions[other] = first
                        frontier.append(other)
        return {regions[other] for other in seen if other in regions}

    def skirting(self, box: Box, *inside: Point) -> Iterator[Point]:
        """The waypoints round a box; and if it is only slow, the shortest ways out for points `inside`."""
        yield from self._corners(box)
        for point in inside if box.rate < inf else ():
            if box.holds(point):
                along, across = box.local(point)
                for sign in (-1, 1):
                    yield from self._usable(box.point(sign * (box.long + _TIGHT), across))
                    yield from self._usable(box.point(along, sign * (box.wide + _TIGHT)))

    def _usable(self, point: Point) -> list[Point]:
        left, top, right, bottom = self.index.bounds
        x, y = point = round(point[0], 3), round(point[1], 3)
        return [point] if left <= x <= right and top <= y <= bottom and not self.index.is_solid(point) else []

    def _find_corners(self, box: Box) -> list[Point]:
        found = []
        for along, across in _CORNERS:
            long, wide = along * box.long, across * box.wide
            corner = box.point(long, wide)
            cell = self.index.at(corner)
            gaps = [(other.gap(corner), other) for other in cell.boxes if other is not box]
            # Where another box goes on from either side, this is no corner.
            sides = [box.point(long + along * d, wide - across * d) for d in (1e-6, -1e-6)]
            joined = [other for gap, other in gaps if gap < 1e-5 and other.rate >= box.rate]
            if any(other.holds(side) for other in joined for side in sides):
                continue
            room = _TIGHT
            if box.rate == inf:
                borders = [abs(corner[n % 2] - edge) / 1.5 for n, edge in enumerate(cell.bounds)]
                room = max(min(CLEARANCE, *borders, *[gap / 3 for gap, _ in gaps if gap > 0.03]), _TIGHT)
            for off in (room, _TIGHT):
                spot = self._usable(box.point(long + along * off, wide + across * off))
                if spot and (off == _TIGHT or self.index.price(spot[0], corner)[0] < inf):
                    found += spot
                    break
        return found

    def _find_waypoints(self, cell: Cell) -> list[Point]:
        left, top, right, bottom = cell.bounds
        points = [point for box in cell.boxes for point in self._corners(box)]
        for box in cell.boxes:
            for sign in (-1, 1) if box.rate < inf else ():
                sides = [box.point(along, sign * (box.wide + _TIGHT)) for along in _steps(box.long)]
                sides += [box.point(sign * (box.long + _TIGHT), across) for across in _steps(box.wide)]
                points += [point for side in sides for point in self._usable(side)]
        points = [(x, y) for x, y in points if left <= x <= right and top <= y <= bottom]
        for other in self.index.around(cell.bounds):
            if other is not cell:
                points += self._gaps(*sorted((cell, other), key=lambda each: each.bounds))
        return list(dict.fromkeys(points))

    def _find_gaps(self, one: Cell, other: Cell) -> list[Point]:
        """Waypoints on the border of two cells, in each stretch of it that is not solid."""
        a = max(one.bounds[0], other.bounds[0]), max(one.bounds[1], other.bounds[1])
        b = min(one.bounds[2], other.bounds[2]), min(one.bounds[3], other.bounds[3])
        shares = [share for box in one.boxes for share in box.cut(a, b) or ()]
        found = []
        for low, high in pairwise(sorted({0.0, 1.0, *shares})) if a != b else ():
            parts = ceil((high - low) * 3)
            for n in range(parts):
                found += self._usable(between(a, b, low + (high - low) * (n + 0.5) / parts))
        return found


def _steps(half: float) -> list[float]:
    """Places along a side that reaches `half` each way, its ends aside."""
    parts = min(round(2 * half / _SIDE_STEP), _MOST_ALONG_SIDE)
    return [half * (2 * n / parts - 1) for n in range(1, parts)]


# Why a leg is tried: it stays within a cell, it makes for the goal, or it goes round what blocked either.
# "later" stands for all the local legs of a point, which are put off.
_Leg = Literal["local", "end", "detour", "later"]


class _Search:
    """A*, in which a leg is taken for open ground until it is the best one left, and only then priced."""

    def __init__(self, ways: Ways, start: Point, goal: Goal) -> None:
        self._ways, self._start, self._goal, self._price = ways, start, goal, ways.price
        self._left = cache(goal.left)
        # The estimate, whether the leg is yet to be priced, the cost so far, to, from, and why.
        self._queue: list[tuple[float, bool, float, Point, Point, _Leg]] = []
        # The cost of each point, and the point before it.
        self._reached: dict[Point, tuple[float, Point]] = {}
        self._best: dict[Point, float] = {}
        self._skirted: dict[Point, list[Box]] = {}
        # The cost of the best whole way so far.
        self._bound = inf

    def run(self) -> list[Point] | None:
        reached, probes = self._reached, self._goal.probes
        self._reach(self._start, 0.0, self._start)
        while self._queue:
            _, unpriced, cost, point, origin, leg = heappop(self._queue)
            if leg == "later":
                self._offer(point, self._ways.near(point), "local")
            elif leg != "end" and point in reached:
                continue
            elif unpriced:
                self._try(origin, point, leg)
            elif leg == "end":
                return self._straightened(origin, point, cost)
            else:
                self._reach(point, cost, origin)
                if len(reached) == _DOUBT and probes and not self._ways.joined(self._start, probes()):
                    break
        return None

    def _reach(self, point: Point, cost: float, origin: Point) -> None:
        self._reached[point] = cost, origin
        left, queue, best = self._left, self._queue, self._best
        if len(self._reached) < _LONG_SEARCH:
            heappush(queue, (cost + _HASTE * left(point) + _PATIENCE, False, cost, point, point, "later"))
        else:
            size, links = self._ways.links(point)
            for other, price in links:
                if (total := cost + price) < best.get(other, inf):
                    best[other] = total
                    heappush(queue, (total + _HASTE * left(other), False, total, other, point, "local"))
            if left(point) > size:
                return
        for end in self._goal.ends(point):
            heappush(queue, (cost + span(point, end), True, cost, end, point, "end"))

    def _offer(self, origin: Point, points: Iterable[Point], leg: _Leg) -> None:
        reached, best, left, bound = self._reached, self._best, self._left, self._bound
        so_far, (x, y) = reached[origin][0], origin
        for point in filterfalse(reached.__contains__, points):
            dx, dy = point[0] - x, point[1] - y
            cost = so_far + sqrt(dx * dx + dy * dy)
            if cost < best.get(point, bound) and (estimate := cost + _HASTE * left(point)) <= bound:
                heappush(self._queue, (estimate, True, cost, point, origin, leg))

    def _try(self, origin: Point, point: Point, leg: _Leg) -> None:
        price, culprit = self._price(origin, point)
        cost = self._reached[origin][0] + price
        if leg == "end" and price < inf:
            self._bound = min(self._bound, cost)
            heappush(self._queue, (cost, False, cost, point, origin, leg))
        elif leg != "end" and cost < self._best.get(point, inf):
            self._best[point] = cost
            heappush(self._queue, (cost + _HASTE * self._left(point), False, cost, point, origin, leg))
        if not culprit or leg == "local":
            return
        skirted = self._skirted.setdefault(origin, [])
        if culprit not in skirted and len(skirted) < (_FIRST_DETOURS if origin == self._start else _DETOURS):
            skirted.append(culprit)
            inside = (self._start, point) if leg == "end" else (self._start,)
            self._offer(origin, self._ways.skirting(culprit, *inside), "detour")

    def _straightened(self, last: Point, end: Point, cost: float) -> list[Point]:
        """The way that ends with this leg, without the turns that save nothing."""
        way, reached = [end], self._reached
        while (before := reached[last][1]) != last:
            if (shorter := reached[before][0] + self._price(before, way[-1])[0]) <= cost + 1e-9:
                cost = shorter
            else:
                way.append(last)
                cost = reached[last][0]
            last = before
        return [last, *reversed(way)]
