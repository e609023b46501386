"""A fight of two sides as a stochastic game, solved by policy iteration in each component of its graph."""

from array import array
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import count, pairwise
from operator import mul, or_

from riposta.analysis.components import components, solve
from riposta.analysis.graph import Graph, graph_of
from riposta.analysis.work import DUEL_STATES, Progress, Work
from riposta.core.errors import bad_input
from riposta.core.machine import by_tactic
from riposta.core.play import AnyView
from riposta.core.state import Fight
from riposta.core.steps import Action, Choice

# At each decision, the number of the action taken. The chooser's own tactic is 0, and the default.
Policy = dict[int, int]
Strategies = Callable[[AnyView, Choice], Iterable[Action]]

# While policies are compared, each decision has this tiny chance of ending the fight in a draw. Without it,
# one step of stalling would look no better than losing, and an endless loop would have no solution.
_GOES_ON = 1 - 1e-10
_BETTER = 1e-13
_SLICE = 512
_JOINT_STEPS = 8


class Solver:
    """`choosers` gives the side that decides at each decision of the `graph`."""

    def __init__(self, graph: Graph) -> None:
        setup = graph.machine.fight.setup
        self.graph, self.sides = graph, setup.sides
        self.choosers = {
            node: setup.entrants[site.step.who].side for node, site in enumerate(graph.sites) if site.actions
        }
        # Most components are one node, and a list for each would take a tenth of all the memory.
        self._members, self._bounds = array("I"), array("I", [0])
        for members in components(graph.targets):
            self._members.extend(members)
            self._bounds.append(len(self._members))

    def best_policy(self, free: Collection[str]) -> Work[Policy]:
        """The `free` sides play their best, counting a draw as half a win; any other keeps to its tactics."""
        graph, policy = self.graph, Policy()
        worth = {None: 0.0, self.sides[0]: 1.0, self.sides[1]: -1.0}
        signs = {node: worth[side] for node, side in self.choosers.items() if side in free}
        values = [worth[site.end.winner] if site.end else 0.0 for site in graph.sites]
        traced = graph.machine.play
        wounds = reduce(or_, [traced.slot(who, "wounds").mask for who in traced.everyone])
        latest: dict[int, int] = {}
        reported = 0
        for first, done in pairwise(self._bounds):
            members = self._members[first:done].tolist()
            if done > reported + _SLICE:
                yield Progress("solving", reported := done, len(values))
            if len(members) == 1 and members[0] not in graph.targets[members[0]]:
                _pass_through(graph, members[0], signs, values, policy)
                continue
            # What was best with slightly other wounds is a good first guess.
            likes = {node: graph.states[node] & ~wounds for node in members if node in signs}
            policy.update({node: latest[like] for node, like in likes.items() if like in latest})
            _solve_component(graph, members, signs, values, policy)
            latest.update({like: policy.get(node, 0) for node, like in likes.items()})
        return policy

    def under(self, policy: Mapping[int, int]) -> Graph:
        """The graph with every decision made."""
        targets, chances = list(self.graph.targets), list(self.graph.chances)
        for node in self.choosers:
            targets[node], chances[node] = (targets[node][policy.get(node, 0)],), (1.0,)
        return replace(self.graph, targets=targets, chances=chances)


def solver_of(fight: Fight, budget: int = DUEL_STATES, strategies: Strategies | None = None) -> Work[Solver]:
    """Over each choice's own `strategies`, or over these. Raises `OverBudget`."""
    if len(fight.setup.sides) != 2:
        raise bad_input("odds.error.two_sides", "fighters")

    def options(view: AnyView, choice: Choice) -> list[Action]:
        weighed = strategies(view, choice) if strategies else choice.strategies(view)
        return list(dict.fromkeys([by_tactic(view, choice), *weighed]))

    graph = yield from graph_of(fight, options, budget)
    graph.machine.forget_actions()
    return Solver(graph)


def _pass_through(
    graph: Graph, node: int, signs: Mapping[int, float], values: list[float], policy: Policy
) -> None:
    """Find the value of a state to which no way leads back."""
    targets, chances = graph.targets[node], graph.chances[node]
    if chances:
        values[node] = sum(map(mul, chances, map(values.__getitem__, targets)))
    elif targets:
        _improve(graph, [node] if node in signs else [], signs, values, policy)
        values[node] = values[targets[policy.get(node, 0)]] * _GOES_ON


def _solve_component(
    graph: Graph, members: Sequence[int], signs: Mapping[int, float], values: list[float], policy: Policy
) -> None:
    """Find the policy and the values of one component, given those of all that it leads to."""
    inside, value = set(members), values.__getitem__
    loops: dict[int, dict[int, float]] = {}
    exits: dict[int, float] = {}
    decisions, closed = [], True
    for member in members:
        targets, chances = graph.targets[member], graph.chances[member]
        if chances:
            exits[member] = sum(map(mul, chances, map(value, targets)))
            loops[member] = {
                target: chances[targets.index(target)] for target in inside.intersection(targets)
            }
            closed = closed and len(loops[member]) == len(targets)
        else:
            decisions.append(member)
    if closed and not decisions:
        return
    turns = [[node for node in decisions if signs.get(node) == sign] for sign in (-1.0, 1.0)]
    for step in count():
        _evaluate(graph, decisions, loops, exits, values, policy)
        improved = (_improve(graph, nodes, signs, values, policy) for nodes in turns)
        # Improving both sides at once is quicker, but may go round in circles. It is sure to end once the
        # second side answers as well as it can before the first changes anything (Hoffman and Karp).
        if not any(list(improved) if step < _JOINT_STEPS else improved):
            return


def _evaluate(
    graph: Graph,
    decisions: Sequence[int],
    loops: Mapping[int, Mapping[int, float]],
    exits: Mapping[int, float],
    values: list[float],
    policy: Policy,
) -> None:
    """Set the values of a component under the policy. Actions that it passes over need no equation."""
    taken = {node: graph.targets[node][policy.get(node, 0)] for node in decisions}
    offered = {target for node in decisions for target in graph.targets[node] if target in loops}
    passed_over = offered.difference(taken.values())
    rows = {node: dict(loop) for node, loop in loops.items() if node not in passed_over}
    constants = {node: exits[node] for node in rows}
    for node, target in taken.items():
        rows[node] = {target: _GOES_ON} if target in loops else {}
        constants[node] = 0.0 if target in loops else values[target] * _GOES_ON
    for node, value in solve(rows, constants).items():
        values[node] = value
    for node in passed_over:
        values[node] = exits[node]
        for target, chance in loops[node].items():
            values[node] += chance * values[target]


def _improve(
    graph: Graph, nodes: Sequence[int], signs: Mapping[int, float], values: list[float], policy: Policy
) -> bool:
    improved = False
    for node in nodes:
        sign = signs[node]
        gains = [sign * values[target] for target in graph.targets[node]]
        if (best := max(gains)) > gains[policy.get(node, 0)] + _BETTER:
            policy[node], improved = gains.index(best), True
    return improved
