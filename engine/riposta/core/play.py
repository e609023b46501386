"""How rules read a fight (`View`) and write the next moment of it (`Play`).

Rules reach a fighter's state only through `fighter` and `update`, and read no more than they need:
analysis remembers a step's result by what the step read.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from math import dist
from typing import TYPE_CHECKING, Any, Generic, TypeVar, TypeVarTuple, cast

from riposta.core.battlefield import TOLERANCE
from riposta.core.events import Event, Who
from riposta.core.state import Fight, Fighter

if TYPE_CHECKING:
    from riposta.core.steps import Step

C = TypeVar("C")
F = TypeVar("F", bound=Fighter)
T = TypeVar("T")
Ts = TypeVarTuple("Ts")
V = TypeVar("V", bound="View[Any, Any]")


class View(Generic[C, F]):
    """A fight as rules and tactics see it. `C` is the rule set's creature and `F` its fighter."""

    def __init__(self, fight: Fight) -> None:
        self.setup = fight.setup
        self.settings = fight.setup.settings
        self.field = fight.setup.field
        self.everyone = range(len(fight.fighters))
        self.fighters = fighters = cast("list[F]", list(fight.fighters))
        self.agenda = list(fight.agenda)
        self.waiting = fight.waiting
        self.acting = fight.acting
        self.adjustments = fight.adjustments
        # Where analysis remembers them, the answers of `by_layout` for this moment.
        self.answers: dict[Any, Any] | None = None
        # Rules call these two more than all else together.
        self.creature: Callable[[Who], C] = fight.setup.creatures.__getitem__
        self.fighter: Callable[[Who], F] = fighters.__getitem__

    def hostile(self, one: Who, other: Who) -> bool:
        return self.setup.entrants[one].side != self.setup.entrants[other].side

    def leeway(self, one: Who, other: Who) -> float:
        """The metres by which two fighters' places may exceed a reach: touching squares are in melee."""
        return self.setup.entrants[one].girth + self.setup.entrants[other].girth

    def distance(self, one: Who, other: Who) -> float:
        """Only on a map."""
        return dist(self.fighter(one).spot, self.fighter(other).spot)

    def gap(self, one: Who, other: Who) -> float:
        """The distance that a reach must span."""
        metres = self.distance(one, other)
        return metres - self.leeway(one, other) if self.setup.widest else metres

    def sees(self, who: Who, other: Who) -> bool:
        """Whether no wall stands between two fighters."""
        field = self.field
        if not (field and field.walls):
            return True
        here, there = self.fighter(who).spot, self.fighter(other).spot
        return not (here and there) or field.sees(here, there)

    def present(self) -> list[Who]:
        """Those who are still in the fight, as listed."""
        return [who for who in self.everyone if not self.fighter(who).out]

    def foes(self, who: Who) -> list[Who]:
        """Those of other sides who are still in the fight, as listed."""
        fighter = self.fighter
        return [foe for foe in self.setup.rivals[who] if not fighter(foe).out]

    def foes_around(self, who: Who, metres: float) -> list[Who]:
        """On a map, the foes who may be within that reach, leeway and all: a quick first sieve."""
        fighter, limit = self.fighter, metres + 2 * (self.setup.widest + TOLERANCE)
        here = fighter(who).spot
        return [
            foe
            for foe in self.setup.rivals[who]
            if not (other := fighter(foe)).out and dist(here, other.spot) <= limit
        ]

    def first_foe(self, who: Who) -> Who | None:
        """The first of `foes`. Simulation is much faster where this is all that a turn asks of the crowd."""
        return next((o for o in self.everyone if self.hostile(who, o) and not self.fighter(o).out), None)

    def creatures_to_meet(self) -> tuple[C, ...]:
        """Everyone's, for a rule that met each as the fight opened. Simulation may then leave some out."""
        return self.setup.creatures

    def allies(self, who: Who) -> list[Who]:
        fighter = self.fighter
        return [other for other in self.setup.friends[who] if not fighter(other).out]


class Play(View[C, F]):
    """A working copy of a fight. With `keeps_events` off it keeps no events, which is faster."""

    def __init__(self, fight: Fight, keeps_events: bool = True) -> None:
        super().__init__(fight)
        self.started = fight.started
        self.round = fight.round
        self.order = fight.order
        self.keeps_events = keeps_events
        self.events: list[Event] = []
        self.marks: list[tuple[str, Who]] = []

    def update(self, who: Who, **changes: Any) -> None:
        """Change fields of one fighter."""
        self.fighters[who] = changed(self.fighters[who], changes)

    def then(self, *steps: Step) -> None:
        """Do these steps next, in this order, before anything already on the agenda."""
        self.agenda += steps[::-1]

    def set_order(self, order: Iterable[Who]) -> None:
        """Say who has yet to act this round, first to last."""
        self.waiting = tuple(order)
        self.order = (*[who for who in self.order if who not in self.waiting], *self.waiting)

    def count_round(self) -> None:
        self.round, self.order = self.round + 1, ()
        self.tell("core.round", "", round=self.round)

    def tell(self, key: str, rule: str, /, **data: Any) -> None:
        """Record an event: a message key, the rule behind it, and plain JSON for the message."""
        if self.keeps_events:
            self.events.append(Event(key, rule, data))

    def mark(self, key: str, who: Who) -> None:
        """Name how an action turned out (a hit, a parry), so that odds can count it.

        `key` is a message of a word or two that may show `{who:who}`.
        """
        self.marks.append((key, who))

    def freeze(self) -> Fight:
        return self.moment(self.round, self.order)

    def moment(self, round: int = 0, order: tuple[Who, ...] = ()) -> Fight:
        """The fight as it stands, by default without its history."""
        state = (tuple(self.fighters), tuple(self.agenda), self.waiting, self.acting, self.adjustments)
        return Fight(self.setup, *state, self.started, round, order)


# A fight of any game.
AnyView = View[Any, Any]
AnyPlay = Play[Any, Any]


def by_layout(work: Callable[[V, *Ts], T]) -> Callable[[V, *Ts], T]:
    """For a question that reads only fighters' `spot` and `out` and the rule set's `layout` fields.

    A simulation then answers it once for each layout, so nobody may change the answer.
    """

    @wraps(work)
    def ask(view: V, /, *about: *Ts) -> T:
        if (answers := view.answers) is None:
            return work(view, *about)
        if (key := (work, about)) not in answers:
            answers[key] = work(view, *about)
        return answers[key]  # type: ignore[no-any-return]

    return ask


def changed(fighter: F, changes: dict[str, Any]) -> F:
    """`dataclasses.replace`, several times faster."""
    copy, before = object.__new__(type(fighter)), fighter.__dict__
    copy.__dict__ = after = before | changes
    if len(after) != len(before):
        raise TypeError(f"{type(fighter).__name__} lacks one of {sorted(changes)}")
    if "place" in changes:
        copy.__post_init__()
    return copy
