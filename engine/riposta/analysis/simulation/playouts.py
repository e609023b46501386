"""Fights played straight by the rules, with nothing traced.

They share every turn that begins at the very same moment, and what is asked `by_layout`.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from operator import attrgetter, itemgetter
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

Ways = Sequence[tuple[Any, float]]

_NUMBER = itemgetter(1)
# Past this many turns times fighters, a simulation forgets all and learns again.
_MEMORY_LIMIT = 150_000
# Layouts times fighters have a limit of their own, as one large fight may pass it.
_MOST_PLACES = 40_000
# After so many turns in a row that no fight had before, the rest of a fight is not worth keeping.
_MOST_NEW_TURNS = 6


class _Layout(NamedTuple):
    """Each fighter's fields that a question `by_layout` may read, the answers so far, and any end."""

    fighters: tuple[Any, ...]
    answers: dict[Any, Any]
    end: End | None


class _Playout(GuardedPlay):
    """A fight that goes on by its tactics, and knows its `layout`."""

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        setup = fight.setup
        self._tactics = [setup.ruleset.tactics[entrant.tactic] for entrant in setup.entrants]
        laid_out = ("spot", "out", *setup.ruleset.layout)
        self._laying_out, self._laid_out = {"place", *laid_out}, attrgetter(*laid_out)
        self._layouts: dict[tuple[Any, ...], _Layout] = {}
        self._lay_out(tuple(map(self._laid_out, fight.fighters)), None, may_end=True)

    def update(self, who: Who, **changes: Any) -> None:
        fighter = self.fighters[who] = changed(self.fighters[who], changes)
        if not self._laying_out.isdisjoint(changes):
            before, _, end = self.layout
            if (now := self._laid_out(fighter)) != before[who]:
                self._lay_out((*before[:who], now, *before[who + 1 :]), end, "out" in changes)

    def mark(self, key: str, who: Who) -> None:
        pass

    def play_on(self) -> Ways:
        """`settle` with the tactics' choices, up to dice, whose outcomes it gives, or to the turn's end."""
        agenda = self.agenda
        while agenda:
            step: Any = agenda[-1]
            if isinstance(step, Auto):
                agenda.pop().run(self)  # type: ignore[attr-defined]
            elif isinstance(step, Roll):
                return (plan_of(self, step) if self.adjustments else step.plan(self)).outcomes()
            elif self.fighters[step.who].out:
                agenda.pop()
            elif self.layout.end:
                agenda.clear()
            else:
                action = self._tactics[step.who](self, step)
                agenda.pop().apply(self, action)  # type: ignore[attr-defined]
        self.acting = None
        return ()

    def resolve(self, outcome: Any) -> None:
        roll: Any = self.agenda[-1]
        if self.adjustments:
            apply_roll(self, roll, plan_of(self, roll), Answer(outcome))
        else:
            self.agenda.pop()
            roll.apply(self, outcome)

    def save(self) -> tuple[Any, ...]:
        lists = (self.fighters[:], self.agenda[:])
        return (*lists, self.layout, self.waiting, self.acting, self.adjustments, self.started)

    def restore(self, saved: tuple[Any, ...]) -> None:
        self.fighters[:], self.agenda[:], self.layout, *rest = saved
        self.waiting, self.acting, self.adjustments, self.started = rest
        self.answers = self.layout.answers

    def _lay_out(self, fighters: tuple[Any, ...], end: End | None, may_end: bool) -> None:
        layout = self._layouts.get(fighters)
        if layout is None:
            if len(self._layouts) * len(fighters) > _MOST_PLACES:
                self._layouts.clear()
            layout = self._layouts[fighters] = _Layout(fighters, {}, ending(self) if may_end else end)
        self.layout, self.answers = layout, layout.answers


class _Moment:
    """A fight that waits for dice, which may go these `ways`; or with none, one between turns.

    What follows is kept in `after`, by outcome.
    """

    __slots__ = ("after", "is_over", "opens_round", "saved", "ways")

    def __init__(self, play: _Playout, ways: Ways) -> None:
        self.saved, self.ways = play.save(), ways
        self.is_over, self.opens_round = not ways and play.layout.end, not (ways or play.waiting)
        self.after: dict[Any, _Moment] = {}


class Playouts:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._forget()

    def _forget(self) -> None:
        self._play, self._turns_played = _Playout(self._fight), 0
        self._first: _Moment | None = None
        self._between_turns: dict[tuple[Any, ...], _Moment] = {}
        # Equal fighters have one number, and these were the last to be given theirs.
        self._numbers: dict[tuple[Any, ...], int] = {}
        self._numbered: list[tuple[Any, int]] = [(None, 0)] * len(self._fight.fighters)

    def playing(self, fights: int, random: Callable[[], float]) -> Iterator[Ending | None]:
        """Each fight's ending; and None as a pause, after each turn that the rules had to play."""
        fight = self._fight
        for _ in range(fights):
            if self._turns_played * len(fight.fighters) > _MEMORY_LIMIT:
                self._forget()
            play = self._play
            rounds = yield from self._shared_turns(random)
            while not play.layout.end and (rounds := rounds + (not play.waiting)) <= ROUND_LIMIT:
                open_next(play)
                while ways := play.play_on():
                    play.resolve(_picked(ways, random()))
                self._turns_played += 1
                yield None
            end, healths = play.layout.end, [health_of(fight.setup, fighter) for fighter in play.fighters]
            yield (end.winner, rounds, healths) if end else (None, None, healths)

    def _shared_turns(self, random: Callable[[], float]) -> Generator[None, None, int]:
        """Follows and adds to what other fights did. Leaves the play between turns, and gives the round."""
        play, rounds, new_turns = self._play, self._fight.round, 0
        moment = self._first = self._first or self._next_moment()
        at_hand = None
        while not moment.is_over and new_turns < _MOST_NEW_TURNS:
            if moment.opens_round and (rounds := rounds + 1) > ROUND_LIMIT:
                break
            outcome = _picked(moment.ways, random()) if moment.ways else None
            if outcome not in moment.after:
                if moment is not at_hand:
                    play.restore(moment.saved)
                if moment.ways:
                    play.resolve(outcome)
                else:
                    open_next(play)
                at_hand = moment.after[outcome] = self._next_moment()
                if not at_hand.ways:
                    new_turns = 0 if at_hand.after else new_turns + 1
                    self._turns_played += 1
                    yield None
            moment = moment.after[outcome]
        play.restore(moment.saved)
        return rounds

    def _next_moment(self) -> _Moment:
        play = self._play
        if ways := play.play_on():
            return _Moment(play, ways)
        numbered, numbers = self._numbered, self._numbers
        for who, fighter in enumerate(play.fighters):
            if numbered[who][0] is not fighter:
                numbered[who] = fighter, numbers.setdefault(tuple(vars(fighter).values()), len(numbers))
        key = (play.waiting, play.adjustments, play.started, *map(_NUMBER, numbered))
        return self._between_turns.get(key) or self._between_turns.setdefault(key, _Moment(play, ()))


def _picked(ways: Ways, drawn: float) -> Any:
    for outcome, chance in ways:  # noqa: B007
        drawn -= chance
        if drawn < 0.0:
            break
    return outcome
