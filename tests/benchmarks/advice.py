"""What advice costs on the library's hardest duels."""

import gc
import sys

from riposta.analysis.advice import Advice, advice
from riposta.analysis.best_play import solver_of
from riposta.analysis.work import OverBudget, finish
from riposta.library import encounters
from tests.benchmarks.timing import now

# Two creatures, and for WFRP how criticals are read. The slowest verdicts are on duels with many shapes.
SOLVED = ("ogre guard", "halfling-slinger brawler sudden-death")
TOO_LARGE = (
    "horse-archer goblin",
    "archer skeleton",
    "dragon giant",
    "zealot footpad chart",
    "marksman duellist chart",
    "zealot zealot sudden-death",
    "greatswordsman zealot sudden-death",
    "rafter-cutthroat ossuary-skeleton sudden-death",
    "ram-headed-raider cave-goblin sudden-death",
    "bear bounty-hunter sudden-death",
)
SIMULATED, FIGHTS = "duellist bravo chart", 200
TARGETS = {"advice memory": 250e6, "advice verdict": 1}


def duel(pair):
    first, second, *criticals = pair.split()
    return encounters.start(
        encounters.duel(first, second), {"criticals": criticals[0]} if criticals else None
    )


def verdict_seconds(pair):
    fight = duel(pair)
    gc.collect()
    start = now()
    try:
        finish(solver_of(fight))
    except OverBudget:
        return now() - start
    raise AssertionError(f"{pair} can be solved")


def peak_bytes():
    """Of the whole process, which must be a fresh one; in a browser, of WebAssembly's memory."""
    for pair in (*SOLVED, SIMULATED):
        solved = isinstance(finish(advice(duel(pair), fights=FIGHTS, seed=1)), Advice)
        assert solved == (pair in SOLVED), pair
        gc.collect()
    if sys.platform == "emscripten":
        import pyodide_js

        return pyodide_js._module.HEAP8.length
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def measure(ours):
    if ours == "advice verdict":
        return [max(map(verdict_seconds, TOO_LARGE)), TARGETS[ours]]
    if sys.platform == "emscripten":
        return [peak_bytes(), TARGETS[ours]]
    from multiprocessing import get_context

    with get_context("spawn").Pool(1) as fresh:
        return [fresh.apply(peak_bytes), TARGETS[ours]]
