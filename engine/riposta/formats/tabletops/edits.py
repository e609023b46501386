"""Carrying what was edited in a tabletop back into the creature that was exported.

An actor of another system holds less than a creature file, so its flags keep the whole file. Import
compares the actor with a fresh export of that file, and applies the differences.
"""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any, NamedTuple

from riposta.core.errors import Problem
from riposta.core.events import Json
from riposta.formats.causes import shown
from riposta.formats.tabletops import actors
from riposta.locales import message

Values = dict[tuple[str, ...], Any]


class Entry(NamedTuple):
    """An owned item as a member of one of the creature's lists. `origin` is where it was exported from."""

    collection: str
    origin: Any
    values: Values


class Seen(NamedTuple):
    """What an actor shows: fields of the creature, its lists, and by their place all other values."""

    values: Values
    entries: list[Entry]
    others: Json


NOTHING = Seen({}, [], {})


def origin_of(item: Json) -> str:
    return str(actors.found(item, "flags", actors.MODULE, "origin"))


def leaves(value: Any, place: str) -> Iterator[tuple[str, Any]]:
    """Every plain value inside an object, by its place."""
    if isinstance(value, dict):
        for key, held in value.items():
            yield from leaves(held, f"{place}.{shown(key)}")
    else:
        yield place, value


def edited(creature: Json, before: Seen, now: Seen) -> tuple[Json, list[Problem]]:
    """The creature with the edits applied, and a note for each value that it has no place for."""
    result = _changed(creature, before.values, now.values)
    exported = {entry.origin: entry for entry in before.entries}
    for collection in dict.fromkeys(entry.collection for entry in [*before.entries, *now.entries]):
        result[collection] = []
    for entry in now.entries:
        if (old := exported.get(entry.origin)) and old.collection == entry.collection:
            original = creature[entry.collection][int(entry.origin.rpartition("/")[2])]
            result[entry.collection].append(_changed(original, old.values, entry.values))
        else:
            result[entry.collection].append(_changed({}, {}, entry.values))
    notes = [
        Problem(message("formats.note.left_out", value=shown(value)), place)
        for place, value in now.others.items()
        if value != before.others.get(place) and (value or before.others.get(place))
    ]
    return result, notes


def _changed(original: Json, before: Values, now: Values) -> Json:
    result = deepcopy(original)
    for path in {**before, **now}:
        if before.get(path) == now.get(path):
            continue
        holder = result
        for step in path[:-1]:
            holder = holder.setdefault(step, {})
        if now.get(path) in (None, ""):
            holder.pop(path[-1], None)
        else:
            holder[path[-1]] = now[path]
    return result
