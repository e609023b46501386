"""Hit locations, and armour as a file describes it."""

from typing import NamedTuple

from riposta.core.events import Json

# The highest number of each location.
LOCATION_CHART = (
    (15, "head"),
    (35, "right-arm"),
    (55, "left-arm"),
    (80, "body"),
    (90, "right-leg"),
    (100, "left-leg"),
)
LOCATIONS = tuple(location for _, location in LOCATION_CHART)
RANDOM = "random"
INJURE_SHIFT = 10

SOFT = ("leather", "studded")
METAL = ("mail", "plate")


class Piece(NamedTuple):
    """`points` and `initiative`, where given, replace the material's figures."""

    name: str
    material: str = "mail"
    covers: tuple[str, ...] = LOCATIONS
    points: int | None = None
    bonus: int = 0
    magic: int = 0
    initiative: int | None = None
    durability: int = 10
    damage: int | None = None


class Cover(NamedTuple):
    """What protects one location. `metal` is part of `points`; `soft` stops one point of a light blow."""

    points: int
    metal: int
    soft: bool
    leather: bool


def read_piece(data: Json) -> Piece:
    given = {name: data[name] for name in Piece._fields if name in data}
    return Piece(**{**given, "covers": tuple(data.get("covers", LOCATIONS))})


def reversed_roll(roll: int) -> int:
    """27 is 72, 01 is 10, 10 is 01, and 00 stays 100."""
    return roll % 10 * 10 + roll // 10 % 10 or 100


def location_at(number: int) -> str:
    return next(location for highest, location in LOCATION_CHART if number <= highest)


def locations_near(number: int) -> str:
    """The number's own location, then those that Strike to Injure can reach from it, space-separated."""
    numbers = (number, max(number - INJURE_SHIFT, 1), min(number + INJURE_SHIFT, 100))
    return " ".join(dict.fromkeys(map(location_at, numbers)))


def location_of_roll(roll: int) -> str:
    return location_at(reversed_roll(roll))


def locations_near_roll(roll: int) -> str:
    return locations_near(reversed_roll(roll))
