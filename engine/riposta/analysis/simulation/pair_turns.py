"""Fighters' states apart from who they are, and what a turn between two of them does.

A turn is worked out in a fight of just those two. Whenever the rules look further, `BeyondPair` is raised.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NoReturn, cast

from riposta.analysis.fast.machine import Machine, Position, bounds_of
from riposta.analysis.fast.packing import Packing
from riposta.analysis.fast.spreads import spread
from riposta.analysis.fast.tracing import TracedPlay
from riposta.analysis.perils import health_of
from riposta.core.events import Who
from riposta.core.mentions import fighters_in
from riposta.core.state import Fight, Fighter, Setup
from riposta.core.steps import Ranking

ACTOR, FOE = 0, 1

# The actor and the foe after a turn. The third is None if neither's part in the fight has changed; else it
# is the position from which the turn goes on.
Result = tuple["FighterState", "FighterState", Position | None]
Turn = tuple[Sequence[float], Sequence[Result]]
# A body's place in a new round, and the body as that round finds it.
Ranked = tuple[tuple[float, ...], "FighterState"]


class BeyondPair(Exception):
    """The rules asked about more than one fighter and their first foe."""


class _Partial:
    """Of something that differs between the pair and the whole fight, only the parts that are `known`."""

    def __init__(self, **known: Any) -> None:
        vars(self).update(known)

    def __getitem__(self, who: Who) -> Any:
        return self.pair[who]

    def __getattr__(self, *_: str) -> NoReturn:
        raise BeyondPair

    __iter__ = __len__ = __getattr__


class _PairPlay(TracedPlay):
    def __init__(self, fight: Fight, packing: Packing) -> None:
        super().__init__(fight, packing)
        setup, self._creatures = fight.setup, fight.setup.creatures
        pair = [_Partial(creature=e.creature, tactic=e.tactic, girth=e.girth) for e in setup.entrants]
        known = {"ruleset": setup.ruleset, "settings": setup.settings, "field": setup.field}
        self.setup = cast("Setup", _Partial(**known, entrants=_Partial(pair=pair)))
        self.everyone = cast("range", _Partial())

    def hostile(self, one: Who, other: Who) -> bool:
        return one != other

    def creatures_to_meet(self) -> tuple[Any, ...]:
        return self._creatures

    @property
    def waiting(self) -> tuple[Who, ...]:
        raise BeyondPair

    @waiting.setter
    def waiting(self, order: tuple[Who, ...]) -> None:
        if isinstance(self.everyone, _Partial):
            raise BeyondPair

    def first_foe(self, who: Who) -> Who:
        if who != ACTOR or len(self._creatures) == 1 or self.fighter(FOE).out:
            raise BeyondPair
        return FOE


class Kind:
    """Fighters who differ only in name and side. `who` is one of them."""

    def __init__(self, fight: Fight, who: Who, ranking: Ranking) -> None:
        self.fight, self.who, self.ranking = fight, who, ranking
        self.bodies: dict[Fighter, FighterState] = {}
        self.pairings: dict[Kind, _Pairing] = {}
        self.alone = _machine(fight, [who]).play

    def body(self, fighter: Fighter) -> "FighterState":
        if fighter not in self.bodies:
            if any(True for _ in fighters_in(fighter)):
                raise BeyondPair
            self.bodies[fighter] = FighterState(self, fighter)
        return self.bodies[fighter]


class FighterState:
    """`turns` are by the foe's body; one that goes on after a foe fell is by that body and the position."""

    __slots__ = ("fighter", "health", "kind", "out", "ranked", "turns")

    def __init__(self, kind: Kind, fighter: Fighter) -> None:
        self.kind, self.fighter, self.out = kind, fighter, fighter.out
        self.health = health_of(kind.fight.setup, fighter)
        self.turns: dict[Any, Turn] = {}
        self.ranked: Ranked | None = None
        if kind.fight.setup.ruleset.contends(self._alone(), ACTOR) == bool(fighter.out):
            raise BeyondPair

    def rank(self) -> Ranked:
        play = self._alone()
        rank = self.kind.ranking.rank(play, ACTOR)
        self.ranked = rank, self.kind.body(play.unpacked(ACTOR, play.state))
        return self.ranked

    def learn(self, foe: "FighterState", position: Position | None = None) -> Turn:
        pairings = self.kind.pairings
        if foe.kind not in pairings:
            pairings[foe.kind] = _Pairing(self.kind, foe.kind)
        turn = self.turns[(foe, position) if position else foe] = pairings[foe.kind].turn(self, foe, position)
        return turn

    def _alone(self) -> TracedPlay:
        play = self.kind.alone
        play.state = play.packed(ACTOR, self.fighter)
        return play


class _Pairing:
    """Turns of one kind against another."""

    def __init__(self, actor: Kind, foe: Kind) -> None:
        self._kinds = (actor, foe)
        self.machine = _machine(actor.fight, [actor.who, foe.who])
        self._codes: dict[tuple[Who, FighterState], int] = {}
        self._results: dict[int, Result] = {}
        # Many turns have the same chances. A single copy of their bounds stays in the processor's cache.
        self._bounds = cache(bounds_of)
        self._bodies: tuple[dict[int, FighterState], ...] = ({}, {})

    def turn(self, actor: FighterState, foe: FighterState, position: Position | None) -> Turn:
        machine = self.machine
        if position and (actor.out or set(fighters_in(position.agenda)) - {ACTOR}):
            raise BeyondPair
        site = machine.site(position) if position else machine.first
        state = site.code + self._code(ACTOR, actor) + self._code(FOE, foe)
        changes, chances = spread(machine, site, state)
        machine.packing.size += 1 + len(changes) // 8
        known = self._results
        return self._bounds(tuple(chances)), [
            known.get(state + c) or self._result(state + c) for c in changes
        ]

    def _code(self, who: Who, body: FighterState) -> int:
        if (who, body) not in self._codes:
            self._codes[who, body] = self.machine.play.packed(who, body.fighter)
        return self._codes[who, body]

    def _result(self, state: int) -> Result:
        actor, foe = self._body(ACTOR, state), self._body(FOE, state)
        position = self.machine.site_at(state).position._replace(stage=None)
        if position.adjustments:
            raise BeyondPair
        result = self._results[state] = (actor, foe, position if actor.out or foe.out else None)
        return result

    def _body(self, who: Who, state: int) -> FighterState:
        play, known = self.machine.play, self._bodies[who]
        code = state & play.mask(who)
        if code not in known:
            known[code] = self._kinds[who].body(play.unpacked(who, state))
        return known[code]


def _machine(fight: Fight, whom: Sequence[Who]) -> Machine:
    """The start of the first one's turn, in a fight of only these fighters, each on a side of their own."""
    whole = fight.setup
    entrants = tuple(whole.entrants[who]._replace(side=str(place)) for place, who in enumerate(whom))
    setup = replace(whole, entrants=entrants)
    fighters, turn = tuple(fight.fighters[who] for who in whom), whole.ruleset.start_turn(ACTOR)
    return Machine(Fight(setup, fighters, (turn,), acting=ACTOR, started=True), one_turn=True, play=_PairPlay)
