"""How large the graph of a fight with decisions will be, found for a small part of the work of building it.

A state is a shape (whose turn it is, stances, bolts left and so on) with the game's `tallies`, such as
wounds. One state of each shape is followed, step by step; the graph has that much for any tallies.
"""

from collections import deque
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from riposta.analysis.fast.machine import Machine, Site
from riposta.core.play import View

_SLICE = 128
# Effort is measured in remembered steps. Running the rules for one costs this many.
_RUN = 12
# A node has a way for so many of the values that a first blow may leave, as measured on the library's duels.
_VALUES_PER_WAY = 2.5
_FEWEST_WAYS = 2


class Forecast(NamedTuple):
    """The graph's `nodes`, the `ways` from the average one, and the `effort` spent on telling."""

    nodes: float
    ways: float
    effort: int


def forecasts(machine: Machine) -> Iterator[Forecast]:
    """Each is for the shapes met so far, and the last for all. The machine keeps what it learns."""
    packing, play, game = machine.packing, machine.play, machine.fight.setup.ruleset
    left_out = [play.slot(who, name) for who in play.everyone for name in (*game.tallies, *game.traces)]
    queue, seen = deque([(machine.first, machine.start)]), set[int]()
    picks: dict[Site, list[tuple[int, Site]]] = {}
    nodes = effort = followed = top_bit = shape = 0
    while queue:
        site, state = queue.popleft()
        if not site.actions:
            ways, runs = _ways(machine, site, state)
            effort += runs * _RUN
        else:
            if site not in picks:
                staged = [machine.staged(site, action) for action in site.actions]
                picks[site] = [(each.code - site.code, each) for each in staged]
            ways = picks[site]
            nodes += 1 + len(ways)
        if top_bit != packing.top_bit:
            top_bit, shape = packing.top_bit, ~sum(slot.mask for slot in left_out)
        for change, following in ways:
            if (key := (state + change) & shape) not in seen and not following.end:
                seen.add(key)
                queue.append((following, state + change))
        effort += len(ways) + 2
        followed += 1
        if not (followed % _SLICE and queue):
            yield _scaled(machine, nodes, effort)


def _ways(machine: Machine, site: Site, state: int) -> tuple[list[tuple[int, Site]], int]:
    """What a step may add to the state, each with the site that follows; and how many were not remembered."""
    steps, ways, runs = [site], [], 0
    if site.rolls:
        if not (fork := site.table.get(state & site.mask)):
            fork, runs = machine.learn(site, state), 1
        steps = fork.sites
    for step in steps:
        if not (way := step.table.get(state & step.mask)):
            way, runs = machine.learn(step, state), runs + 1
        ways.append(way)
    return ways, runs


def _scaled(machine: Machine, nodes: int, effort: int) -> Forecast:
    """From the nodes of one state to a shape. A tally that nothing has changed adds none."""
    fight, game = machine.fight, machine.fight.setup.ruleset
    met = [
        values
        for who, fighter in enumerate(fight.fighters)
        for name in game.tallies
        if (values := machine.play.slot(who, name).codes.keys() - {getattr(fighter, name)})
    ]
    # Nobody is left with wounds between their first and what the least blow leaves.
    levels = [2 + max(values) for values in met]
    traces = max(1, game.trace_growth(View(fight)) * sum(levels))
    ways = sum(map(len, met)) / max(len(met), 1) / _VALUES_PER_WAY
    return Forecast(nodes * prod(levels) * traces, max(ways, _FEWEST_WAYS), effort)
