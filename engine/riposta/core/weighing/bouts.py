"""The moments of a bout, each worked out by the rules when it is first needed."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from riposta.core.events import Who
from riposta.core.lazy import lazy
from riposta.core.machine import finish_steps
from riposta.core.plans import Plan, Sum, Test, Verdict
from riposta.core.play import AnyPlay, Play, View, changed
from riposta.core.state import Fight, Setup
from riposta.core.steps import Action, Auto, Choice, Roll, Step

if TYPE_CHECKING:
    from riposta.core.weighing.sparring import Sparring

ME, FOE = 0, 1
_PASSED, _FAILED = Verdict(True), Verdict(False)

# The values of those of a fighter's fields that a bout keeps.
Footing = tuple[Any, ...]
Footings = tuple[Footing, ...]


class Harm(NamedTuple):
    """What a blow may take from `who`: amounts with their chances, on one of the game's gauges.

    Any amount but nothing also has the chance `knockout` of ending the bout.
    """

    who: Who
    amounts: tuple[tuple[int, float], ...]
    gauge: int = 0
    knockout: float = 0.0


class Moment:
    pass


Ways = tuple[tuple[Moment, float], ...]
WON, LOST = Moment(), Moment()


class Hurt(Moment):
    def __init__(self, harm: Harm, after: Ways) -> None:
        self.harm, self.after = harm, after
        # By its victim's life, the share of it that the harm takes.
        self.shares: dict[Hashable, float] = {}


class Decision(Moment):
    """A choice of the first fighter's."""

    def __init__(self, bout: Bout, footings: Footings, agenda: tuple[Step, ...]) -> None:
        self.bout, self.footings, self.agenda = bout, footings, agenda

    @lazy
    def usual(self) -> Ways:
        """What the first legal option leads to."""
        return next((self._after(action) for action in self._legal()), ())

    @lazy
    def actions(self) -> list[Action]:
        return list(dict.fromkeys(self._legal()))

    @lazy
    def options(self) -> dict[Action, Ways]:
        return {action: self._after(action) if n else self.usual for n, action in enumerate(self.actions)}

    def _legal(self) -> Iterator[Action]:
        view, choice = self.bout.play(self.footings, self.agenda), cast("Choice", self.agenda[-1])
        weighed = self.bout.sparring.options(view, choice, self.bout.scene)
        return (action for action in weighed if not choice.refusal(view, action))

    def _after(self, action: Action) -> Ways:
        play = self.bout.play(self.footings, self.agenda[:-1])
        cast("Choice", self.agenda[-1]).apply(play, action)
        return self.bout.sequel(play)


class Pause(Moment):
    """Between turns."""

    def __init__(self, bout: Bout, footings: Footings) -> None:
        self.bout, self.footings = bout, footings
        self._next: dict[Who | None, Ways] = {}

    def next(self, who: Who | None) -> Ways:
        """That fighter's turn, or with None the opening of a round."""
        if who not in self._next:
            game = self.bout.setup.ruleset
            step = game.start_round(first=False) if who is None else game.start_turn(who)
            self._next[who] = self.bout.follow(self.bout.play(self.footings, (step,)))
        return self._next[who]


class Opened(Moment):
    """A round whose order is known."""

    def __init__(self, pause: Pause, order: tuple[Who, ...]) -> None:
        self.pause, self.order = pause, order


