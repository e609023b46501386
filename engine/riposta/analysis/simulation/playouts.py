"""Fights that seldom repeat, played straight by the rules. They share their likely openings and geometry."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from riposta.analysis.perils import healths_of
from riposta.analysis.simulation.tally import Ending
from riposta.core.chance import Answer
from riposta.core.events import Who
from riposta.core.log import ROUND_LIMIT
from riposta.core.machine import apply_roll, ending, open_next, plan_of
from riposta.core.play import changed
from riposta.core.state import Fight
from riposta.core.steps import Auto, Roll
from riposta.core.tracking import GuardedPlay

Dice = Callable[[], float]
Ways = Sequence[tuple[Any, float]]
Layouts = dict[tuple[Any, ...], dict[Any, Any]]

# An opening is kept while it has at least this chance, so their number has a bound.
_LIKELY = 1 / 1000
# Past this many fighters' places in all the layouts, they are forgotten and learned again.
_MOST_PLACES = 50_000


class _Playout(GuardedPlay):
    """One fight, for whose every layout `layouts` has the answers."""

    def __init__(self, fight: Fight, layouts: Layouts) -> None:
        super().__init__(fight)
        names = ("spot", "out", *fight.setup.ruleset.layout)
        self._laying, self._laid = {"place", *names}, attrgetter(*names)
        self._layouts, self._layout = layouts, [*map(self._laid, fight.fighters)]
        self.answers = layouts.setdefault(tuple(self._layout), {})
        self._tactics = [fight.setup.ruleset.tactics[entrant.tactic] for entrant in fight.setup.entrants]
        self.rounds, self.end = fight.round, ending(self)

    def update(self, who: Who, **changes: Any) -> None:
        fighter = self.fighters[who] = changed(self.fighters[who], changes)
        if not self._laying.isdisjoint(changes) and (laid := self._laid(fighter)) != self._layout[who]:
            self._layout[who] = laid
            self.answers = self._layouts.setdefault(tuple(self._layout), {})
            if "out" in changes:
                self.end = ending(self)

    def mark(self, key: str, who: Who) -> None:
        pass

    def count_round(self) -> None:
        self.rounds += 1

    def run(self, random: Dice | None, choices: int = -1) -> bool:
        """`settle` and `pending` in one loop. Without dice it stops at a roll, and gives whether it is over.

        It also stops after so many `choices`.
        """
        agenda = self.agenda
        while True:
            if not agenda:
                self.acting = None
                if self.end:
                    return True
                open_next(self)
                if self.rounds > ROUND_LIMIT:
                    return True
                continue
            step: Any = agenda[-1]
            if isinstance(step, Auto):
                agenda.pop()
                step.run(self)
            elif isinstance(step, Roll):
                if not random:
                    return False
                if self.adjustments:
                    self.resolve(_picked(plan_of(self, step).outcomes(), random())[0])
                else:
                    outcome, _ = _picked(step.plan(self).outcomes(), random())
                    agenda.pop()
                    step.apply(self, outcome)
            elif self.fighters[step.who].out:
                agenda.pop()
            elif self.end:
                return True
            elif choices:
                choices -= 1
                action = self._tactics[step.who](self, step)
                agenda.pop()
                step.apply(self, action)
            else:
                return False

    def resolve(self, outcome: Any) -> None:
        step: Any = self.agenda[-1]
        apply_roll(self, step, plan_of(self, step), Answer(outcome))

    def ending(self) -> Ending:
        healths = healths_of(self.moment())
        return (self.end.winner, self.rounds, healths) if self.end else (None, None, healths)


class _Opening(NamedTuple):
    """A moment that waits for dice, which may go these `ways`; and by outcome, the next such moment."""

    fight: Fight
    chance: float
    ways: Ways
    after: dict[Any, "_Opening"]


class Playouts:
    def __init__(self, fight: Fight) -> None:
        self._layouts: Layouts = {}
        self._start = _Opening(fight, 1.0, (), {})

    def playing(self, fights: int, random: Dice, choices: int = -1) -> Iterator[Ending | None]:
        """Each fight's ending; and None as a pause, whenever tactics have made so many `choices`."""
        for _ in range(fights):
            if len(self._layouts) * len(self._start.fight.fighters) > _MOST_PLACES:
                self._layouts.clear()
            opening, outcome, chance = self._start, None, 1.0
            while True:
                while outcome in opening.after:
                    opening = opening.after[outcome]
                    outcome, chance = _picked(opening.ways, random())
                play, chance = _Playout(opening.fight, self._layouts), chance * opening.chance
                if opening.ways:
                    play.resolve(outcome)
                if chance < _LIKELY:
                    break
                while not (is_over := play.run(None, choices)) and not isinstance(play.agenda[-1], Roll):
                    yield None
                if is_over:
                    break
                ways = plan_of(play, play.agenda[-1]).outcomes()
                opening.after[outcome] = _Opening(play.moment(play.rounds), chance, ways, {})
            while not (play.rounds > ROUND_LIMIT or play.run(random, choices)):
                yield None
            yield play.ending()


def _picked(ways: Ways, drawn: float) -> tuple[Any, float]:
    bound = 0.0
    for way in ways:
        bound += way[1]
        if drawn < bound:
            return way
    return next(way for way in reversed(ways) if way[1])
