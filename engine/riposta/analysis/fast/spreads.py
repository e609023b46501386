"""Every way that a whole action may go, remembered by what any of its steps read."""

from collections.abc import Sequence

from riposta.analysis.fast.machine import Machine, Site
from riposta.analysis.fast.packing import NEW_ROUND

# What each way adds to the state, and its chance.
Spread = tuple[Sequence[int], Sequence[float]]


def spread(machine: Machine, site: Site, state: int) -> Spread:
    """From this site to the next boundary."""
    memory = site.spreads
    known: Spread | None = memory.table.get(state & memory.mask)
    if known:
        return known
    reads, found = 0, dict[int, float]()
    if site.rolls:
        fork = site.table.get(state & site.mask) or machine.learn(site, state)
        reads, ways = site.reads, zip(fork.chances, fork.sites, strict=True)
    else:
        ways = zip([1.0], [site], strict=True)
    for chance, here in ways:
        now = state
        while not (here.boundary or here.rolls):
            change, following = here.table.get(now & here.mask) or machine.learn(here, now)
            reads |= here.reads
            now += change
            here = following
        moved = now - state
        if here.boundary:
            found[moved] = found.get(moved, 0.0) + chance
            continue
        for change, share in zip(*spread(machine, here, now), strict=True):
            change += moved
            found[change] = found.get(change, 0.0) + chance * share
        reads |= here.spreads.reads
    machine.packing.size += len(found) // 4
    return machine.packing.keep(memory, reads, state, (list(found), list(found.values())))  # type: ignore[no-any-return]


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


def row(machine: Machine, site: Site, state: int) -> Spread:
    """A spread with the tail of each way: from one state of a graph to the next ones."""
    memory = site.rows
    known: Spread | None = memory.table.get(state & memory.mask)
    if known:
        return known
    changes, chances = spread(machine, site, state)
    reads, found = site.spreads.reads, dict[int, float]()
    positions = machine.positions
    sites = positions.values
    for change, chance in zip(changes, chances, strict=True):
        now = state + change
        here = sites[now & positions.mask]
        tails = here.tails
        rest = tails.table.get(now & tails.mask)
        change += tail(machine, here, now) if rest is None else rest
        reads |= tails.reads
        found[change] = found.get(change, 0.0) + chance
    machine.packing.size += len(found) // 4
    known = (list(found), list(found.values()))
    machine.packing.keep(memory, reads, state, known)
    return known
