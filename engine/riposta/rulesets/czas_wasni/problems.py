"""What the schemas accept but cannot be."""

from collections.abc import Iterator

from riposta.core.errors import Problem
from riposta.core.events import Json
from riposta.locales import message


def problems(kind: str, data: Json) -> Iterator[Problem]:
    if kind == "weapon":
        yield from _weapon(data, "")
    elif kind == "creature":
        yield from _creature(data, "")


def _problem(key: str, field: str, **values: object) -> Problem:
    return Problem(message(f"cw.error.{key}", **values), field)


def _weapon(weapon: Json, path: str) -> Iterator[Problem]:
    bands = weapon.get("range")
    if bands and not bands["close"] <= bands["medium"] <= bands["long"]:
        yield _problem("bands", f"{path}range")
    if not bands and "ammunition" in weapon:
        yield _problem("needs-range", f"{path}ammunition")
    if not bands and weapon.get("usable_prone"):
        yield _problem("needs-range", f"{path}usable_prone")


def _creature(creature: Json, path: str) -> Iterator[Problem]:
    for number, weapon in enumerate(creature.get("weapons", ())):
        yield from _weapon(weapon, f"{path}weapons[{number}].")
    if (flight := creature.get("flight")) and flight["min"] > flight["max"]:
        yield _problem("flight", f"{path}flight")
    if "mount" in creature:
        yield from _creature(creature["mount"], "mount.")
        if creature.get("steed"):
            yield _problem("riding-steed", "mount")
