"""A group fight with no map, in which each turn is between one fighter and their first foe."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable

from riposta.analysis.fast.machine import Machine, Position
from riposta.analysis.simulation.bodies import Body, Crowded, Kind
from riposta.analysis.simulation.steps import MEMORY_LIMIT, run
from riposta.analysis.simulation.tally import Ending
from riposta.core.events import Who
from riposta.core.log import ROUND_LIMIT
from riposta.core.state import Fight
from riposta.core.steps import Ranking

Dice = Callable[[], float]

_PERSONAL = ("id", "name", "side", "state")
_OPENINGS = 1000


class Pairs:
    """Raises `Crowded`, at once or in play, where the rules need more than that."""

    def __init__(self, fight: Fight) -> None:
        ranking = fight.setup.ruleset.start_round(first=False)
        if not isinstance(ranking, Ranking) or fight.adjustments or len(fight.setup.sides) < 2:
            raise Crowded
        self._fight, self._ranking, self._names = fight, ranking, fight.setup.sides
        self._sides = [self._names.index(entrant.side) for entrant in fight.setup.entrants]
        self._foes = [
            [who for who, theirs in enumerate(self._sides) if theirs != side]
            for side in range(len(self._names))
        ]
        self._forget()

    def _forget(self) -> None:
        listed = self._fight.setup.roster["fighters"]
        alike = [{key: value for key, value in each.items() if key not in _PERSONAL} for each in listed]
        first = [alike.index(each) for each in alike]
        self._distinct = {who: Kind(self._fight, who, self._ranking) for who in set(first)}
        self._kinds = [self._distinct[who] for who in first]
        self._opening = Machine(self._fight, one_turn=True)
        self._openings: dict[int, tuple[list[Body], tuple[Who, ...]]] = {}

    def play(self, fights: int, random: Dice) -> list[Ending]:
        meetings = [meeting for kind in self._distinct.values() for meeting in kind.meetings.values()]
        if self._opening.packing.size + sum(each.machine.packing.size for each in meetings) > MEMORY_LIMIT:
            self._forget()
        endings: list[Ending] = []
        for _ in range(fights):
            bodies, order, rounds = self._open(random)
            standing = Counter([side for side, body in zip(self._sides, bodies, strict=True) if not body.out])
            last = self._fight_out(bodies, order, rounds, standing, random) if len(standing) > 1 else rounds
            winner = self._names[next(iter(standing))] if len(standing) == 1 else None
            endings.append((winner, last, [body.standing for body in bodies]))
        return endings

    def _open(self, random: Dice) -> tuple[list[Body], tuple[Who, ...], int]:
        """The first round has rules of its own, so it is opened in the whole fight."""
        state, _, rounds = run(self._opening, random)
        if state not in self._openings:
            if len(self._openings) > _OPENINGS:
                self._openings.clear()
            play = self._opening.play
            play.state = state
            bodies = [kind.body(play.unpacked(who, state)) for who, kind in enumerate(self._kinds)]
            self._openings[state] = (bodies, play.waiting)
        bodies, order = self._openings[state]
        return list(bodies), order, rounds

    def _fight_out(
        self, bodies: list[Body], first: tuple[Who, ...], rounds: int, standing: Counter[int], random: Dice
    ) -> int | None:
        """Play on, changing `bodies` and the count `standing` on each side. Gives the last round, if any."""
        sides, order = self._sides, list(first)
        aims = self._aims(bodies)
        present = [who for who, body in enumerate(bodies) if not body.out]
        ranks: list[tuple[float, ...]] = [()] * len(bodies)
        while rounds <= ROUND_LIMIT:
            for who in order:
                actor = bodies[who]
                if actor.out:
                    continue
                foe = aims[sides[who]]
                bounds, results = actor.turns.get(bodies[foe]) or actor.learn(bodies[foe])
                bodies[who], bodies[foe], rest = results[bisect(bounds, random())]
                while rest:
                    _strike_off((who, foe), bodies, present, sides, standing)
                    if len(standing) < 2:
                        return rounds
                    aims = self._aims(bodies)
                    foe = aims[sides[who]]
                    rest = _go_on(bodies, who, foe, rest, random)
            for who in present:
                ranks[who], bodies[who] = bodies[who].ranked
            order = sorted(present, key=ranks.__getitem__)
            rounds += 1
        return None

    def _aims(self, bodies: list[Body]) -> list[Who]:
        """Each side's first foe."""
        aims = []
        for foes in self._foes:
            for foe in foes:
                if not bodies[foe].out:
                    aims.append(foe)
                    break
        return aims


def _strike_off(
    pair: tuple[Who, Who], bodies: list[Body], present: list[Who], sides: list[int], standing: Counter[int]
) -> None:
    for who in pair:
        if bodies[who].out:
            present.remove(who)
            standing[sides[who]] -= 1
            if not standing[sides[who]]:
                standing.pop(sides[who])


def _go_on(bodies: list[Body], who: Who, foe: Who, rest: Position, random: Dice) -> Position | None:
    """What is left of a turn in which somebody fell, against the next foe."""
    actor = bodies[who]
    if not rest.agenda:
        return None
    if actor.out:
        raise Crowded
    bounds, results = actor.turns.get((bodies[foe], rest)) or actor.learn(bodies[foe], rest)
    bodies[who], bodies[foe], after = results[bisect(bounds, random())]
    return after
