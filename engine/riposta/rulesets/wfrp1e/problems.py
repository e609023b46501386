"""What cannot be, in a file that its schema accepts."""

from collections.abc import Iterator
from typing import Any

from riposta.core.errors import Problem
from riposta.core.events import Json
from riposta.locales import message
from riposta.rulesets.wfrp1e.armour import LOCATIONS, METAL, read_piece
from riposta.rulesets.wfrp1e.weapons import read_weapon

_FENCING_SKILLS = (
    "weapon_training",
    "specialist",
    "two_weapons",
    "street_fighter",
    "wrestling",
    "martial_art",
)


def _problem(key: str, field: str, **values: Any) -> Problem:
    return Problem(message(f"wfrp.error.{key}", **values), field)


def problems(kind: str, data: Json) -> Iterator[Problem]:
    if kind == "weapon":
        yield from _weapon(data, "")
    elif kind == "armour":
        yield from _armour(data, "")
    elif kind == "creature":
        yield from _creature(data)


def _weapon(data: Json, path: str) -> Iterator[Problem]:
    weapon = read_weapon(data)
    if weapon.range and list(weapon.range) != sorted(weapon.range):
        yield _problem("ranges", f"{path}range")
    if not weapon.range:
        yield from (
            _problem("missile_only", path + key)
            for key in ("strength", "reload", "ammunition")
            if data.get(key)
        )
    if weapon.off_hand and (weapon.two_handed or weapon.range or not weapon.wielded):
        yield _problem("off_hand", f"{path}off_hand")


def _armour(data: Json, path: str) -> Iterator[Problem]:
    piece = read_piece(data)
    if piece.material != "shield" and piece.damage is not None:
        yield _problem("shield_only", f"{path}damage")


def _creature(data: Json) -> Iterator[Problem]:
    for number, weapon in enumerate(data.get("weapons", ())):
        yield from _weapon(weapon, f"weapons[{number}].")
    for number, piece in enumerate(data.get("armour", ())):
        yield from _armour(piece, f"armour[{number}].")
    yield from _hands(data)
    yield from _layers(data)
    if data.get("fights_as") == "animal":
        skills = data.get("skills", {})
        yield from (
            _problem("animal_skill", f"skills.{name}") for name in _FENCING_SKILLS if skills.get(name)
        )


def _hands(data: Json) -> Iterator[Problem]:
    weapons = [read_weapon(weapon) for weapon in data.get("weapons", ())]
    seconds = [f"weapons[{n}].off_hand" for n, weapon in enumerate(weapons) if weapon.off_hand]
    shields = [
        f"armour[{n}]" for n, piece in enumerate(data.get("armour", ())) if piece.get("material") == "shield"
    ]
    yield from (_problem("two_seconds", field) for field in seconds[1:])
    yield from (_problem("two_shields", field) for field in shields[1:])
    if seconds and shields:
        yield _problem("shield_and_second", seconds[0])._replace(rule="WR-12")
    firsts = [weapon for weapon in weapons if not weapon.off_hand]
    if (seconds or shields) and firsts and firsts[0].two_handed and not firsts[0].range:
        yield _problem("no_free_hand", (seconds + shields)[0], weapon=firsts[0].name)


def _layers(data: Json) -> Iterator[Problem]:
    """Metal goes two deep at most: plate over mail, or on the legs a mail coat over mail leggings.

    A piece with `points` of its own is whatever its owner says, so its material is not held against it.
    """
    worn: dict[str, list[str]] = {location: [] for location in LOCATIONS}
    for number, given in enumerate(data.get("armour", ())):
        piece = read_piece(given)
        if piece.material not in METAL or piece.points is not None:
            continue
        for location in piece.covers:
            worn[location].append(piece.material)
        if crowded := [where for where in piece.covers if not _can_layer(worn[where], where)]:
            yield _problem("layers", f"armour[{number}].covers", locations=crowded)._replace(rule="WB-32")


def _can_layer(materials: list[str], location: str) -> bool:
    coat_and_leggings = materials == ["mail", "mail"] and location.endswith("leg")
    return coat_and_leggings or len(set(materials)) == len(materials)
