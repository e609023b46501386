"""First places on a map for copies, and for fighters who were given none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import dist, inf

from riposta.core.battlefield import Battlefield, Place
from riposta.core.events import Json
from riposta.core.roster import read_map
from riposta.core.walking import straight
from riposta.rulesets import get_ruleset

COPY_SPACING = 1.5
# Where each side gathers, as fractions of the map's width and height.
_CAMPS = ((0.3, 0.5), (0.7, 0.5), (0.5, 0.15), (0.5, 0.85), (0.1, 0.15), (0.9, 0.85))
_RINGS = 40


def copies_at(at: Json, count: int, field: Battlefield) -> list[Json]:
    """Copies line up down the map from the first, and go on in the next column at its edge.

    Those whom a wall or impassable ground would part from the first fill the ground round it instead.
    """
    first = Place(at["x"], at["y"])
    in_column = max(1, int((field.height - first.y) / COPY_SPACING) + 1)
    inwards = COPY_SPACING if first.x < field.width / 2 else -COPY_SPACING
    line = [
        Place(min(max(first.x + inwards * column, 0), field.width), first.y + row * COPY_SPACING)
        for column, row in (divmod(copy, in_column) for copy in range(1, count))
    ]
    spots = [first, *[spot for spot in line if _joins(field, first, spot)]]
    taken = {(round(spot.x, 3), round(spot.y, 3)) for spot in spots}
    for spot in spots:
        for bearing in (180, 0, 90, 270) if len(spots) < count else ():
            if (near := spot.stepped(bearing, COPY_SPACING))[:2] not in taken and _joins(field, spot, near):
                taken.add(near[:2])
                spots.append(near)
    return [at, *[{**at, "x": x, "y": y} for x, y, *_ in (spots + [first] * count)[1:count]]]


def places_of(listed: Json, field: Battlefield) -> list[Json]:
    """A place for each copy of an entry. Those that were given none line up from the last that was."""
    count = listed.get("count", 1)
    *before, last = [listed["at"], *listed.get("copies_at", ())][:count]
    taken = [(at["x"], at["y"]) for at in before]
    line = [at for at in copies_at(last, count, field)[1:] if _are_clear([(at["x"], at["y"])], taken)]
    return [*before, last, *line, *[last] * count][:count]


def _joins(field: Battlefield, one: Place, other: Place) -> bool:
    return field.passable(other) and straight(field, one, other).cost < inf


def placed(fighters: Sequence[Json], scene: Json, present: Sequence[Json] = ()) -> list[Json]:
    """The fighters, each with an `at`: a side stands in line, clear of those already `present`.

    `scene` is the encounter or roster that has the map, if any. A place off it or on a wall is moved.
    """
    if not scene.get("map"):
        return list(fighters)
    field = read_map(get_ruleset(scene["ruleset"]), scene["map"])
    fighters = [_with_room(one, field) for one in fighters]
    sizes: Counter[str | int] = Counter()
    # One with no side is a side of their own.
    for number, listed in enumerate([*present, *fighters]):
        sizes[listed.get("side") or number] += listed.get("count", 1)
    taken = [spot for one in [*present, *fighters] if "at" in one for spot in _spots(one, one["at"], field)]
    result = []
    for number, listed in enumerate(fighters, len(present)):
        if "at" not in listed:
            side = listed.get("side") or number
            camp = _CAMPS[list(sizes).index(side) % len(_CAMPS)]
            line = [_in_line(field, camp, n, sizes[side]) for n in range(sizes[side] + len(taken))]
            usable = _usable(line, field, scene["map"], taken)
            free = (at for at in usable if _are_clear(_spots(listed, at, field), taken))
            listed = {**listed, "at": next(free, line[0])}
            taken += _spots(listed, listed["at"], field)
        result.append(listed)
    return result


def _with_room(listed: Json, field: Battlefield) -> Json:
    """A place far off the map, as after a change of maps, is dropped: all such would meet in one corner."""
    if "at" not in listed:
        return listed
    spot = field.room_near(given := Place(listed["at"]["x"], listed["at"]["y"]))
    if not spot.within(COPY_SPACING, given):
        return _unplaced(listed)
    if "copies_at" in listed:
        copies = [_with_room({"at": at}, field) for at in listed["copies_at"]]
        listed = {**listed, "copies_at": [copy["at"] for copy in copies if copy]}
    return {**listed, "at": {**listed["at"], "x": spot.x, "y": spot.y}}


def _usable(
    line: list[Json], field: Battlefield, drawn: Json, taken: list[tuple[float, float]]
) -> Iterator[Json]:
    """The line, then the ground round it: within a map's rooms, unless all others stand outside them."""
    ground = chain(line, _round(line[0], field))
    if field.walls:
        from riposta.library.rooms import rooms_of

        rooms = rooms_of(drawn)
        if rooms and (not taken or any(rooms.hold({"x": x, "y": y}) for x, y in taken)):
            ground = chain(filter(rooms.hold, line), rooms.round(line[0]))
    return (at for at in ground if field.passable(Place(**at)))


