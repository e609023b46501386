"""A group fight with no map, in which each turn is between one fighter and their first foe."""

from bisect import bisect
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from riposta.analysis.fast.machine import Machine
from riposta.analysis.simulation.pair_turns import BeyondPair, FighterState, Kind
from riposta.analysis.simulation.steps import MEMORY_LIMIT, run
from riposta.analysis.simulation.tally import Ending
from riposta.core.events import Who
from riposta.core.log import ROUND_LIMIT
from riposta.core.state import Fight
from riposta.core.steps import Ranking

_HEALTH = attrgetter("health")


class _Opening(NamedTuple):
    """A fight at its first turn. `foes` are, for each side, those of the others who stand."""

    bodies: list[FighterState]
    order: tuple[Who, ...]
    present: list[Who]
    foes: list[list[Who]]


class Pairs:
    """Raises `BeyondPair`, at once or in play, where the rules need more than that."""

    def __init__(self, fight: Fight) -> None:
        ranking = fight.setup.ruleset.start_round(first=False)
        if not isinstance(ranking, Ranking) or fight.adjustments or len(fight.setup.sides) < 2:
            raise BeyondPair
        if any(fighter.effects for fighter in fight.fighters):
            raise BeyondPair
        self._fight, self._ranking, self._names = fight, ranking, fight.setup.sides
        self._sides = [self._names.index(entrant.side) for entrant in fight.setup.entrants]
        self._forget()

    def _forget(self) -> None:
        listed = self._fight.setup.roster["fighters"]
        entrants = self._fight.setup.entrants
        alike = [
            (each["creature"], one.tactic, one.girth) for each, one in zip(listed, entrants, strict=True)
        ]
        first = [alike.index(each) for each in alike]
        self._distinct = {who: Kind(self._fight, who, self._ranking) for who in set(first)}
        self._kinds = [self._distinct[who] for who in first]
        # The first round has rules of its own, so it is opened in the whole fight.
        self._whole = Machine(self._fight, one_turn=True)
        self._openings: dict[int, _Opening] = {}

    def play(self, fights: int, random: Callable[[], float]) -> list[Ending]:
        pairings = [pairing for kind in self._distinct.values() for pairing in kind.pairings.values()]
        if self._whole.packing.size + sum(each.machine.packing.size for each in pairings) > MEMORY_LIMIT:
            self._forget()
        endings: list[Ending] = []
        for _ in range(fights):
            state, _, rounds = run(self._whole, random)
            bodies, order, present, foes = self._openings.get(state) or self._opening(state)
            bodies, present, foes = bodies[:], present[:], list(map(list.copy, foes))
            last = (
                _fight_out(bodies, order, present, foes, self._sides, rounds, random) if all(foes) else rounds
            )
            winner = self._names[self._sides[present[0]]] if present and last is not None else None
            endings.append((winner, last, list(map(_HEALTH, bodies))))
        return endings

    def _opening(self, state: int) -> _Opening:
        play = self._whole.play
        play.state = state
        bodies = [kind.body(play.unpacked(who, state)) for who, kind in enumerate(self._kinds)]
        present = [who for who, body in enumerate(bodies) if not body.out]
        foes = [[who for who in present if self._sides[who] != side] for side in range(len(self._names))]
        self._openings[state] = _Opening(bodies, play.waiting, present, foes)
        self._whole.packing.size += len(bodies)
        return self._openings[state]


def _fight_out(
    bodies: list[FighterState],
    order: Sequence[Who],
    present: list[Who],
    foes: list[list[Who]],
    sides: list[int],
    rounds: int,
    random: Callable[[], float],
) -> int | None:
    """Play on, changing `bodies`, `present` and `foes`. Gives the last round, if there is one."""
    ranks: list[tuple[float, ...]] = [()] * len(bodies)
    rank_of = ranks.__getitem__
    while rounds <= ROUND_LIMIT:
        for who in order:
            actor = bodies[who]
            if actor.out:
                continue
            foe = foes[sides[who]][0]
            bounds, results = actor.turns.get(bodies[foe]) or actor.learn(bodies[foe])
            bodies[who], bodies[foe], rest = results[bisect(bounds, random())]
            while rest:
                for fallen in (who, foe):
                    if bodies[fallen].out:
                        present.remove(fallen)
                        for theirs in foes:
                            if theirs is not foes[sides[fallen]]:
                                theirs.remove(fallen)
                if not all(foes):
                    return rounds
                if not rest.agenda:
                    break
                # What is left of the turn goes against the next foe.
                actor, foe = bodies[who], foes[sides[who]][0]
                bounds, results = actor.turns.get((bodies[foe], rest)) or actor.learn(bodies[foe], rest)
                bodies[who], bodies[foe], rest = results[bisect(bounds, random())]
        for who in present:
            ranks[who], bodies[who] = bodies[who].ranked or bodies[who].rank()
        order = present[:]
        order.sort(key=rank_of)
        rounds += 1
    return None
