"""Timing two pieces of work in turns, so that a machine whose speed drifts slows both alike."""

import gc
import sys
import time
from collections.abc import Generator

from tests.benchmarks import baselines

SECONDS_EACH = 3
SLICE = 0.1

# Time on the processor is steadier than the clock's, but a browser has only the clock.
now = time.perf_counter if sys.platform == "emscripten" else time.process_time


class Timed:
    """Work that is done again and again, each time from cold caches. A generator is done in slices."""

    def __init__(self, work):
        self._work, self._under_way = work, None
        # A baseline has no use for the engine's caches, and the other side may be in the middle of a run.
        self._is_ours = getattr(work, "func", work).__module__ != baselines.__name__
        self.spent = self._in_whole_runs = 0.0
        self.runs, self.answer = 0, None

    @property
    def mean(self):
        return self._in_whole_runs / self.runs

    def take_turn(self):
        if self._under_way is None:
            if self._is_ours:
                empty_caches()
            self._under_way = self._steps()
        start = now()
        for _ in self._under_way:
            if now() - start > SLICE:
                self.spent += now() - start
                return
        self.spent += now() - start
        self._under_way, self._in_whole_runs, self.runs = None, self.spent, self.runs + 1

    def _steps(self):
        result = self._work()
        self.answer = (yield from result) if isinstance(result, Generator) else result


def side_by_side(ours, other):
    """Both, once each has had its seconds and been through a whole run. Whichever is behind goes next."""
    both = Timed(ours), Timed(other)
    while not all(each.runs and each.spent >= SECONDS_EACH for each in both):
        min(both, key=lambda each: each.spent).take_turn()
    return both


def empty_caches():
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(("riposta.core", "riposta.rulesets.", "riposta.analysis")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    gc.collect()
