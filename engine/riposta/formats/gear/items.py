"""A weapon or a piece of armour from its name and figures, and how to tell of it and what else it may be."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from riposta.core.dice import Dice
from riposta.core.errors import RipostaError
from riposta.core.events import Json
from riposta.core.settings import read_settings, usable_settings
from riposta.formats.explaining import Steps
from riposta.formats.found import RulesOf
from riposta.formats.gear import vocabulary
from riposta.formats.gear.figures import Written
from riposta.formats.gear.names import LISTS, Known, library_figures
from riposta.formats.guesses import Choice
from riposta.formats.shapes import Shape, document_shape
from riposta.locales import message
from riposta.rulesets import get_ruleset


class Kind(NamedTuple):
    """One game's weapons or armour. `decides` is the field that gives the rest, such as a weapon's type."""

    ruleset: str
    into: str

    @property
    def shape(self) -> Shape:
        return document_shape("creature", self.ruleset).child(self.into).items

    @property
    def decides(self) -> str:
        return str(self.rule("decides") or "")

    @property
    def needed(self) -> str:
        """The one figure that an item cannot do without, if there is such."""
        return min(self.shape.required - {"name"}, default="")

    def rule(self, name: str) -> Any:
        return vocabulary.game(self.ruleset).get(name, {}).get(self.into)

    def default(self, key: str) -> Any:
        return next(iter(self.shape.child(key).every("default")), None)

    def unusual(self, fields: Json) -> Json:
        return {key: value for key, value in fields.items() if value != self.default(key)}

    def told(self, item: Json) -> list[Any]:
        """What the item was taken to be, in words."""
        told: list[Any] = []
        for key, held in self.shape.properties.items():
            value = item.get(key, self.default(key) if key == self.decides else None)
            if value is None or key in ("name", "description", "tags", "source", "format", "ruleset", "kind"):
                continue
            if held.choices.proper or held.items.choices.proper:
                with suppress(KeyError, TypeError):
                    told += held.labels(value)
            elif value is True:
                told.append(held.title)
            elif value is not False:
                figure = "/".join(map(str, value.values())) if isinstance(value, dict) else value
                told.append(message("formats.figure", title=held.title, value=figure))
        return told


def own_figures(item: Written, kind: Kind, known: Known | None, joined: bool = False) -> Json:
    """The fields that the figures beside a name give. A figure that the game has no field for is left."""
    shape, fields = kind.shape, dict[str, Any]()
    labelled = dict(item.labelled)
    if item.dice and "dice" in shape.child(kind.needed).every("format"):
        fields[kind.needed] = item.dice
    elif item.number and (kind.needed or "points" in shape.properties):
        fields[kind.needed or "points"] = item.number
    usual = vocabulary.game(kind.ruleset).get("book_points")
    # The book's figure for a piece is its material's, which the house rules change. After `and` it is a sum.
    if known and usual and (joined or labelled.get("points") == str(usual + item.plus)):
        labelled.pop("points", None)
    if bands := labelled.pop("range", "").split("/")[:3]:
        names = list(shape.child("range").properties)
        if len(bands) == len(names) and bands[0].isdigit() and bands[-1].isdigit():
            filled = [bands[n - 1] if band == "-" else band for n, band in enumerate(bands)]
            fields["range"] = dict(zip(names, filled, strict=True))
    fields |= {key: value for key, value in labelled.items() if key in shape.properties}
    if item.places and "covers" in shape.properties and not (known and "shield" in known.terms):
        everywhere = kind.default("covers")
        fields["covers"] = sorted(
            set(item.places), key=lambda place: (place != "body", everywhere.index(place))
        )
    return fields


def with_plus(fields: Json, plus: int, kind: Kind, rules_of: RulesOf) -> Json:
    """`Sword +1` does one more damage than the sword of the rules in force."""
    if not (key := kind.rule("plus")):
        return fields
    if "dice" in kind.shape.child(key).every("format"):
        return {**fields, key: with_bonus(fields[key], plus)} if key in fields else fields
    typed = {kind.decides: fields.get(kind.decides, kind.default(kind.decides))}
    if kind.decides and typed[kind.decides] not in kind.shape.child(kind.decides).choices.proper:
        return fields
    if key not in fields and kind.into == "weapons":
        game = get_ruleset(kind.ruleset)
        in_force = read_settings(game, usable_settings(game, rules_of(game.id) or {}))
        usual = game.gear("weapon", typed, in_force).get(key, 0)
    else:
        usual = fields.get(key, 0)
    return (
        {**fields, key: usual + plus} if isinstance(usual, int) and (plus > 0 or key != "magic") else fields
    )


def with_bonus(dice: str, bonus: int) -> str:
    try:
        parsed = Dice.parse(dice)
    except RipostaError:
        return dice
    return parsed._replace(bonus=parsed.bonus + bonus).text("pl" if "k" in dice.lower() else "en")


def alternatives(
    ruleset: str, holder: Steps, item: Json, text: str, lists: Sequence[str]
) -> Iterator[Choice]:
    """All else that an item may be, in these `lists` of the creature at `holder`."""
    for into in lists:
        if into not in LISTS:
            yield Choice(message("formats.note.text"), text[:200], (*holder, into))
            continue
        kind = Kind(ruleset, into)
        for fields in _ways(kind):
            yield Choice(kind.told(kind.unusual(fields)), {**item, **fields}, (*holder, into))


def _ways(kind: Kind) -> list[Json]:
    rules = vocabulary.game(kind.ruleset).get(kind.into, {})
    if not kind.decides:
        return [library_figures(entry) for entry in dict.fromkeys(rules.values())]
    values = kind.shape.child(kind.decides).choices.proper
    covers = dict.fromkeys(tuple(rule["covers"]) for rule in rules.values() if "covers" in rule)
    if not covers:
        return [{kind.decides: value} for value in values]
    return [
        {kind.decides: value, "covers": list(some)}
        for value in values
        for some in (*(() if value in ("shield", "aura") else covers), kind.default("covers"))
    ]
