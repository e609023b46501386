"""First places on a map for fighters who were given none."""

from collections import Counter
from collections.abc import Sequence
from math import dist

from riposta.core.events import Json
from riposta.library.encounters import COPY_SPACING, beside

# Where each side gathers, as fractions of the map's width and height.
_CAMPS = ((0.3, 0.5), (0.7, 0.5), (0.5, 0.15), (0.5, 0.85), (0.1, 0.15), (0.9, 0.85))


def placed(fighters: Sequence[Json], field: Json | None, present: Sequence[Json] = ()) -> list[Json]:
    """The fighters, each with an `at`: a side stands in line, clear of those already `present`."""
    if not field:
        return list(fighters)
    sizes: Counter[str] = Counter()
    for listed in [*present, *fighters]:
        sizes[listed.get("side", "")] += listed.get("count", 1)
    taken = [spot for one in [*present, *fighters] if "at" in one for spot in _spots(one, one["at"], field)]
    result = []
    for listed in fighters:
        if "at" not in listed:
            side = listed.get("side", "")
            camp = _CAMPS[list(sizes).index(side) % len(_CAMPS)]
            line = [_in_line(field, camp, n, sizes[side]) for n in range(sizes[side] + len(taken))]
            free = (at for at in line if _are_clear(_spots(listed, at, field), taken))
            listed = {**listed, "at": next(free, line[0])}
            taken += _spots(listed, listed["at"], field)
        result.append(listed)
    return result


def _spots(listed: Json, at: Json, field: Json) -> list[tuple[float, float]]:
    copies = (beside(at, copy, field) for copy in range(listed.get("count", 1)))
    return [(copy["x"], copy["y"]) for copy in copies]


def _are_clear(spots: list[tuple[float, float]], taken: list[tuple[float, float]]) -> bool:
    return all(dist(spot, other) >= COPY_SPACING / 2 for spot in spots for other in taken)


def _in_line(field: Json, camp: tuple[float, float], number: int, size: int) -> Json:
    in_column = max(1, min(size, int(field["height"] / COPY_SPACING)))
    column, row = divmod(number, in_column)
    length = (in_column - 1) * COPY_SPACING
    top = min(max(camp[1] * field["height"] - length / 2, 0), field["height"] - length)
    x = camp[0] * field["width"] + column * COPY_SPACING * (-1 if camp[0] < 0.5 else 1)
    return {"x": round(min(max(x, 0), field["width"]), 2), "y": round(top + row * COPY_SPACING, 2)}