def indoors(fighters: Sequence[Json], drawn: Json) -> list[Json]:
    """The fighters as they come from another map: a place outside this one's rooms is dropped."""
    from riposta.library.rooms import rooms_of

    rooms = rooms_of(drawn) if drawn.get("walls") else None
    if not rooms:
        return list(fighters)
    places = ([one["at"], *one.get("copies_at", ())] if "at" in one else [] for one in fighters)
    return [
        one if all(map(rooms.hold, own)) else _unplaced(one)
        for one, own in zip(fighters, places, strict=True)
    ]


def _unplaced(listed: Json) -> Json:
    return {key: value for key, value in listed.items() if key not in ("at", "copies_at")}


def _round(at: Json, field: Battlefield) -> Iterator[Json]:
    """Places ever farther from `at`, for when the line has no room."""
    step = max(field.width, field.height) / _RINGS
    for ring in range(1, _RINGS + 1):
        for bearing in range(0, 360, 45):
            spot = Place(**at).stepped(bearing, ring * step)
            yield {"x": spot.x, "y": spot.y}


def _spots(listed: Json, at: Json, field: Battlefield) -> list[tuple[float, float]]:
    return [(copy["x"], copy["y"]) for copy in places_of({**listed, "at": at}, field)]


def _are_clear(spots: list[tuple[float, float]], taken: list[tuple[float, float]]) -> bool:
    return all(dist(spot, other) >= COPY_SPACING / 2 for spot in spots for other in taken)


def _in_line(field: Battlefield, camp: tuple[float, float], number: int, size: int) -> Json:
    in_column = max(1, min(size, int(field.height / COPY_SPACING)))
    column, row = divmod(number, in_column)
    length = (in_column - 1) * COPY_SPACING
    top = min(max(camp[1] * field.height - length / 2, 0), field.height - length)
    x = camp[0] * field.width + column * COPY_SPACING * (-1 if camp[0] < 0.5 else 1)
    return {"x": round(min(max(x, 0), field.width), 2), "y": round(top + row * COPY_SPACING, 2)}


def gathered(count: int, wanted: Sequence[Json], taken: Sequence[Json], scene: Json) -> list[Json]:
    """Places for one side: those `wanted`, then the ground round them that no wall parts from them.

    With none wanted, the side stands in line at the camp that is farthest from those `taken`.
    """
    field = read_map(get_ruleset(scene["ruleset"]), scene["map"])
    busy = [(at["x"], at["y"]) for at in taken]
    places = [at for at in wanted if field.holds(spot := Place(**at)) and not field.on_wall(spot)][:count]
    if not places:
        camp = max(
            _CAMPS[:2],
            key=lambda c: min((dist((c[0] * field.width, c[1] * field.height), b) for b in busy), default=0),
        )
        line = [_in_line(field, camp, n, count) for n in range(count)]
        usable = _usable(line, field, scene["map"], busy)
        clear = [at for at in usable if _are_clear([(at["x"], at["y"])], busy)] or line
        places = [
            at for at in clear if at in line and _joins(field, Place(**clear[0]), Place(**at))
        ] or clear[:1]
    busy += [(at["x"], at["y"]) for at in places]
    for at in places:
        for bearing in (180, 0, 270, 90) if len(places) < count else ():
            near = (spot := Place(at["x"], at["y"])).stepped(bearing, COPY_SPACING)
            if field.holds(near) and _are_clear([(near.x, near.y)], busy) and _joins(field, spot, near):
                busy.append((near.x, near.y))
                places.append({**at, "x": near.x, "y": near.y})
    return (places + places[:1] * count)[:count]
