"""What a table may set: rulings, switches, and the figures and tables of the rules."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from riposta.core.dice import Dice
from riposta.core.errors import Problem, RipostaError, fault
from riposta.core.events import Json
from riposta.core.shapes import Column, Number, OneOf, Roll, Rows, Shape, Span, setting_name
from riposta.locales import Message, has_message, message

if TYPE_CHECKING:
    from riposta.core.ruleset import Ruleset

T = TypeVar("T")


class Setting(NamedTuple):
    """A choice among `values`, the first of which is the default; or else see `number`, `dice` and `table`.

    Its messages are `<area>.setting.<name>` and, but for on, off and numbers, that key with `.<value>`.
    It may have a `.hint` too, and stand with others under the heading `<area>.settings.<group>`.
    With any of the switches that it `needs` off, a switch is off too, and a figure is of no account.
    While a switch is off, each of its rules gives way to those that `instead` lists for it.
    So does a rule of another switch that `instead` names.
    """

    name: str
    values: tuple[str, ...]
    rules: tuple[str, ...]
    switch: bool = False
    needs: tuple[str, ...] = ()
    group: str = ""
    instead: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    figure: Number | Roll | Rows | None = None

    @classmethod
    def number(
        cls,
        name: str,
        default: float,
        lowest: float,
        highest: float,
        *rules: str,
        group: str = "",
        needs: tuple[str, ...] = (),
        signed: bool = False,
        step: float = 1,
    ) -> "Setting":
        shape = Number(lowest, highest, step, signed)
        return cls(name, (f"{default:g}",), rules, needs=needs, group=group, figure=shape)

    @classmethod
    def dice(
        cls,
        name: str,
        default: str,
        *rules: str,
        group: str = "",
        needs: tuple[str, ...] = (),
        number: Span | None = None,
        sides: Span | None = None,
        bonus: Span = (0, 0),
    ) -> "Setting":
        usual = Dice.parse(default)
        shape = Roll(number or (1, max(4, 2 * usual.number)), sides or (2, max(20, usual.sides)), bonus)
        return cls(name, (str(usual),), rules, needs=needs, group=group, figure=shape)

    @classmethod
    def table(
        cls,
        name: str,
        default: Iterable[Sequence[Any]],
        columns: Sequence[Column],
        *rules: str,
        group: str = "",
        needs: tuple[str, ...] = (),
        length: Span | None = None,
        keyed: bool = False,
    ) -> "Setting":
        """`default` has each row's cells in the order of `columns`. Without a `length`, theirs is fixed."""
        rows = tuple(dict(zip([column.name for column in columns], row, strict=True)) for row in default)
        shape = Rows(tuple(columns), rows, length or (len(rows), len(rows)), keyed)
        return cls(name, (_compact(shape.kept(rows)),), rules, needs=needs, group=group, figure=shape)

    @property
    def default(self) -> str:
        return self.values[0]

    @property
    def shape(self) -> Shape:
        return OneOf(self.values) if self.figure is None else self.figure

    def text_of(self, given: Any) -> str:
        """A value as it is kept. Raises `RipostaError`, with fields that go on from the setting's own."""
        shape = self.shape
        return _compact(shape.kept(shape.read(given))) if isinstance(shape, Rows) else str(shape.read(given))

    def json_of(self, text: str) -> Any:
        """A kept value as a rules file has it."""
        return json.loads(text) if isinstance(self.figure, Number | Rows) else text

    def number_in(self, settings: Mapping[str, str]) -> int:
        return int(settings[self.name])

    def real_in(self, settings: Mapping[str, str]) -> float:
        return float(settings[self.name])

    def dice_in(self, settings: Mapping[str, str]) -> Dice:
        return Dice.parse(settings[self.name])

    def rows_in(self, settings: Mapping[str, str]) -> tuple[Json, ...]:
        shape, text = cast("Rows", self.figure), settings[self.name]
        return shape.usual if text == self.default else shape.read(text)


def _compact(rows: list[Json]) -> str:
    return json.dumps(rows, separators=(",", ":"))


