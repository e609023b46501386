"""Many fights, by the quickest way that is open to each: `walks`, `pairs`, `steps` or `playouts`.

Where a rule reads what those do not track, the fights are played in full.
"""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, chain
from random import SystemRandom
from typing import TYPE_CHECKING, Any, NamedTuple

from riposta.analysis.odds import Odds
from riposta.analysis.perils import healths_of, perils_of
from riposta.analysis.simulation.blocks import Blocks, Run, block_size
from riposta.analysis.simulation.crew import Crew, Pool
from riposta.analysis.simulation.tally import Tally
from riposta.analysis.work import Progress, Work, Workers, fresh_seed
from riposta.core.errors import bad_input
from riposta.core.events import Json
from riposta.core.machine import by_tactic, settle
from riposta.core.play import Play, View
from riposta.core.roster import read_setup
from riposta.core.ruleset import Ruleset
from riposta.core.stalemate import deadlocked, hopeless
from riposta.core.state import Fight
from riposta.core.tracking import Untracked

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

DUEL_FIGHTS = 10_000
GROUP_FIGHTS = 1000
MOST_FIGHTS = 1_000_000_000
_BLOCKS_PER_TASK = 10
_TASKS_AHEAD = 256

_worker = threading.local()


class _Task(NamedTuple):
    """`token` tells a worker that it has met this simulation before, and may use what it learned.

    A set-up cannot be sent to another process, so the fight goes as its `ruleset`, `roster` and `moment`.
    """

    token: int
    ruleset: Ruleset[Any, Any]
    roster: Json
    moment: dict[str, Any]
    run: Run
    blocks: range


def simulation(
    fight: Fight,
    fights: int | None = None,
    seed: int | None = None,
    executor: Workers = None,
    pausing: bool = False,
) -> Work[Odds]:
    """Each block of fights has dice of its own, so a seed gives one result however the work is shared.

    If `pausing`, progress is reported in the middle of a slow fight too, for an engine that has other work.
    """
    if fights is None:
        fights = DUEL_FIGHTS if len(fight.fighters) == 2 else GROUP_FIGHTS
    if not 1 <= fights <= MOST_FIGHTS:
        raise bad_input("odds.error.fights", "fights", most=MOST_FIGHTS)
    # Played in full, a stalemate is called after a few rounds, and not at the round limit.
    run = Run(fights, fresh_seed(seed), in_full=deadlocked(View(fight)))
    try:
        return (yield from _simulation(fight, run, executor, pausing))
    except Untracked:
        # All over again: keeping the blocks that never met the rule would make it seem rarer than it is.
        return (yield from _simulation(fight, run._replace(in_full=True), executor, pausing))


def _simulation(fight: Fight, run: Run, executor: Workers, pausing: bool) -> Work[Odds]:
    tally, numbers = Tally(), range(-(-run.fights // block_size(fight)))
    odds = partial(tally.odds, fight, run.seed, deadlocked(View(fight)))
    # That search cannot pause, and only saves time.
    if not pausing and hopeless(settle(Play(fight, keeps_events=False)).freeze(), by_tactic):
        tally.add(perils_of(fight), None, healths_of(fight), {None: run.fights})
        return odds()
    if executor and not isinstance(executor, Crew):
        token, moment = SystemRandom().getrandbits(64), {**vars(fight), "setup": None}
        whole = _Task(token, fight.setup.ruleset, fight.setup.roster, moment, run, numbers)
        for part in _shared(whole, executor):
            tally.merge(part)
            yield Progress("simulating", tally.fights, run.fights, odds)
        return odds()
    blocks, pool = Blocks(fight, run), Pool(fight, run, numbers, tally)
    if isinstance(executor, Crew):
        executor.pool = pool

    def so_far() -> Odds:
        tally.merge(blocks.take())
        return odds()

    for done in accumulate(chain.from_iterable(blocks.playing(block, pausing) for block in pool)):
        yield Progress("simulating", done + pool.fights_returned, run.fights, so_far)
    return so_far()


def _shared(whole: _Task, executor: Executor) -> Iterator[Tally]:
    pending: deque[Future[Tally]] = deque()
    try:
        for first in whole.blocks[::_BLOCKS_PER_TASK]:
            blocks = whole.blocks[first : first + _BLOCKS_PER_TASK]
            pending.append(executor.submit(_perform, whole._replace(blocks=blocks)))
            if len(pending) > _TASKS_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _perform(task: _Task) -> Tally:
    if getattr(_worker, "token", None) != task.token:
        fight = Fight(**{**task.moment, "setup": read_setup(task.ruleset, task.roster)})
        _worker.token, _worker.blocks = task.token, Blocks(fight, task.run)
    blocks: Blocks = _worker.blocks
    for block in task.blocks:
        blocks.play(block)
    return blocks.take()
