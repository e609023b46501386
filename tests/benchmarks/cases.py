"""The timed work. This module runs unchanged in CPython and in Pyodide."""

import gc
import sys
import time
from dataclasses import replace

from riposta.analysis.best_play import game_of
from riposta.analysis.duel import duel_odds, graph_odds
from riposta.analysis.simulation import simulation
from riposta.analysis.work import finish
from riposta.core.machine import by_tactic
from riposta.library import encounters, load
from tests.benchmarks import baselines

DUELS = 100_000
GROUP_FIGHTS = {"4 v 4": 25_000, "40 v 40": 2_500, "4 v 4, map": 25_000}

# Time on the processor is steadier than the clock's, but a browser has only the clock.
_now = time.perf_counter if sys.platform == "emscripten" else time.process_time


def guards(wounds):
    guard = {**load("guard"), "wounds": wounds}
    return encounters.start(encounters.duel(guard, guard))


def townsfolk():
    stats = dict(M=4, WS=35, BS=25, S=3, T=3, W=7, I=30, A=1, Dex=30, Ld=30, Int=30, Cl=30, WP=30, Fel=30)  # noqa: C408
    man = {"format": 1, "ruleset": "wfrp1e", "name": "Man", "stats": stats, "weapons": [{"name": "Sword"}]}
    return encounters.start(encounters.duel(man, man), {"criticals": "sudden-death"})


def group(name):
    """Guards against guards. On the map, two lines start 10 m apart and close in."""
    count, on_map = int(name.split()[0]), name.endswith("map")
    sides = [{"creature": "guard", "count": count, "side": side} for side in "AB"]
    encounter = {"format": 1, "ruleset": "czas-wasni", "fighters": sides}
    if on_map:
        encounter["map"] = {"width": 30, "height": 20}
        sides[0]["at"], sides[1]["at"] = {"x": 10, "y": 8}, {"x": 20, "y": 8}
    return encounters.start(encounter)


def best_raises(fight):
    def raises(view, choice):
        usual = by_tactic(view, choice)
        return [replace(usual, raises=n) for n in range(5)] if usual.kind == "attack" else []

    game = finish(game_of(fight, strategies=raises))
    policy = finish(game.best_policy(game.sides))
    return finish(graph_odds(game.under(policy), lengths=False)).wins[0]


def simulated(fight, fights):
    return finish(simulation(fight, fights, seed=1)).wins[0]


# Each gives the work to time, which returns the first side's chance of winning.
CASES = {
    "exact": lambda: _bound(_first_wins, guards(30)),
    "dp": lambda: lambda: baselines.float_dp(30)[0],
    "icepool": lambda: _bound(baselines.icepool_duel, 30, 40),
    "exact 60": lambda: _bound(_first_wins, guards(60)),
    "best play": lambda: _bound(best_raises, guards(30)),
    "duels": lambda: _bound(simulated, guards(30), DUELS),
    "loop": lambda: lambda: baselines.duel_loop(DUELS)[0],
    "wfrp": lambda: _bound(_first_wins, townsfolk()),
    **{name: lambda name=name: _bound(simulated, group(name), GROUP_FIGHTS[name]) for name in GROUP_FIGHTS},
}


def _bound(function, *arguments):
    return lambda: function(*arguments)


def _first_wins(fight):
    return duel_odds(fight).wins[0]


def measure(name):
    """The seconds that a case takes with every cache of the engine empty, and its answer."""
    work = CASES[name]()
    for module_name, module in list(sys.modules.items()):
        if module_name.startswith(("riposta.core", "riposta.rulesets.", "riposta.analysis")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
    gc.collect()
    start = _now()
    answer = work()
    return _now() - start, answer
