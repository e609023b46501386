"""A fight of few states, as walks through its graph: one random number for each action."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable
from math import floor
from typing import Any

from riposta.analysis.fast.machine import bounds_of
from riposta.analysis.graph import Graph, explore
from riposta.analysis.simulation.tally import Tally
from riposta.analysis.work import finish
from riposta.core.log import ROUND_LIMIT
from riposta.core.state import Fight

# The head start stays a small part of the fight: these many actions at most.
_HEAD_START = 4
# Its thousands of outcomes are found sooner by first taking one of this many equal parts of the range.
_PARTS = 2048
# A state's number and a count of rounds make one integer, which is quicker to count than a pair.
_STATE = 1 << 14


class Walks:
    """Raises `OverBudget` for a fight of more than `budget` states.

    Every fight opens alike, so one random number takes it through its first few actions: as many as can be
    laid out in about `effort` ways.
    """

    def __init__(self, fight: Fight, budget: int, effort: int) -> None:
        graph = self._graph = finish(explore(fight, budget=budget))
        shared = {id(chances): chances for chances in graph.chances}
        bounds = {key: bounds_of(chances) for key, chances in shared.items()}
        # A state is whether it opens a round, its bounds (at an end, its number) and the states that follow.
        nodes: list[Any] = [
            (graph.opens_round(node), bounds[id(chances)] if chances else node * _STATE, [])
            for node, chances in enumerate(graph.chances)
        ]
        for (_, _, following), targets in zip(nodes, graph.targets, strict=True):
            following += map(nodes.__getitem__, targets)
        starts = _head_start(graph, effort)
        self._starts: list[Any] = [(start % _STATE, *nodes[start // _STATE][1:]) for start in starts]
        self._start_bounds = bounds_of(list(starts.values()))
        self._guide = [bisect(self._start_bounds, part / _PARTS) for part in range(_PARTS + 1)]
        self._numbers = {id(node[2]): number * _STATE for number, node in enumerate(nodes)}
        self._endings: Counter[int] = Counter()

    def play(self, fights: int, random: Callable[[], float]) -> None:
        starts, start_bounds, limit, pick = self._starts, self._start_bounds, ROUND_LIMIT, bisect
        guide, endings = self._guide, []
        for _ in range(fights):
            part = floor((drawn := random()) * _PARTS)
            rounds, bounds, following = starts[pick(start_bounds, drawn, guide[part], guide[part + 1])]
            while following:
                opens, bounds, following = following[pick(bounds, random())]
                if opens and (rounds := rounds + 1) > limit:
                    bounds = self._numbers[id(following)]
                    break
            endings.append(bounds + rounds)
        self._endings.update(endings)

    def take(self) -> Tally:
        graph, play, tally = self._graph, self._graph.machine.play, Tally()
        standings = {
            node: play.standings(graph.states[node])
            for node in {ending // _STATE for ending in self._endings}
        }
        for ending, times in self._endings.items():
            node, rounds = divmod(ending, _STATE)
            end = graph.sites[node].end if rounds <= ROUND_LIMIT else None
            tally.add((end.winner, rounds, standings[node]) if end else (None, None, standings[node]), times)
        self._endings.clear()
        return tally


def _head_start(graph: Graph, effort: int) -> dict[int, float]:
    """The chance of each state and round after the first few actions."""
    entered = [node * _STATE + graph.opens_round(node) for node in range(len(graph.states))]
    now = {entered[0] + graph.machine.fight.round: 1.0}
    for _ in range(_HEAD_START):
        if (effort := effort - sum([len(graph.targets[start // _STATE]) for start in now])) < 0:
            break
        after: dict[int, float] = defaultdict(float)
        for start, mass in now.items():
            node, rounds = divmod(start, _STATE)
            for target, chance in zip(graph.targets[node], graph.chances[node], strict=True):
                after[entered[target] + rounds] += mass * chance
            if not graph.targets[node]:
                after[start] += mass
        now = after
    return now
