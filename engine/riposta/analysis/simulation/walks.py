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
        nodes: list[Any] = [
            (graph.opens_round(node), bounds[id(chances)], [], node)
            for node, chances in enumerate(graph.chances)
        ]
        for (_, _, following, _), targets in zip(nodes, graph.targets, strict=True):
            following += map(nodes.__getitem__, targets)
        self._start = nodes[0]
        self._standings: dict[int, list[tuple[str, int]]] = {}

    def play(self, fights: int, random: Callable[[], float]) -> Tally:
        start, first_round, limit = self._start, self._graph.machine.fight.round, ROUND_LIMIT
        endings, lasts = [], []
        for _ in range(fights):
            opens, bounds, following, node = start
            rounds = first_round + opens
            while following:
                opens, bounds, following, node = following[bisect(bounds, random())]
                if opens:
                    rounds += 1
                    if rounds > limit:
                        break
            endings.append(rounds)
            lasts.append(node)
        return self._tally(lasts, endings)

    def _tally(self, lasts: list[int], endings: list[int]) -> Tally:
        graph, tally = self._graph, Tally()
        for (node, rounds), times in Counter(zip(lasts, endings, strict=True)).items():
            if node not in self._standings:
                play = graph.machine.play
                self._standings[node] = [play.standing(who, graph.states[node]) for who in play.everyone]
            end = graph.sites[node].end if rounds <= ROUND_LIMIT else None
            tally.add(end and end.winner, rounds if end else None, self._standings[node], times)
        return tally
