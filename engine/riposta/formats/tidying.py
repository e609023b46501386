"""A document as somebody typed it, turned into the spelling that its schema asks for.

What cannot be understood stays as it is, for validation to report. A valid document does not change.
"""

import json
import re
import unicodedata
from typing import Any, NamedTuple

from riposta.core.dice import Dice
from riposta.core.errors import Problem, RipostaError
from riposta.core.events import Json
from riposta.formats.explaining import Steps, field_path, shown
from riposta.formats.found import Manner, RulesOf, authors_rules
from riposta.formats.gear.lists import separated
from riposta.formats.gear.outfit import LISTED, WHOLE, Outfit
from riposta.formats.gear.traits import beast_guess, read_skills
from riposta.formats.guesses import Guess
from riposta.formats.kinds import kind_of, ruleset_of
from riposta.formats.limits import MAX_LISTED
from riposta.formats.shapes import Shape, document_shape, plain
from riposta.locales import message

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "x", "tak", "prawda"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "nie", "falsz"), False),
}
# Three digits after the mark could be thousands or a fraction, so they are not read at all.
_NUMBER = re.compile(r"([-+]?[0-9]{1,15}(?:[.,](?![0-9]{3}\b)[0-9]{1,15})?(?:[eE][-+]0[0-9])?) ?%?")
_DASHES = ("-", "–", "—", "−", "--")
_MINUSES = str.maketrans("−–—‒", "----")
_ONE_ROLL = re.compile(r"[^-+−–]*[kd][^-+−–]*(?:[-+−–] *[0-9]+ *)?", re.I)


class Tidied(NamedTuple):
    document: Any
    problems: list[Problem]
    guesses: list[Guess]


def tidied(
    document: Any, manner: Manner = "exact", lang: str = "en", rules_of: RulesOf = authors_rules
) -> Tidied:
    """`lang` is that of any name that has to be made up."""
    if not isinstance(document, dict):
        return Tidied(document, [], [])
    headed = _Tidier("exact").group(document, document_shape("creature", None), (), deep=False)
    own = document.get("settings")

    def in_force(game: str) -> Json:
        """An encounter's own settings are the more particular."""
        return {**(rules_of(game) or {}), **(own if isinstance(own, dict) else {})}

    tidier = _Tidier(manner, ruleset_of(headed), lang, in_force)
    shape = document_shape(kind_of(headed), tidier.ruleset)
    return Tidied(tidier.group(document, shape, ()), tidier.problems, tidier.guesses)


def tidied_as(document: Json, schema: Json) -> tuple[Json, list[Problem]]:
    """As `tidied`, for a document that holds no creature."""
    tidier = _Tidier("loose")
    return tidier.group(document, Shape([schema]), ()), tidier.problems


def _number_in(text: str) -> int | float | None:
    if not (found := _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip().translate(_MINUSES))):
        return None
    number = float(found[1].replace(",", "."))
    return int(number) if number.is_integer() else number


