"""Plane geometry in metres: x runs east, y down the page, z up; facing is degrees clockwise from up."""

from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

# Places are kept to the millimetre, so that a fight's state is the same on every platform.
PRECISION = 3
TOLERANCE = 0.005


class Place(NamedTuple):
    x: float
    y: float
    z: float = 0.0
    facing: float = 0.0

    @property
    def spot(self) -> "Place":
        """The same point, with no facing."""
        return Place(*self[:3])

    def distance(self, other: "Place") -> float:
        return dist(self[:3], other[:3])

    def within(self, metres: float, other: "Place") -> bool:
        return self.distance(other) <= metres + TOLERANCE

    def bearing(self, other: "Place") -> float:
        """The facing that looks at `other`; the present one if it is straight above or below."""
        if self[:2] == other[:2]:
            return self.facing
        return round(degrees(atan2(other.x - self.x, self.y - other.y)), PRECISION) % 360

    def angle_to(self, other: "Place") -> float:
        """How far `other` is from straight ahead: 0 to 180 degrees."""
        return round(abs((self.bearing(other) - self.facing + 180) % 360 - 180), PRECISION)

    def turned_to(self, other: "Place") -> "Place":
        return self._replace(facing=self.bearing(other))

    def towards(self, other: "Place", metres: float) -> "Place":
        """The point that far along the line to `other`. A negative distance leads away."""
        whole = self.distance(other)
        if not whole:
            return self.stepped(self.facing, metres)
        x, y, z = (
            round(a + (b - a) * metres / whole, PRECISION) for a, b in zip(self[:3], other[:3], strict=True)
        )
        return Place(x, y, z, self.facing)

    def stepped(self, bearing: float, metres: float) -> "Place":
        return self._replace(
            x=round(self.x + sin(radians(bearing)) * metres, PRECISION),
            y=round(self.y - cos(radians(bearing)) * metres, PRECISION),
        )


class Area(NamedTuple):
    """A rectangle of terrain, from its top left corner. The rule set says what `terrain` does."""

    terrain: str
    x: float
    y: float
    width: float
    height: float
    name: str = ""

    def holds(self, x: float, y: float) -> bool:
        return self.x < x < self.x + self.width and self.y < y < self.y + self.height


class Battlefield(NamedTuple):
    width: float
    height: float
    areas: tuple[Area, ...] = ()

    def holds(self, place: Place) -> bool:
        return 0 <= place.x <= self.width and 0 <= place.y <= self.height

    def terrain_at(self, x: float, y: float) -> str:
        """The terrain of the last area that covers the point, or "" for open ground."""
        return next((area.terrain for area in reversed(self.areas) if area.holds(x, y)), "")

    def stretches(self, start: Place, end: Place) -> list[tuple[float, str]]:
        """The straight way from `start` to `end`, as metres of each terrain in turn."""
        dx, dy, length = end.x - start.x, end.y - start.y, start.distance(end)
        cuts = {0.0, 1.0}
        for area in self.areas:
            if dx:
                cuts |= {(area.x - start.x) / dx, (area.x + area.width - start.x) / dx}
            if dy:
                cuts |= {(area.y - start.y) / dy, (area.y + area.height - start.y) / dy}
        return [
            ((b - a) * length, self.terrain_at(start.x + dx * (a + b) / 2, start.y + dy * (a + b) / 2))
            for a, b in pairwise(sorted(cut for cut in cuts if 0 <= cut <= 1))
        ]
