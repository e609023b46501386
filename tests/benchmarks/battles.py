"""Fights on a map: the library's beside the first release, and large ones beside small."""

import sys
from functools import partial
from random import Random
from statistics import geometric_mean

from riposta.analysis.simulation import simulation
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.library import encounters, load
from tests.benchmarks import baselines
from tests.benchmarks.timing import side_by_side

FIGHTS, LOOP_DUELS = 300, 100_000
ENCOUNTERS = ("barrow", "road-ambush", "ogre-at-the-ford", "coach-raid")
# What `in_loops` gave at b7efa67.
FIRST_RELEASE = 16.9 if sys.platform == "emscripten" else 15.7
# Fighters a side, and areas.
SIZES = {"20 fighters": (10, 0), "200 fighters": (100, 0), "20 areas": (4, 20), "200 areas": (4, 200)}
_ROUNDS = 10
_GAMES = {"czas-wasni": ("guard", "impassable"), "wfrp1e": ("watchman", "obstacle")}


def in_loops():
    """The geometric mean of the encounters' times, in runs of the hand-written loop; and one such run."""
    loop = partial(baselines.duel_loop, LOOP_DUELS)
    pairs = [
        side_by_side(partial(simulation, encounters.start(load(name)), FIGHTS, 1), loop)
        for name in ENCOUNTERS
    ]
    return geometric_mean([ours.mean / other.mean for ours, other in pairs]), geometric_mean(
        [other.mean for _, other in pairs]
    )


def beside_first_release():
    ours, loop = in_loops()
    return [ours * loop, FIRST_RELEASE * loop]


def battle(game, each_side, areas):
    """Two ranks 20 m apart, with squares of bad ground strewn between and around them."""
    creature, terrain = _GAMES[game]
    fighters = [
        {
            "creature": creature,
            "side": side,
            "at": {"x": x + back * (n // 50), "y": 40 + 1.5 * (n % 50 - min(each_side, 50) / 2)},
        }
        for side, x, back in (("A", 10, -2), ("B", 30, 2))
        for n in range(each_side)
    ]
    spots = Random(1).sample([(x, y) for x in range(12, 28, 2) for y in range(0, 80, 2)], areas)
    ground = {
        "width": 40,
        "height": 80,
        "areas": [{"terrain": terrain, "x": x, "y": y, "width": 1, "height": 1} for x, y in spots],
    }
    return encounters.start({"format": 1, "ruleset": game, "fighters": fighters, "map": ground})


def actions_in(fight):
    log = Log(fight)
    log.play(Seeded(1), rounds=_ROUNDS)
    return sum("action" in entry.reply for entry in log.entries)


def per_action(large, small):
    """Seconds an action in one fight of each size, for the game in which the larger costs most."""
    both = [
        side_by_side(*[partial(actions_in, battle(game, *SIZES[size])) for size in (large, small)])
        for game in _GAMES
    ]
    return max(
        [[each.mean / each.answer for each in pair] for pair in both], key=lambda pair: pair[0] / pair[1]
    )