class Bout:
    """The first two fighters of `setup` spar; any others are their mounts."""

    def __init__(self, sparring: Sparring[Any], setup: Setup, scene: Hashable) -> None:
        self.sparring, self.setup, self.scene = sparring, setup, scene
        self._cast = range(len(setup.entrants))
        self._fresh = [setup.ruleset.fresh(entrant.creature) for entrant in setup.entrants]
        self._fights: dict[Footings, Fight] = {}
        self._moments: dict[Hashable, Any] = {}
        self._sequels: dict[Hashable, Ways] = {}
        self.fresh = sparring.footings(View(Fight(setup, tuple(self._fresh))), self._cast, self.scene)

    def decision(self, footings: Footings, agenda: tuple[Step, ...]) -> Decision:
        known: Decision = self._moment(Decision, self, footings, agenda)
        return known

    def pause(self, footings: Footings) -> Pause:
        known: Pause = self._moment(Pause, self, footings)
        return known

    def play(self, footings: Footings, agenda: Sequence[Step]) -> AnyPlay:
        fight = self._fights.get(footings)
        if fight is None:
            fighters = tuple(
                changed(fresh, dict(zip(self.sparring.fields, footing, strict=True)))
                for fresh, footing in zip(self._fresh, footings, strict=True)
            )
            fight = self._fights[footings] = Fight(self.setup, fighters, started=True)
        play: AnyPlay = Play(fight, keeps_events=False)
        play.agenda += agenda
        return play

    def follow(self, play: AnyPlay) -> Ways:
        """Where play leads next that is worth telling apart, the foe answering as it goes."""
        while True:
            finish_steps(play)
            if play.fighter(ME).out or play.fighter(FOE).out:
                return ((LOST if play.fighter(ME).out else WON, 1.0),)
            step = play.agenda[-1] if play.agenda else None
            if not isinstance(step, Choice) or step.who == ME:
                break
            action = self.sparring.answer(play, step, self.scene)
            play.agenda.pop()
            step.apply(play, action)
        if isinstance(step, Roll):
            return self._roll(play, step)
        footings = self.sparring.footings(play, self._cast, self.scene)
        if step:
            return ((self.decision(footings, tuple(play.agenda)), 1.0),)
        pause, order = self.pause(footings), tuple([who for who in play.waiting if who in (ME, FOE)])
        return ((self._moment(Opened, pause, order) if order else pause, 1.0),)

    def _roll(self, play: AnyPlay, step: Roll[Any]) -> Ways:
        harm = self.sparring.harm(play, step)
        plan = None if harm else step.plan(play)
        play.agenda.pop()
        if plan is None:
            return ((self._moment(Hurt, harm, self.sequel(play)), 1.0),)
        fighters, agenda, waiting = play.fighters[:], play.agenda[:], play.waiting
        found: dict[Moment, float] = {}
        for outcome, chance in _rough_outcomes(plan):
            play.fighters[:], play.agenda[:], play.waiting = fighters, agenda, waiting
            step.apply(play, outcome)
            for moment, share in self.sequel(play):
                found[moment] = found.get(moment, 0.0) + chance * share
        return tuple(found.items())

    def sequel(self, play: AnyPlay) -> Ways:
        """`follow` after a roll or a choice. Many of those come to the same, such as a parry and a miss."""
        if not (play.agenda and isinstance(play.agenda[-1], Auto)):
            return self.follow(play)
        key = (*[tuple(vars(fighter).values()) for fighter in play.fighters], *play.agenda, play.waiting)
        return self._sequels.get(key) or self._sequels.setdefault(key, self.follow(play))

    def _moment(self, *parts: Any) -> Any:
        return self._moments.get(parts) or self._moments.setdefault(parts, parts[0](*parts[1:]))


def chance_to_pass(test: Test) -> float:
    return _passing(test.outcomes())


@lru_cache(maxsize=1024)
def _passing(outcomes: Sequence[tuple[Verdict, float]]) -> float:
    return round(sum([chance for verdict, chance in outcomes if verdict.passed]), 9)


def _rough_outcomes(plan: Plan[Any]) -> Sequence[tuple[Any, float]]:
    """A test only passes or fails, and a sum comes out in the middle."""
    outcomes = plan.outcomes()
    if isinstance(plan, Test):
        passes = _passing(outcomes)
        return [way for way in ((_PASSED, passes), (_FAILED, 1 - passes)) if way[1]]
    return [(outcomes[len(outcomes) // 2][0], 1.0)] if isinstance(plan, Sum) else outcomes