class InForce(dict[str, str]):
    """Every setting's value, never to be changed, and what has been worked out from them."""

    def __init__(self, values: Mapping[str, str]) -> None:
        super().__init__(values)
        self.worked: dict[object, Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return InForce, (dict(self),)


@lru_cache(maxsize=64)
def in_force(values: tuple[tuple[str, str], ...]) -> InForce:
    return InForce(dict(values))


def per_settings(work: Callable[[Mapping[str, str]], T]) -> Callable[[Mapping[str, str]], T]:
    """Makes `work` run once for each set of values in force; later calls cost one look-up."""

    def remembered(settings: Mapping[str, str]) -> T:
        kept = settings if type(settings) is InForce else in_force(tuple(settings.items()))
        if work not in kept.worked:
            kept.worked[work] = work(kept)
        return kept.worked[work]  # type: ignore[no-any-return]

    return remembered


def label_of(ruleset: "Ruleset[Any, Any]", name: str) -> Message | str:
    key = f"{ruleset.area}.setting.{name}"
    return message(key) if has_message(key) else name


def typed_settings(ruleset: "Ruleset[Any, Any]", chosen: Mapping[str, Any] | None) -> dict[str, str]:
    """The settings that were given, as they are kept. Each is checked by itself."""
    known = {setting.name: setting for setting in ruleset.settings}
    values, problems = {}, list[Problem]()
    for typed, given in (chosen or {}).items():
        name, field = setting_name(typed), f"settings.{str(typed)[:60]}"
        if name not in known:
            if len(problems) < 20:
                problems.append(_unknown(name, list(known), field))
            continue
        try:
            values[name] = known[name].text_of(given)
        except RipostaError as error:
            label = label_of(ruleset, name)
            problems += [
                fault("core.setting.named", field + problem.field, label=label, cause=problem.cause)
                for problem in error.problems
            ]
    if problems:
        raise RipostaError(*problems)
    return values


def _unknown(name: str, known: list[str], field: str) -> Problem:
    from difflib import get_close_matches

    holding = [other for other in known if len(name) > 2 and name in other]
    close = list(dict.fromkeys([*get_close_matches(name, known, 3, 0.7), *holding]))[:5]
    return fault("core.setting.close" if close else "core.setting.unknown", field, name=name, close=close)


def read_settings(ruleset: "Ruleset[Any, Any]", chosen: Mapping[str, Any] | None = None) -> Mapping[str, str]:
    """The value in force for every setting of the rule set."""
    given = typed_settings(ruleset, chosen)
    values = {setting.name: setting.values[0] for setting in ruleset.settings} | given
    for setting in ruleset.settings:
        if setting.figure is None and any(values[needed] == "off" for needed in setting.needs):
            values[setting.name] = "off"
    kept = in_force(tuple(values.items()))
    if given and ruleset not in kept.worked:
        if problems := list(ruleset.settings_problems(kept)):
            raise RipostaError(*problems)
        kept.worked[ruleset] = True
    return kept


def differing(ruleset: "Ruleset[Any, Any]", chosen: Mapping[str, Any] | None) -> dict[str, str]:
    """Those of the given settings that are not the author's, as they are kept, in the game's order."""
    given = typed_settings(ruleset, chosen)
    return {s.name: given[s.name] for s in ruleset.settings if given.get(s.name, s.default) != s.default}


def brief_settings(ruleset: "Ruleset[Any, Any]", values: Mapping[str, str]) -> dict[str, str]:
    """Every choice, and of the many figures only those that are not the author's."""
    shown = [s.name for s in ruleset.settings if s.figure is None or values[s.name] != s.default]
    return {name: values[name] for name in shown}


def usable_settings(ruleset: "Ruleset[Any, Any]", stored: Mapping[str, Any]) -> dict[str, str]:
    """`differing`, less what this release cannot use: a reader's stored settings never stop a page."""
    left = dict(stored)
    while left:
        try:
            read_settings(ruleset, left)
            break
        except RipostaError as error:
            blamed = {p.field.removeprefix("settings.").partition("[")[0] for p in error.problems}
            left = {name: left[name] for name in left.keys() - blamed} if blamed & left.keys() else {}
    return differing(ruleset, left)
