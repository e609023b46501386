"""First places on a map for fighters who were given none."""

from collections import Counter
from collections.abc import Sequence

from riposta.core.events import Json
from riposta.library.encounters import COPY_SPACING

# Where each side gathers, as fractions of the map's width and height.
_CAMPS = ((0.3, 0.5), (0.7, 0.5), (0.5, 0.15), (0.5, 0.85), (0.1, 0.15), (0.9, 0.85))


def placed(fighters: Sequence[Json], field: Json | None, present: Sequence[Json] = ()) -> list[Json]:
    """The fighters, each with an `at`: a side stands in line, after those of it already `present`."""
    if not field:
        return list(fighters)
    sizes: Counter[str] = Counter()
    for listed in [*present, *fighters]:
        sizes[listed.get("side", "")] += listed.get("count", 1)
    standing, result = Counter(listed["side"] for listed in present), []
    for listed in fighters:
        side = listed.get("side", "")
        camp = _CAMPS[list(sizes).index(side) % len(_CAMPS)]
        result.append({"at": _in_line(field, camp, standing[side], sizes[side]), **listed})
        standing[side] += listed.get("count", 1)
    return result


def _in_line(field: Json, camp: tuple[float, float], number: int, size: int) -> Json:
    in_column = max(1, min(size, int(field["height"] / COPY_SPACING)))
    column, row = divmod(number, in_column)
    length = (in_column - 1) * COPY_SPACING
    top = min(max(camp[1] * field["height"] - length / 2, 0), field["height"] - length)
    x = camp[0] * field["width"] + column * COPY_SPACING * (-1 if camp[0] < 0.5 else 1)
    return {"x": round(min(max(x, 0), field["width"]), 2), "y": round(top + row * COPY_SPACING, 2)}
