"""Plans: frozen descriptions of one roll, made before any die is cast.

A plan knows which dice it needs, how to read them, and which results differ. That one description
serves seeded dice, real dice and exact odds.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import ClassVar, Generic, NamedTuple, TypeVar

from riposta.core.dice import MAX_SIDES, Dice, sum_odds
from riposta.core.events import Json, Who
from riposta.core.modifiers import Modifier, total
from riposta.core.records import Record

T = TypeVar("T")


class Plan(Record, Generic[T]):
    """`who` rolls, `label` is the message key that names the roll, and `modifiers` are its parts."""

    who: Who
    label: str
    rule: str
    modifiers: tuple[Modifier, ...] = ()

    @property
    @abstractmethod
    def adjusted_as(self) -> str:
        """Which of the game master's modifiers join `modifiers`: those to a `test`, to a `sum`, or none."""

    @abstractmethod
    def missing(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The sides of each die still to be rolled after `faces`."""

    @abstractmethod
    def read(self, faces: Sequence[int]) -> T:
        """The outcome of a complete roll."""

    @abstractmethod
    def outcomes(self) -> Sequence[tuple[T, float]]:
        """Every outcome that differs, with its probability."""

    @abstractmethod
    def facts(self, faces: Sequence[int]) -> Json:
        """What the log keeps: a `type`, the dice's `sides` and, given faces, any `passed` or `total`."""

    def describe(self, faces: Sequence[int] = ()) -> Json:
        return {
            "who": self.who,
            "label": self.label,
            "modifiers": [list(modifier) for modifier in self.modifiers],
            "faces": list(faces),
            **self.facts(faces),
        }


class Verdict(NamedTuple):
    passed: bool
    critical: bool = False
    reading: str = ""


class Test(Plan[Verdict]):
    """A die that passes at or under the sum of its modifiers, the first of which is the stat.

    A game's subclass gives the die's `sides`.
    `reading` takes something more from a passed roll's number, such as where the blow lands.
    """

    __test__ = False  # not a pytest class
    adjusted_as = "test"
    sides: ClassVar[int]

    critical_pass_to: int = 0
    critical_fail_from: int = MAX_SIDES + 1
    reading: Callable[[int], str] | None = None

    @property
    def target(self) -> int:
        return total(self.modifiers)

    def missing(self, faces: Sequence[int]) -> tuple[int, ...]:
        return () if faces else (self.sides,)

    def read(self, faces: Sequence[int]) -> Verdict:
        return _verdict(faces[0], self.target, self.critical_pass_to, self.critical_fail_from, self.reading)

    def outcomes(self) -> Sequence[tuple[Verdict, float]]:
        return _verdicts(
            self.sides, self.target, self.critical_pass_to, self.critical_fail_from, self.reading
        )

    def facts(self, faces: Sequence[int]) -> Json:
        known: Json = {"type": "test", "sides": [self.sides], "target": self.target}
        if faces:
            known["passed"], known["critical"], _ = self.read(faces)
        return known


def _verdict(roll: int, target: int, best: int, worst: int, reading: Callable[[int], str] | None) -> Verdict:
    if roll <= target:
        return Verdict(True, roll <= best, reading(roll) if reading else "")
    return Verdict(False, roll >= worst)


@lru_cache(maxsize=2048)
def _verdicts(
    sides: int, target: int, best: int, worst: int, reading: Callable[[int], str] | None
) -> tuple[tuple[Verdict, float], ...]:
    rolls, counts = range(1, sides + 1), Counter[Verdict]()
    # With no reading, the verdict can change only at these rolls.
    steps = [roll for roll in sorted({1, best + 1, target + 1, worst}) if roll in rolls]
    for roll, following in pairwise([*(rolls if reading else steps), rolls.stop]):
        counts[_verdict(roll, target, best, worst, reading)] += following - roll
    return tuple([(verdict, count / sides) for verdict, count in counts.items()])


class Sum(Plan[int]):
    """Dice plus modifiers, never under `at_least`.

    Totals from `enough` up make no difference to the rules, so exact odds count them as one. An
    `open_ended` roll adds another die while the last one shows its top face, and needs `enough`.
    """

    adjusted_as = "sum"

    dice: tuple[Dice, ...] = ()
    at_least: int | None = None
    enough: int | None = None
    open_ended: bool = False

    @property
    def sides(self) -> tuple[int, ...]:
        return _sides(self.dice)

    @property
    def fixed(self) -> int:
        return total(self.modifiers) + _bonus(self.dice)

    def missing(self, faces: Sequence[int]) -> tuple[int, ...]:
        sides = self.sides
        if self.open_ended and len(faces) >= len(sides) and faces[-1] == sides[-1]:
            return sides[-1:]
        return sides[len(faces) :]

    def read(self, faces: Sequence[int]) -> int:
        result = sum(faces) + self.fixed
        return result if self.at_least is None else max(result, self.at_least)

    def outcomes(self) -> Sequence[tuple[int, float]]:
        return _totals(self.dice, total(self.modifiers), self.at_least, self.enough, self.open_ended)

    def facts(self, faces: Sequence[int]) -> Json:
        sides = self.sides
        known: Json = {
            "type": "sum",
            "sides": [*sides, *sides[-1:] * (len(faces) - len(sides))],
            "dice": [list(dice) for dice in self.dice],
        }
        if faces:
            known["total"] = self.read(faces)
        return known


def _sides(dice: tuple[Dice, ...]) -> tuple[int, ...]:
    return tuple([each.sides for each in dice for _ in range(each.number)])


def _bonus(dice: tuple[Dice, ...]) -> int:
    return sum([each.bonus for each in dice])


@lru_cache(maxsize=4096)
def _totals(
    dice: tuple[Dice, ...], modifier: int, at_least: int | None, enough: int | None, open_ended: bool
) -> tuple[tuple[int, float], ...]:
    sides, fixed = _sides(dice), modifier + _bonus(dice)
    sums: Sequence[tuple[int, float]] = sum_odds(sides)
    if open_ended:
        if enough is None:
            raise ValueError("an open-ended roll must say where it stops mattering")
        last = _open_die(sides[-1], enough - fixed)
        sums = [(rest + die, p * q) for rest, p in sum_odds(sides[:-1]) for die, q in last]
    odds: dict[int, float] = {}
    for rolled, probability in sums:
        result = rolled + fixed
        if enough is not None and result > enough:
            result = enough
        if at_least is not None and result < at_least:
            result = at_least
        odds[result] = odds.get(result, 0.0) + probability
    return tuple(odds.items())


def _open_die(sides: int, enough: int) -> list[tuple[int, float]]:
    odds: list[tuple[int, float]] = []
    so_far, chance = 0, 1.0
    while so_far < enough:
        chance /= sides
        odds += [(so_far + face, chance) for face in range(1, sides)]
        so_far += sides
    return [*odds, (so_far, chance)]


class Chart(Plan[T]):
    """One die read on a chart. Each row is its highest roll and its result; the last gives the die."""

    adjusted_as = ""

    rows: tuple[tuple[int, T], ...] = ()

    def missing(self, faces: Sequence[int]) -> tuple[int, ...]:
        return () if faces else (self.rows[-1][0],)

    def read(self, faces: Sequence[int]) -> T:
        return next(result for highest, result in self.rows if faces[0] <= highest)

    def outcomes(self) -> Sequence[tuple[T, float]]:
        odds: dict[T, float] = {}
        below = 0
        for highest, result in self.rows:
            odds[result] = odds.get(result, 0.0) + (highest - below) / self.rows[-1][0]
            below = highest
        return tuple(odds.items())

    def facts(self, faces: Sequence[int]) -> Json:
        return {"type": "chart", "sides": [self.rows[-1][0]]}
