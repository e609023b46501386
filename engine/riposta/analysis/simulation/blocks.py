"""Blocks of fights. A block's result depends on its number and the seed, never on what is remembered."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from riposta.analysis.budget import OverBudget
from riposta.analysis.simulation.bodies import Crowded
from riposta.analysis.simulation.pairs import Pairs
from riposta.analysis.simulation.steps import Steps
from riposta.analysis.simulation.tally import Tally
from riposta.analysis.simulation.walks import Walks
from riposta.core.state import Fight

# Laying out every state of a duel pays if there are at least this many fights for each.
_FIGHTS_PER_STATE = 2
_MOST_STATES = 20_000


def block_size(fight: Fight) -> int:
    return max(1, 1000 // len(fight.fighters) ** 2)


class Blocks:
    def __init__(self, fight: Fight, fights: int, seed: int) -> None:
        self._fights, self._seed, self._size = fights, seed, block_size(fight)
        self._steps = Steps(fight)
        self._quick: Walks | Pairs | None = None
        if len(fight.fighters) == 2:
            with suppress(OverBudget):
                self._quick = Walks(fight, min(fights // _FIGHTS_PER_STATE, _MOST_STATES))
        if not (self._quick or fight.setup.field):
            with suppress(Crowded):
                self._quick = Pairs(fight)

    def play(self, block: int) -> Tally:
        fights = min(self._size, self._fights - block * self._size)
        if self._quick:
            with suppress(Crowded):
                return self._quick.play(fights, self._dice(block))
        return self._steps.play(fights, self._dice(block))

    def _dice(self, block: int) -> Callable[[], float]:
        return Random(f"{self._seed}:{block}").random
