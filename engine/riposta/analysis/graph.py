"""Every state that a fight can reach, and the ways between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import prod

from riposta.analysis.fast.machine import Machine, Options, Site
from riposta.analysis.fast.packing import NEW_ROUND
from riposta.analysis.fast.spreads import row, tail
from riposta.analysis.forecast import forecasts
from riposta.analysis.work import DUEL_STATES, OverBudget, Progress, Work
from riposta.core.play import changed
from riposta.core.state import Fight

_SLICE = 16
_SAMPLE = 2000
# Work is measured in results remembered.
_WORK_PER_STATE = 8
_REMEMBERED = 120_000
_BRIEF_TRY = 3000
# After this much work, the size of a graph with no decisions is foretold.
_FORECAST_AFTER = 15_000
# A node takes as much memory as this many ways. A graph with decisions may take this many ways' worth for
# each state of its budget, which keeps advice under 250 MB.
_NODE, _ROOM_PER_STATE = 20, 65
# A graph may turn out this many times its forecast, and must still fit.
_MARGIN = 1.3
# A forecast may take this much effort, and more under a larger budget: under a second in a browser.
_MOST_EFFORT = 150_000


@dataclass
class Graph:
    """States are numbered from 0, the start. Each waits for an action's first dice, a decision, or nothing.

    A decision has a target for each of its site's `actions`, and no chances. An end has neither.
    """

    machine: Machine
    states: list[int] = field(default_factory=list)
    sites: list[Site] = field(default_factory=list)
    targets: list[Sequence[int]] = field(default_factory=list)
    chances: list[Sequence[float]] = field(default_factory=list)

    def opens_round(self, node: int) -> int:
        return self.states[node] & NEW_ROUND

    def moment(self, node: int) -> Fight:
        """The state as a whole fight again, but for the number of its round."""
        play, (agenda, acting, adjustments, started, _) = self.machine.play, self.sites[node].position
        play.state = self.states[node]
        fighters = tuple(play.unpacked(who, play.state) for who in play.everyone)
        return Fight(play.setup, fighters, agenda, play.waiting, acting, adjustments, started)


def graph_of(fight: Fight, options: Options | None = None, budget: int = DUEL_STATES) -> Work[Graph]:
    """Raises `OverBudget` as soon as it is plain that there are more than `budget` states.

    With decisions, the budget stands for memory, and the verdict comes from a forecast.
    """
    graph, sprawls = Graph(Machine(fight, options)), fight.setup.ruleset.sprawls(fight.setup.settings)
    if options:
        yield from _foretell(graph.machine, budget, sprawls)
    foretold, forgotten, counted, ways = bool(options), 0, 0, 0
    for done, offered in _explored(graph, compact=bool(options)):
        work, found = graph.machine.packing.size, len(graph.states) - offered
        most_work = _BRIEF_TRY if sprawls else forgotten + _WORK_PER_STATE * budget + _BRIEF_TRY
        if work > most_work or (found > budget and not options):
            raise OverBudget(budget)
        if work > _FORECAST_AFTER and not foretold and done < len(graph.states):
            foretold = True
            if _will_pass(graph, 2 * budget):
                raise OverBudget(budget)
        if options:
            counted, ways = done, ways + sum(map(len, graph.targets[counted:]))
            if len(graph.states) * _NODE + ways > _ROOM_PER_STATE * budget:
                raise OverBudget(budget)
            if work > forgotten + _REMEMBERED:
                forgotten = work
                graph.machine.forget_actions()
        yield Progress("counting", found, budget)
    return graph


def _foretell(machine: Machine, budget: int, sprawls: bool) -> Work[None]:
    """Raises `OverBudget` for a graph with decisions that may not fit, before any of it is built.

    So that the verdict is quick, a fight whose forecast takes much effort is held to be too large as well.
    """
    most_effort = _MOST_EFFORT * max(1, budget / DUEL_STATES)
    for nodes, ways, effort in forecasts(machine):
        large = nodes * (_NODE + ways) * _MARGIN > _ROOM_PER_STATE * budget
        if large or effort > most_effort or (sprawls and machine.packing.size > _BRIEF_TRY):
            raise OverBudget(budget)
        yield Progress("counting", 0, budget)


def _will_pass(graph: Graph, most: float) -> bool:
    """Whether a graph with no decisions, of a group too, will have more nodes than that.

    The same fight at one wound each has all else that may happen, and the whole has that for any wounds.
    """
    fight, play = graph.machine.fight, graph.machine.play
    # Nobody is left with wounds between their first and what the least blow leaves.
    levels = [
        1 + max(play.slot(who, "wounds").codes.keys() - {fighter.wounds}, default=fighter.wounds)
        for who, fighter in enumerate(fight.fighters)
    ]
    frail = tuple(changed(fighter, {"wounds": min(fighter.wounds, 1)}) for fighter in fight.fighters)
    small = Graph(Machine(replace(fight, fighters=frail)))
    probe, alive, counted = small.machine.play, set(), 0
    for done, _ in _explored(small):
        states = [small.states[node] for node in range(counted, done) if not small.sites[node].end]
        alive |= {tuple(wounds for _, wounds, _ in probe.healths(state)) for state in states[::4]}
        hurt = [who for who in probe.everyone if len(probe.slot(who, "wounds").codes) > 1]
        counted, whole = done, done * prod([levels[who] for who in hurt]) / max(len(alive), 1)
        # Few have yet been hurt at the very start, so the verdict waits for a fair sample.
        if whole > most and done > _SAMPLE:
            break
    return whole > most


def _explored(graph: Graph, compact: bool = False) -> Iterator[tuple[int, int]]:
    """Fills the graph in. Now and then it gives the nodes done, and how many of all are picked actions."""
    machine = graph.machine
    numbers: dict[int, int] = {}
    known = numbers.get

    def number(state: int) -> int:
        # The start comes here again and again, as `known` gives 0 for it.
        if state not in numbers:
            numbers[state] = len(graph.states)
            graph.states.append(state)
        return numbers[state]

    number(machine.start + tail(machine, machine.first, machine.start))
    picks: dict[Site, list[int]] = {}
    offered, positions, sites = 0, machine.positions, machine.positions.values
    for node, marked in enumerate(graph.states):
        state = marked & ~NEW_ROUND
        site = sites[state & positions.mask]
        chances: Sequence[float] = ()
        if site.end:
            targets: Sequence[int] = ()
        elif site.halts and (twin := known(marked ^ NEW_ROUND, node)) < node:
            targets = graph.targets[twin]
        elif site.halts:
            if site not in picks:
                picks[site] = [machine.staged(site, action).code - site.code for action in site.actions]
            # Only its decision leads to a picked action (as a round opens, or not), so none is looked up.
            first = len(graph.states)
            graph.states += [state + change for change in picks[site]]
            targets = range(first, len(graph.states))
            offered += len(targets)
        else:
            rows = site.rows
            changes, chances = rows.table.get(state & rows.mask) or row(machine, site, state, compact)
            targets = tuple([known(state + change) or number(state + change) for change in changes])
        graph.sites.append(site)
        graph.targets.append(targets)
        graph.chances.append(chances)
        if node < _SLICE or not node % _SLICE:
            yield node + 1, offered
    yield len(graph.states), offered
