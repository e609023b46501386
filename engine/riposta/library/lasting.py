"""What outlasts a fight, as single values by name, so that it survives an edit of the creature's file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from riposta.core.events import Json
from riposta.core.play import AnyView, View
from riposta.core.roster import opening
from riposta.core.state_fields import StateField
from riposta.locales import Message, words
from riposta.rulesets import get_ruleset

# A state's field; then, of a list with an entry for each weapon or item, its name; then that entry's field.
Key = tuple[str, ...]
Values = dict[Key, Any]
WOUNDS, OUT = ("wounds",), ("out",)


class Lasting:
    """The values that one whole creature carries from fight to fight. It starts with the `fresh` ones."""

    def __init__(self, creature: Json, settings: Mapping[str, Any] | None = None) -> None:
        self.creature, self.settings = creature, settings
        self.ruleset = get_ruleset(creature["ruleset"])
        self.fields = {field.name: field for field in self.ruleset.state_fields if field.lasting}
        self._view = self.alone({})
        self._whole = {**self.ruleset.state(self._view, 0, lasting=True), "out": ""}
        self.parts = {name: self._parts(field) for name, field in self.fields.items() if field.parts}
        self.fresh: Values = dict(self._flat(self._whole))

    def alone(self, state: Json) -> AnyView:
        """A fight that has only this creature, in that state."""
        fighter = {"id": "", "name": "", "side": "", "creature": self.creature, "state": state}
        roster = {"ruleset": self.ruleset.id, "settings": self.settings, "fighters": [fighter]}
        return View(opening(self.ruleset, roster))

    def out(self, values: Values) -> str:
        """Why the creature cannot fight, be it said or only what the rules make of its numbers."""
        return str(self.alone(self.state(values)).fighter(0).out)

    def most(self, key: Key) -> int:
        if len(key) > 2:
            return int(self.fresh[key])
        high = self.fields[key[0]].high
        return int(high(self._view, 0)) if callable(high) else high

    def values(self, state: Json) -> Values:
        """All of them. A state's other fields are left out."""
        return self.fitted(dict(self._flat(state)))

    def fitted(self, given: Values) -> Values:
        """Values of any version of the creature: what this one lacks goes, and the rest is in range."""
        values = dict(self.fresh)
        for key, value in given.items():
            if type(self.fresh.get(key)) is int:
                values[key] = max(0, min(int(value), self.most(key)))
            elif key in self.fresh or (value and isinstance(value, str) and key[1] in self.parts[key[0]]):
                values[key] = value
        return values

    def inherited(self, earlier: "Lasting", state: Json) -> Values:
        """From the `state` of an `earlier` version. A raised maximum raises what is left by as much."""
        values = earlier.values(state)
        names, changed = _renamed(earlier.creature, self.creature), {}
        for old, value in values.items():
            if value == (before := earlier.fresh.get(old)):
                continue
            key = (old[0], *(names.get(part, part) for part in old[1:2]), *old[2:])
            changed[key], now = value, self.fresh.get(key)
            # More wounds do not raise the dead.
            if type(before) is int and type(now) is int and not (key == WOUNDS and earlier.out(values)):
                changed[key] = value + max(0, now - before)
        return self.fitted(changed)

    def state(self, values: Values, beside: Values | None = None) -> Json:
        """A state's fields in which the values differ from those `beside` them, or from the fresh ones."""
        beside = beside or self.fresh
        differing = {key[0] for key in values | beside if values.get(key) != beside.get(key)}
        return {name: self._field(name, values) for name in self._whole if name in differing}

    def _field(self, name: str, values: Values) -> Any:
        if name not in self.parts:
            return values[name,]
        return [
            values.get((name, part), {key[2]: one for key, one in values.items() if key[:-1] == (name, part)})
            for part in self.parts[name]
        ]

    def _flat(self, state: Json) -> Iterator[tuple[Key, Any]]:
        for name in [name for name in self._whole if name in state]:
            if name not in self.parts:
                yield (name,), state[name]
                continue
            for part, entry in zip(self.parts[name], state[name], strict=False):
                if isinstance(entry, dict):
                    yield from (((name, part, inner), value) for inner, value in entry.items())
                else:
                    yield (name, part), entry

    def _parts(self, field: StateField) -> dict[str, Message | str]:
        labels: dict[str, Message | str] = {}
        for label in field.parts(self._view, 0) if field.parts else ():
            name = words(label, "en")
            while name in labels:
                name += "'"
            labels[name] = label
        return labels


def _renamed(earlier: Json, later: Json) -> dict[str, str]:
    """The new name of each weapon or item that is the same in all but words."""

    def only_in(one: Json, other: Json, field: str) -> dict[str, Json]:
        others = {entry["name"] for entry in other.get(field, ()) if isinstance(entry, dict)}
        return {
            entry["name"]: {key: value for key, value in entry.items() if key not in ("name", "description")}
            for entry in one.get(field, ())
            if isinstance(entry, dict) and entry["name"] not in others
        }

    names: dict[str, str] = {}
    for field in [field for field, held in earlier.items() if isinstance(held, list)]:
        come = only_in(later, earlier, field)
        for name, figures in only_in(earlier, later, field).items():
            if twin := next((new for new, theirs in come.items() if theirs == figures), None):
                names[name] = twin
                del come[twin]
    return names


def moved(now: Values, start: Values, end: Values) -> Values:
    """`now`, changed as `start` was to become `end`. Two changes together do not take the last wound."""
    values = dict(now)
    for key in start | end:
        here, before, after = (each.get(key, "") for each in (now, start, end))
        if before == after:
            continue
        if here != before and type(here) is type(before) is type(after) is int:
            floor = min(here, after, 1) if key == WOUNDS else 0
            after = max(here + after - before, floor) if after or key != WOUNDS else 0
        elif here != before and isinstance(here, list):
            gained, lost = Counter(after) - Counter(before), Counter(before) - Counter(after)
            after = list((Counter(here) - lost + gained).elements())
        values[key] = after
    return values
