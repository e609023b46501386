"""Every way that a whole action may go, remembered by what any of its steps read."""

# `zip` with `strict` takes twice as long to start, and these loops are short and many.
# ruff: noqa: B905

from array import array
from collections.abc import Iterable, Sequence

from riposta.analysis.fast.machine import Machine, Site
from riposta.analysis.fast.packing import NEW_ROUND, Memory

# What each way adds to the state, and its chance.
Spread = tuple[Sequence[int], Sequence[float]]

_MANY_ROLLS = 8


def spread(machine: Machine, site: Site, state: int) -> Spread:
    """From this site to the next boundary."""
    memory = site.spreads
    known: Spread | None = memory.table.get(state & memory.mask)
    if known:
        return known
    found: dict[int, float] = {}
    rolls: dict[int, float] = {}
    reads = _step(machine, site, state, state, 1.0, found, rolls)
    if len(rolls) > _MANY_ROLLS:
        # Many rolls tend to lead on to the same few, whose long spreads are better added only once.
        firsts, rolls = rolls, {}
        for now, chance in firsts.items():
            reads |= _step(machine, machine.site_at(now), now, state, chance, found, rolls)
    for now, chance in rolls.items():
        here, moved = machine.site_at(now), now - state
        for change, share in zip(*spread(machine, here, now)):
            change += moved
            found[change] = found.get(change, 0.0) + chance * share
        reads |= here.spreads.reads
    return _kept(machine, memory, reads, state, found)


def _step(
    machine: Machine,
    site: Site,
    state: int,
    origin: int,
    weight: float,
    found: dict[int, float],
    rolls: dict[int, float],
) -> int:
    """Follow each outcome to a boundary (`found`, as a change from `origin`) or to more `rolls` (as a state).

    Gives what was read.
    """
    reads = 0
    ways: Iterable[tuple[float, Site]] = [(1.0, site)]
    if site.rolls:
        fork = site.table.get(state & site.mask) or machine.learn(site, state)
        reads, ways = site.reads, zip(fork.chances, fork.sites)
    for chance, here in ways:
        now = state
        while not (here.boundary or here.rolls):
            change, following = here.table.get(now & here.mask) or machine.learn(here, now)
            reads |= here.reads
            now += change
            here = following
        if here.boundary:
            now -= origin
            found[now] = found.get(now, 0.0) + weight * chance
        else:
            rolls[now] = rolls.get(now, 0.0) + weight * chance
    return reads


def _kept(
    machine: Machine,
    memory: Memory[Spread],
    reads: int,
    state: int,
    found: dict[int, float],
    compact: bool = False,
) -> Spread:
    machine.packing.size += len(found) // 4
    chances = array("d", list(found.values())) if compact else tuple(found.values())
    return machine.packing.keep(memory, reads, state, (tuple(found), chances))


def tail(machine: Machine, site: Site, state: int) -> int:
    """What to add to the state to reach the next dice, decision or end, with `NEW_ROUND` if one opens.

    It also stops short of a second round, as fighters who roll nothing would go on for ever.
    """
    memory = site.tails
    known: int | None = memory.table.get(state & memory.mask)
    if known is not None:
        return known
    reads, now, opened = 0, state, 0
    while not (site.rolls or site.halts or (opened and site.opens_round)):
        if site.opens_round:
            opened = NEW_ROUND
        change, following = site.table.get(now & site.mask) or machine.learn(site, now)
        reads |= site.reads
        now += change
        site = following
    machine.packing.keep(memory, reads, state, now - state + opened)
    return now - state + opened


def row(machine: Machine, site: Site, state: int, compact: bool) -> Spread:
    """A spread with the tail of each way: from one state of a graph to the next. It is kept in `rows`.

    `compact` chances take a quarter of the memory, and a little longer to read.
    """
    changes, chances = spread(machine, site, state)
    reads, found = site.spreads.reads, dict[int, float]()
    positions = machine.positions
    sites = positions.values
    for change, chance in zip(changes, chances):
        now = state + change
        here = sites[now & positions.mask]
        tails = here.tails
        rest = tails.table.get(now & tails.mask)
        change += tail(machine, here, now) if rest is None else rest
        reads |= tails.reads
        found[change] = found.get(change, 0.0) + chance
    return _kept(machine, site.rows, reads, state, found, compact)
