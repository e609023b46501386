"""A fight of few states, as walks through its graph: one random number for each action."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from typing import Any

from riposta.analysis.fast.machine import bounds_of
from riposta.analysis.graph import explore
from riposta.analysis.simulation.tally import Tally
from riposta.analysis.work import finish
from riposta.core.log import ROUND_LIMIT
from riposta.core.state import Fight


class Walks:
    """Raises `OverBudget` for a fight of more than `budget` states."""

    def __init__(self, fight: Fight, budget: int) -> None:
        graph = self._graph = finish(explore(fight, budget=budget))
        shared = {id(chances): chances for chances in graph.chances}
        bounds = {key: bounds_of(chances) for key, chances in shared.items()}
        # A state is whether it opens a round, its bounds (at an end, its number) and the states that follow.
        nodes: list[Any] = [
            (graph.opens_round(node), bounds[id(chances)] if chances else node, [])
            for node, chances in enumerate(graph.chances)
        ]
        for (_, _, following), targets in zip(nodes, graph.targets, strict=True):
            following += map(nodes.__getitem__, targets)
        self._start = nodes[0]
        self._numbers = {id(node[2]): number for number, node in enumerate(nodes)}
        self._endings: Counter[tuple[int, int]] = Counter()

    def play(self, fights: int, random: Callable[[], float]) -> None:
        opens, first_bounds, first_following = self._start
        first_round, limit, pick = self._graph.machine.fight.round + opens, ROUND_LIMIT, bisect
        endings = []
        for _ in range(fights):
            rounds, bounds, following = first_round, first_bounds, first_following
            while following:
                opens, bounds, following = following[pick(bounds, random())]
                rounds += opens
                if rounds > limit:
                    bounds = self._numbers[id(following)]
                    break
            endings.append((bounds, rounds))
        self._endings.update(endings)

    def take(self) -> Tally:
        graph, play, tally = self._graph, self._graph.machine.play, Tally()
        standings = {
            node: [play.standing(who, graph.states[node]) for who in play.everyone]
            for node in {node for node, _ in self._endings}
        }
        for (node, rounds), times in self._endings.items():
            end = graph.sites[node].end if rounds <= ROUND_LIMIT else None
            tally.add(end and end.winner, rounds if end else None, standings[node], times)
        self._endings.clear()
        return tally
