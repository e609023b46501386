"""The timed work. This module runs unchanged in CPython and in Pyodide."""

import json
import tracemalloc
from functools import partial
from importlib import import_module

from riposta.analysis.best_play import solver_of
from riposta.analysis.duel import duel_odds, graph_odds
from riposta.analysis.simulation import simulation
from riposta.analysis.work import finish
from riposta.app.session import Session
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.library import encounters, load
from tests.benchmarks import advice, baselines, battles, danger
from tests.benchmarks.timing import empty_caches, side_by_side

DUELS = 100_000
GROUP_FIGHTS = {"4 v 4": 100_000, "40 v 40": 5000, "4 v 4, map": 100_000, "4 v 4, map, sensible": 300}
MEMORY_FIGHTS = {"memory": 1000, "memory × 10": 10_000}
ROUNDS_PLAYED = {"early moves": 1, "late moves": 100}
# How far each may be from the exact duel's answer. A simulated chance may be four standard errors out.
LEEWAY = {"dp": 1e-9, "icepool": 1e-9, "duels": 0.0063, "loop": 0.0063}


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

    game = finish(solver_of(fight, strategies=attacks))
    policy = finish(game.best_policy(game.sides))
    return finish(graph_odds(game.under(policy), lengths=False)).wins[0]


def simulated(fight, fights):
    odds = yield from simulation(fight, fights, seed=1)
    return odds.wins[0]


def played(fight):
    Log(fight).play(Seeded(1))


def saved(fight):
    session = Session.start(Log(fight))
    session.play(Seeded(1), {})
    json.dumps(session.saved)


def mover(rounds):
    """Work that adds moves to a fight of 10 against 10 which has run for `rounds`, and takes them back."""
    sides = [{"creature": {**load("guard"), "wounds": 1000}, "count": 10, "side": side} for side in "AB"]
    session = Session.start(Log(encounters.start({"format": 1, "ruleset": "czas-wasni", "fighters": sides})))
    session.play(Seeded(1), {}, rounds)
    at, fight = session.saved["at"], session.fight

    def moves():
        session.go_to(at)
        session.fight = fight
        for _ in range(200):
            session.reply({"auto": True})

    return moves


def cases():
    """By name, the work to time. Odds give the first side's chance of winning."""
    return {
        "exact": partial(first_wins, guards(30)),
        "dp": partial(baselines.first_wins, baselines.float_dp, 30),
        "icepool": partial(baselines.icepool_duel, 30, 40),
        "exact 60": partial(first_wins, guards(60)),
        "best play": partial(best_raises, guards(30)),
        "wfrp": partial(first_wins, watchmen()),
        "duels": partial(simulated, guards(30), DUELS),
        "loop": partial(baselines.first_wins, baselines.duel_loop, DUELS),
        "played": partial(played, group("40 v 40")),
        "saved": partial(saved, group("40 v 40")),
        **{name: partial(simulated, group(name), fights) for name, fights in GROUP_FIGHTS.items()},
    }


def measure(ours, beside):
    """A row's two figures: mean seconds, or for memory the peak bytes."""
    if ours in MEMORY_FIGHTS:
        return [peak_bytes(MEMORY_FIGHTS[name]) for name in (ours, beside)]
    if ours in ROUNDS_PLAYED:
        return [each.mean for each in side_by_side(*[mover(ROUNDS_PLAYED[name]) for name in (ours, beside)])]
    if ours in advice.TARGETS:
        return advice.measure(ours)
    if ours in battles.SIZES:
        return battles.per_action(ours, beside)
    if ours == "danger":
        return danger.measure()
    if ours == "encounters":
        return battles.beside_first_release()
    work = cases()
    import_module("icepool")
    exact = work["exact"]()
    both = side_by_side(work[ours], work[beside])
    for name, each in zip((ours, beside), both, strict=True):
        if name in LEEWAY and abs(each.answer - exact) > LEEWAY[name]:
            raise AssertionError(f"{name} gives {each.answer}, but the exact duel {exact}")
    return [each.mean for each in both]


def peak_bytes(fights):
    work = simulated(group("4 v 4"), fights)
    empty_caches()
    tracemalloc.start()
    finish(work)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
