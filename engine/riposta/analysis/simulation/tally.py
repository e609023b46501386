"""Counts of how fights ended. Its size does not grow with their number."""

from collections import Counter
from collections.abc import Iterable

from riposta.analysis.odds import Fate, Odds
from riposta.core.events import Who
from riposta.core.state import Setup


class Tally:
    """`endings` counts by winner and rounds, which are None for a fight that would not end."""

    def __init__(self) -> None:
        self.fights = 0
        self.endings: Counter[tuple[str | None, int | None]] = Counter()
        self.fates: Counter[tuple[Who, str | None, tuple[str, int]]] = Counter()

    def add(
        self, winner: str | None, rounds: int | None, standings: Iterable[tuple[str, int]], times: int = 1
    ) -> None:
        """`standings` are each fighter's `out` and wounds left."""
        self.fights += times
        self.endings[winner, rounds] += times
        for who, standing in enumerate(standings):
            self.fates[who, winner, standing] += times

    def merge(self, other: "Tally") -> None:
        self.fights += other.fights
        self.endings.update(other.endings)
        self.fates.update(other.fates)

    def odds(self, setup: Setup, seed: int) -> Odds:
        wins, lengths = Counter[str | None](), Counter[int]()
        for (winner, rounds), count in self.endings.items():
            wins[winner] += count
            if rounds is not None:
                lengths[rounds] += count
        fates: list[dict[Fate, float]] = [{} for _ in setup.entrants]
        for (who, winner, standing), count in sorted(self.fates.items(), key=repr):
            fates[who][Fate(winner, *standing)] = count / self.fights
        all_ended = lengths.total() == self.fights
        return Odds(
            sides=tuple(setup.sides),
            wins=tuple(wins[side] / self.fights for side in setup.sides),
            draw=wins[None] / self.fights,
            rounds=sum(rounds * n for rounds, n in lengths.items()) / self.fights if all_ended else None,
            lengths={rounds: count / self.fights for rounds, count in sorted(lengths.items())},
            fates=tuple(fates),
            fights=self.fights,
            seed=seed,
        )
