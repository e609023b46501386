"""Fights played straight by the rules, with nothing traced.

They share every turn that begins at the very same moment, and what is asked `by_layout`.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from riposta.analysis.perils import health_of
from riposta.analysis.simulation.tally import Ending
from riposta.core.chance import Answer
from riposta.core.events import Who
from riposta.core.log import ROUND_LIMIT
from riposta.core.machine import apply_roll, ending, open_next, plan_of
from riposta.core.play import changed
from riposta.core.state import End, Fight
from riposta.core.steps import Auto, Roll
from riposta.core.tracking import GuardedPlay

# Past this many moments times fighters, a simulation forgets them all and learns again.
_MEMORY_LIMIT = 400_000


class _Layout(NamedTuple):
    """Each fighter's fields that a question `by_layout` may read, the answers so far, and the end if it is."""

    fighters: tuple[Any, ...]
    answers: dict[Any, Any]
    end: End | None


class _Moment:
    """A fight that waits for dice, which may go these `ways`; or with none, one between turns or at its `end`.

    What follows is kept in `after` by outcome.
    """

    __slots__ = ("after", "end", "opens_round", "state", "ways")

    def __init__(self, play: "_Playout", ways: Sequence[tuple[Any, float]] = ()) -> None:
        self.state = (
            *(play.fighters[:], play.numbers[:], play.agenda[:], play.layout),
            *(play.waiting, play.acting, play.adjustments, play.started),
        )
        self.ways, self.end = ways, None if ways else play.layout.end
        self.opens_round = not (ways or play.waiting or self.end)
        self.after: dict[Any, _Moment] = {}


class _Playout(GuardedPlay):
    """`numbers` has the same number for equal fighters, and 0 for one who has changed in this turn."""

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        setup = fight.setup
        self._tactics = [setup.ruleset.tactics[entrant.tactic] for entrant in setup.entrants]
        laid_out = ("spot", "out", *setup.ruleset.layout)
        self._laying_out, self._laid_out = {"place", *laid_out}, attrgetter(*laid_out)
        self._layouts: dict[tuple[Any, ...], _Layout] = {}
        self._lay_out(tuple(map(self._laid_out, fight.fighters)), None, may_end=True)
        self.numbers, self.size = [0] * len(fight.fighters), 0
        self._numbered: dict[tuple[Any, ...], int] = {}
        self._between_turns: dict[tuple[Any, ...], _Moment] = {}
        self._now: _Moment | None = None
        self.first = self._play_on()

    def update(self, who: Who, **changes: Any) -> None:
        fighter = self.fighters[who] = changed(self.fighters[who], changes)
        self.numbers[who] = 0
        if not self._laying_out.isdisjoint(changes):
            before, _, end = self.layout
            if (now := self._laid_out(fighter)) != before[who]:
                self._lay_out((*before[:who], now, *before[who + 1 :]), end, "out" in changes)

    def mark(self, key: str, who: Who) -> None:
        pass

    def learn(self, moment: _Moment, outcome: Any) -> _Moment:
        if moment is not self._now:
            self.fighters[:], self.numbers[:], self.agenda[:], self.layout, *rest = moment.state
            self.waiting, self.acting, self.adjustments, self.started = rest
            self.answers = self.layout.answers
        if not moment.ways:
            open_next(self)
        elif self.adjustments:
            roll: Any = self.agenda[-1]
            apply_roll(self, roll, plan_of(self, roll), Answer(outcome))
        else:
            self.agenda.pop().apply(self, outcome)  # type: ignore[attr-defined]
        self.size += 1
        following = moment.after[outcome] = self._play_on()
        return following

    def _lay_out(self, fighters: tuple[Any, ...], end: End | None, may_end: bool) -> None:
        layout = self._layouts.get(fighters)
        if layout is None:
            layout = self._layouts[fighters] = _Layout(fighters, {}, ending(self) if may_end else end)
        self.layout, self.answers = layout, layout.answers

    def _play_on(self) -> _Moment:
        """`settle` with the tactics' choices, as far as the next dice or the turn's end."""
        agenda = self.agenda
        while agenda:
            step: Any = agenda[-1]
            if isinstance(step, Auto):
                agenda.pop()
                step.run(self)
            elif isinstance(step, Roll):
                self._now = _Moment(self, plan_of(self, step).outcomes())
                return self._now
            elif self.fighters[step.who].out:
                agenda.pop()
            elif self.layout.end:
                agenda.clear()
            else:
                action = self._tactics[step.who](self, step)
                agenda.pop()
                step.apply(self, action)
        self.acting = None
        return self._turn_ended()

    def _turn_ended(self) -> _Moment:
        numbers, numbered = self.numbers, self._numbered
        while 0 in numbers:
            who = numbers.index(0)
            numbers[who] = numbered.setdefault(tuple(self.fighters[who].__dict__.values()), len(numbered) + 1)
        key = (self.waiting, self.adjustments, self.started, *numbers)
        self._now = self._between_turns.get(key) or self._between_turns.setdefault(key, _Moment(self))
        return self._now


class Playouts:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._play: _Playout | None = None

    def playing(self, fights: int, random: Callable[[], float], lessons: int = -1) -> Iterator[Ending | None]:
        """Each fight's ending; and None as a pause, whenever it has had to run the rules `lessons` times."""
        fight, left = self._fight, lessons
        for _ in range(fights):
            if not self._play or self._play.size * len(fight.fighters) > _MEMORY_LIMIT:
                self._play = _Playout(fight)
            moment, rounds = self._play.first, fight.round
            while not moment.end:
                outcome = None
                if moment.ways:
                    drawn = random()
                    for outcome, chance in moment.ways:  # noqa: B007
                        drawn -= chance
                        if drawn < 0.0:
                            break
                elif moment.opens_round and (rounds := rounds + 1) > ROUND_LIMIT:
                    break
                if following := moment.after.get(outcome):
                    moment = following
                    continue
                if not left:
                    left = lessons
                    yield None
                moment, left = self._play.learn(moment, outcome), left - 1
            healths = [health_of(fight.setup, fighter) for fighter in moment.state[0]]
            yield (moment.end.winner, rounds, healths) if moment.end else (None, None, healths)
