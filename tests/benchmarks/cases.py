"""The timed work. This module runs unchanged in CPython and in Pyodide."""

import gc
import sys
import time
import tracemalloc
from functools import partial
from importlib import import_module

from riposta.analysis.best_play import game_of
from riposta.analysis.duel import duel_odds, graph_odds
from riposta.analysis.simulation import simulation
from riposta.analysis.work import finish
from riposta.library import encounters, load
from tests.benchmarks import baselines

DUELS = 100_000
GROUP_FIGHTS = {"4 v 4": 100_000, "40 v 40": 5000, "4 v 4, map": 100_000, "4 v 4, map, sensible": 300}
MEMORY_FIGHTS = 1000
RUNS = 9
SECONDS_EACH = 2

# Time on the processor is steadier than the clock's, but a browser has only the clock.
_now = time.perf_counter if sys.platform == "emscripten" else time.process_time


def guards(wounds):
    guard = {**load("guard"), "wounds": wounds}
    return encounters.start(encounters.duel(guard, guard))


def watchmen():
    return encounters.start(encounters.duel("watchman", "watchman"), {"criticals": "sudden-death"})


def group(name):
    """Guards against guards. On the map, two lines start 10 m apart and close in."""
    count, on_map, tactic = int(name.split()[0]), "map" in name, "sensible" if "sensible" in name else "plain"
    sides = [{"creature": "guard", "count": count, "side": side, "tactic": tactic} for side in "AB"]
    encounter = {"format": 1, "ruleset": "czas-wasni", "fighters": sides}
    if on_map:
        encounter["map"] = {"width": 30, "height": 20}
        sides[0]["at"], sides[1]["at"] = {"x": 10, "y": 8}, {"x": 20, "y": 8}
    return encounters.start(encounter)


def first_wins(fight):
    return duel_odds(fight).wins[0]


def best_raises(fight):
    def attacks(view, choice):
        return [action for action in choice.strategies(view) if action.kind == "attack"]

    game = finish(game_of(fight, strategies=attacks))
    policy = finish(game.best_policy(game.sides))
    return finish(graph_odds(game.under(policy), lengths=False)).wins[0]


def simulated(fight, fights):
    return finish(simulation(fight, fights, seed=1)).wins[0]


def cases():
    """By name, the work to time. Each gives the first side's chance of winning."""
    return {
        "exact": partial(first_wins, guards(30)),
        "dp": lambda: baselines.float_dp(30)[0],
        "icepool": partial(baselines.icepool_duel, 30, 40),
        "exact 60": partial(first_wins, guards(60)),
        "best play": partial(best_raises, guards(30)),
        "wfrp": partial(first_wins, watchmen()),
        "duels": partial(simulated, guards(30), DUELS),
        "loop": lambda: baselines.duel_loop(DUELS)[0],
        **{name: partial(simulated, group(name), fights) for name, fights in GROUP_FIGHTS.items()},
    }


def run_all():
    """The best seconds of each case, and as `memory` and `memory × 10` the peak bytes of two simulations."""
    work, best, answers = cases(), {}, {}
    import_module("icepool")
    for run in range(1, RUNS + 1):
        for name in work:
            if best.get(name, 0) * run < SECONDS_EACH:
                seconds, answers[name] = measure(work[name])
                best[name] = min(seconds, best.get(name, seconds))
    # A simulated chance may be four standard errors out.
    for name, leeway in {"dp": 1e-9, "icepool": 1e-9, "duels": 0.0063, "loop": 0.0063}.items():
        if abs(answers[name] - answers["exact"]) > leeway:
            raise AssertionError(f"{name} gives {answers[name]}, but the exact duel {answers['exact']}")
    return best | {"memory": peak_bytes(MEMORY_FIGHTS), "memory × 10": peak_bytes(10 * MEMORY_FIGHTS)}


def peak_bytes(fights):
    work = partial(simulated, group("4 v 4"), fights)
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure(work):
    """The seconds that the work takes with every cache of the engine empty, and its answer."""
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(("riposta.core", "riposta.rulesets.", "riposta.analysis")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    gc.collect()
    start = _now()
    answer = work()
    return _now() - start, answer
