"""Counts of how fights ended. Its size does not grow with their number."""

from collections import Counter
from collections.abc import Iterable
from itertools import count, repeat

from riposta.analysis.odds import Fate, Odds
from riposta.core.events import Who
from riposta.core.state import Setup

# The winner, the rounds begun (None for a fight that would not end), and each fighter's `out` and wounds.
Ending = tuple[str | None, int | None, list[tuple[str, int]]]


class Tally:
    def __init__(self) -> None:
        self.fights = 0
        self.endings: Counter[tuple[str | None, int | None]] = Counter()
        self.fates: Counter[tuple[Who, str | None, tuple[str, int]]] = Counter()

    def add(
        self, winner: str | None, rounds: int | None, standings: Iterable[tuple[str, int]], times: int = 1
    ) -> None:
        """Count an `Ending`."""
        self.fights += times
        self.endings[winner, rounds] += times
        fates = zip(count(), repeat(winner), standings)
        self.fates.update(fates if times == 1 else dict.fromkeys(fates, times))

    def merge(self, other: "Tally") -> None:
        self.fights += other.fights
        self.endings.update(other.endings)
        self.fates.update(other.fates)

    def odds(self, setup: Setup, seed: int) -> Odds:
        wins, lengths = Counter[str | None](), Counter[int]()
        for (winner, rounds), times in self.endings.items():
            wins[winner] += times
            if rounds is not None:
                lengths[rounds] += times
        fates: list[dict[Fate, float]] = [{} for _ in setup.entrants]
        for (who, winner, standing), times in sorted(self.fates.items(), key=repr):
            fates[who][Fate(winner, *standing)] = times / self.fights
        all_ended = lengths.total() == self.fights
        return Odds(
            sides=tuple(setup.sides),
            wins=tuple(wins[side] / self.fights for side in setup.sides),
            draw=wins[None] / self.fights,
            rounds=sum(rounds * n for rounds, n in lengths.items()) / self.fights if all_ended else None,
            lengths={rounds: times / self.fights for rounds, times in sorted(lengths.items())},
            fates=tuple(fates),
            fights=self.fights,
            seed=seed,
        )
