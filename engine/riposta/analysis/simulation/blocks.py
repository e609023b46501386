"""Blocks of fights. A block's result depends on its number and the seed, never on what is remembered."""

from contextlib import suppress
from random import Random

from riposta.analysis.budget import OverBudget
from riposta.analysis.simulation.bodies import Crowded
from riposta.analysis.simulation.pairs import Pairs
from riposta.analysis.simulation.steps import Steps
from riposta.analysis.simulation.tally import Ending, Tally
from riposta.analysis.simulation.walks import Walks
from riposta.core.state import Fight

# Laying out every state of a duel pays if there are at least this many fights for each.
_FIGHTS_PER_STATE = 2
_MOST_STATES = 20_000
_FIGHTS_PER_WAY = 2
_BATCH = 200


def block_size(fight: Fight) -> int:
    """Small enough that progress is heard often. Moving about a map is slow to work out."""
    return max(1, (500 if fight.setup.field else 1000) // len(fight.fighters) ** 2)


class Blocks:
    def __init__(self, fight: Fight, fights: int, seed: int) -> None:
        self._fights, self._seed, self._size = fights, seed, block_size(fight)
        self._tally, self._steps = Tally(), Steps(fight)
        self._uncounted: list[Ending] = []
        self._walks: Walks | None = None
        self._pairs: Pairs | None = None
        if len(fight.fighters) == 2:
            with suppress(OverBudget):
                self._walks = Walks(
                    fight, min(fights // _FIGHTS_PER_STATE, _MOST_STATES), fights // _FIGHTS_PER_WAY
                )
        if not (self._walks or fight.setup.field):
            with suppress(Crowded):
                self._pairs = Pairs(fight)

    def play(self, block: int) -> int:
        """Gives the number of fights played."""
        fights = min(self._size, self._fights - block * self._size)
        if self._walks:
            self._walks.play(fights, self._dice(block))
        else:
            self._uncounted += self._endings(fights, block)
            if len(self._uncounted) >= _BATCH:
                self._count()
        return fights

    def take(self) -> Tally:
        """All that was played since it was last taken."""
        self._count()
        taken, self._tally = self._tally, Tally()
        return self._walks.take() if self._walks else taken

    def _count(self) -> None:
        self._tally.add_each(self._uncounted)
        self._uncounted = []

    def _endings(self, fights: int, block: int) -> list[Ending]:
        if self._pairs:
            with suppress(Crowded):
                return self._pairs.play(fights, self._dice(block).random)
        return self._steps.play(fights, self._dice(block).random)

    def _dice(self, block: int) -> Random:
        return Random(f"{self._seed}:{block}")