class _Tidier:
    def __init__(
        self, manner: Manner, ruleset: str | None = None, lang: str = "en", rules_of: RulesOf = authors_rules
    ) -> None:
        self.manner, self.ruleset, self.lang, self.rules_of = manner, ruleset, lang, rules_of
        self.loose = manner != "exact"
        self.problems: list[Problem] = []
        self.guesses: list[Guess] = []

    def value(self, value: Any, shape: Shape, steps: Steps) -> Any:
        if steps[:-1] == ("settings",):  # The setting itself reads anything else.
            if isinstance(value, bool):
                return "on" if value else "off"
            return str(value) if isinstance(value, int) else value
        if self.loose and value is not None:
            value = self.written_out(value, shape, steps)
        if isinstance(value, dict):
            return self.group(value, shape, steps) if shape.schemas else value
        if isinstance(value, list):
            if not shape.schemas or len(value) > min(shape.every("maxItems"), default=len(value)):
                return value
            return [self.value(item, shape.items, (*steps, n)) for n, item in enumerate(value)]
        return _plain_value(value, shape)

    def group(self, group: Json, shape: Shape, steps: Steps, deep: bool = True) -> Json:
        result: Json = {}
        typed_as: dict[str, str] = {}
        has_gear = deep and self.loose and self.ruleset and {"weapons", "stats"} <= shape.properties.keys()
        for typed, value in group.items():
            meant = shape.keys.read(typed)
            key = meant[0] if len(meant) == 1 else typed
            if typed_as.setdefault(key, typed) != typed:
                cause = message("formats.error.twice_as", first=shown(typed_as[key]), second=shown(typed))
                self.problems.append(Problem(cause, field_path([*steps, key])))
            elif steps[-1:] == ("stats",) and key in shape.required and str(value).strip() in _DASHES:
                result[key] = 0
                self.guesses.append(Guess((*steps, key), value.strip(), 0, sure=True))
            elif key in shape.properties and _is_blank(value, shape.child(key)):
                continue
            elif has_gear and key in LISTED and key in shape.properties:
                result[key] = self.listed(value, shape.child(key), (*steps, key))
            else:
                wanted = deep or key in shape.properties
                result[key] = self.value(value, shape.child(key), (*steps, key)) if wanted else value
        if has_gear and self.ruleset:
            self.outfit(result, self.ruleset, shape, steps)
        return _in_order(result, shape)

    def listed(self, value: Any, shape: Shape, steps: Steps) -> Any:
        """Gear or skills with their fields tidied. What is only words is left for `outfit`."""
        if steps[-1] == "other_skills":
            return self.value(value, shape, steps)
        if isinstance(value, dict) and shape.properties:
            return self.group(value, shape, steps)
        members = value if isinstance(value, list) else [value]
        if len(members) > MAX_LISTED:
            return members
        return [
            self.group(one, shape.items, (*steps, n)) if isinstance(one, dict) else one
            for n, one in enumerate(members)
        ]

    def outfit(self, creature: Json, ruleset: str, shape: Shape, steps: Steps) -> None:
        def tidy(fields: Json, into: str) -> Json:
            return self.group(fields, shape.child(into).items, (*steps, into))

        free = self.manner == "free"
        outfit = Outfit(ruleset, shape, free, self.lang, tidy, self.rules_of)
        outfit.read(creature)
        lists, guesses = outfit.lists(steps)
        for key, members in lists.items():
            held = shape.child(key).items
            creature[key] = [_in_order(one, held) if isinstance(one, dict) else one for one in members]
        self.guesses += [*guesses, *read_skills(creature, shape, ruleset, free, steps)]
        self.guesses += beast_guess(creature, ruleset, steps) if free else ()
        if isinstance(skills := creature.get("skills"), dict):
            creature["skills"] = _in_order(skills, shape.child("skills"))

    def written_out(self, value: Any, shape: Shape, steps: Steps) -> Any:
        """The long form of `tags: orc, boss`, `spells: Sleep` and their like."""
        if shape.types == {"array"} and not isinstance(value, list):
            return [value] if isinstance(value, dict) else _members(str(value), shape.items)
        if shape.types == {"object"} and "name" in shape.properties and type(value) in (str, int):
            return {"name": str(value)}
        if isinstance(value, dict) and WHOLE in value:
            given = {key: held for key, held in value.items() if key != WHOLE}
            named = "name" in shape.properties and "name" not in given
            whole = {"name": str(value[WHOLE])} if named else _rest(value[WHOLE], shape)
            return {**whole, **given}
        if shape.types == {"object"} and isinstance(value, str | list):
            return _ticked(_members(value, Shape([])) if isinstance(value, str) else value, shape) or value
        if shape.types == {"string"} and isinstance(value, int):
            return json.dumps(value)
        return value


def _in_order(group: Json, shape: Shape) -> Json:
    return {key: group[key] for key in shape.properties if key in group} | group


def _is_blank(value: Any, shape: Shape) -> bool:
    return value is None or (
        isinstance(value, str) and "string" not in shape.types and value.strip() in ("", *_DASHES)
    )


def _members(text: str, member: Shape) -> list[Any]:
    if member.choices.read(text):
        return [text]
    if text.strip().lower() in ("none", "brak"):
        return []
    return separated(text)


def _rest(cell: Any, shape: Shape) -> Json:
    """A group's own cell beside those of its fields. If it lists no switches, it is an unknown key."""
    return _ticked(_members(str(cell), Shape([])), shape) or {str(cell): cell}


def _ticked(names: list[Any], shape: Shape) -> Json | None:
    """A group of switches from the names of those that are on."""
    switches = any("boolean" in held.types for held in shape.properties.values())
    return dict.fromkeys(names, True) if switches and all(isinstance(name, str) for name in names) else None


def _one_roll(text: str) -> str:
    """A sum such as `1k6 + -1` in the short form, which every release and tabletop reads."""
    try:
        dice = Dice.parse(text)
    except RipostaError:
        return text
    return text if _ONE_ROLL.fullmatch(text) else dice.text("pl" if "k" in text.lower() else "en")


def _plain_value(value: Any, shape: Shape) -> Any:
    numeric = not shape.types.isdisjoint(("integer", "number"))
    if isinstance(value, float) and value.is_integer() and shape.types == {"integer"}:
        return int(value)
    if shape.types == {"boolean"} and type(value) in (str, int):
        return _TRUTHS.get(plain(value) if isinstance(value, str) else str(value), value)
    if not isinstance(value, str):
        return value
    if "dice" in shape.every("format"):
        return _one_roll(value)
    if numeric and "string" not in shape.types:
        return value if (number := _number_in(value)) is None else number
    meant = shape.choices.read(value) if shape.choices.proper else []
    return meant[0] if len(meant) == 1 else value
