"""Blocks of fights. A block's result depends on its number and the seed, never on what is remembered."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import prod
from random import Random
from typing import NamedTuple

from riposta.analysis.perils import healths_of, perils_of
from riposta.analysis.simulation.pair_turns import BeyondPair
from riposta.analysis.simulation.pairs import Pairs
from riposta.analysis.simulation.playouts import Playouts
from riposta.analysis.simulation.steps import Steps
from riposta.analysis.simulation.tally import Ending, Tally
from riposta.analysis.simulation.walks import Walks
from riposta.analysis.work import OverBudget
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.core.state import End, Fight

# Laying out every state of a duel pays if there are at least this many fights for each.
_FIGHTS_PER_STATE = 2
_MOST_STATES = 20_000
_FIGHTS_PER_WAY = 2
# Past this many pairs of wounds, a turn between two is too seldom met again to be worth working out whole.
_MOST_PAIRINGS = 20_000
_BATCH = 200
_MOST_TRACED = 4


def block_size(fight: Fight) -> int:
    """Small enough that progress is heard often. Moving about a map is slow to work out."""
    return max(1, (500 if fight.setup.field else 1000) // len(fight.fighters) ** 2)


def _seldom_repeats(fight: Fight) -> bool:
    """In a crowd, a tactic that weighs reads nearly everything, and noting that costs more than it saves."""
    weighs = any(entrant.tactic != "plain" for entrant in fight.setup.entrants)
    return weighs and len(fight.fighters) > _MOST_TRACED


class Run(NamedTuple):
    fights: int
    seed: int
    in_full: bool = False


class Blocks:
    def __init__(self, fight: Fight, run: Run) -> None:
        self._fight, self._run, self._size = fight, run, block_size(fight)
        self._tally, self._perils = Tally(), perils_of(fight)
        self._general = Playouts(fight) if _seldom_repeats(fight) else Steps(fight)
        self._uncounted: list[Ending] = []
        self._walks: Walks | None = None
        self._pairs: Pairs | None = None
        if len(fight.fighters) == 2 and not run.in_full:
            states = min(run.fights // _FIGHTS_PER_STATE, _MOST_STATES)
            with suppress(OverBudget):
                self._walks = Walks(fight, states, run.fights // _FIGHTS_PER_WAY)
        pairings = prod(sorted(fighter.wounds for fighter in fight.fighters)[-2:])
        if not (self._walks or fight.setup.field) and pairings <= _MOST_PAIRINGS:
            with suppress(BeyondPair):
                self._pairs = Pairs(fight)

    def play(self, block: int) -> int:
        """Gives the number of fights played."""
        return sum(self.playing(block))

    def playing(self, block: int, pausing: bool = False) -> Iterator[int]:
        """If `pausing`, slow fights come one by one, with a 0 now and then in the middle of each."""
        fights, seed = min(self._size, self._run.fights - block * self._size), f"{self._run.seed}:{block}"
        if self._walks:
            self._walks.play(fights, Random(seed))
            yield fights
            return
        for endings in self._endings(fights, seed, pausing):
            self._uncounted += endings
            if len(self._uncounted) >= _BATCH:
                self._count()
            yield len(endings)

    def take(self) -> Tally:
        """All that was played since it was last taken."""
        self._count()
        taken, self._tally = self._tally, Tally()
        return self._walks.take() if self._walks else taken

    def _count(self) -> None:
        self._tally.add_each(self._perils, self._uncounted)
        self._uncounted = []

    def _endings(self, fights: int, seed: str, pausing: bool) -> Iterable[list[Ending]]:
        slow: Iterator[Ending | None]
        if self._run.in_full:
            slow = (_played(self._fight, Seeded(f"{seed}:{number}")) for number in range(fights))
        else:
            if self._pairs:
                with suppress(BeyondPair):
                    return [self._pairs.play(fights, Random(seed).random)]
            slow = self._general.playing(fights, Random(seed).random)
        return ([ending] if ending else [] for ending in slow) if pausing else [list(filter(None, slow))]


def _played(fight: Fight, dice: Seeded) -> Ending:
    log = Log(fight)
    log.play(dice)
    end, left = log.question(), healths_of(log.fight)
    return (end.winner, log.fight.round, left) if isinstance(end, End) else (None, None, left)
