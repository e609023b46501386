"""Dice as people write them, and the exact spread of their sums."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from riposta.core.errors import bad_input

MAX_DICE = 100
MAX_SIDES = 100
MAX_BONUS = 1000

_NOTATION = re.compile(r"\s*([0-9]{0,9})\s*[kd]\s*([0-9]{1,9}|%)\s*(?:([-+−–])\s*([0-9]{1,9})\s*)?", re.I)


class Dice(NamedTuple):
    """Some dice of one kind, plus a fixed number."""

    number: int
    sides: int
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """Read `4k6`, `4d6`, `4K6+2`, `k100`, `d%` or `2k10 - 1`."""
        found = _NOTATION.fullmatch(text)
        if not found:
            raise bad_input("core.error.dice", text=text[:40])
        number, sides, sign, bonus = found.groups()
        dice = cls(
            int(number or 1),
            100 if sides == "%" else int(sides),
            int(bonus or 0) * (1 if sign == "+" else -1),
        )
        if not (1 <= dice.number <= MAX_DICE and 2 <= dice.sides <= MAX_SIDES) or abs(dice.bonus) > MAX_BONUS:
            raise bad_input(
                "core.error.dice_size", text=text, dice=MAX_DICE, sides=MAX_SIDES, bonus=MAX_BONUS
            )
        return dice

    @property
    def lowest(self) -> int:
        return self.number + self.bonus

    @property
    def highest(self) -> int:
        return self.number * self.sides + self.bonus

    def text(self, lang: str = "en") -> str:
        """`4d6+2`, or `4k6+2` in Polish."""
        letter = "k" if lang == "pl" else "d"
        return f"{self.number}{letter}{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def __str__(self) -> str:
        return self.text()


@lru_cache(maxsize=256)
def sum_odds(sides: tuple[int, ...]) -> tuple[tuple[int, float], ...]:
    """Every sum of dice with these sides, lowest first, with its probability."""
    ways = [1]
    for die in sides:
        running = [0] * die + list(accumulate(ways + [0] * (die - 1)))
        ways = [running[i + die] - running[i] for i in range(len(ways) + die - 1)]
    everything = sum(ways)
    return tuple((total, count / everything) for total, count in enumerate(ways, len(sides)))
