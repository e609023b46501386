import gc
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from random import Random

import pytest
from pytest import approx

from riposta.analysis.duel import exact_odds
from riposta.analysis.odds import Odds
from riposta.analysis.perils import perils_of
from riposta.analysis.simulation import pairs, simulation, steps, walks
from riposta.analysis.simulation.pair_turns import BeyondPair
from riposta.analysis.simulation.pairs import Pairs
from riposta.analysis.simulation.tally import Tally
from riposta.analysis.work import finish
from riposta.core.errors import RipostaError
from riposta.library import encounters, load
from tests.analysis.fights import (
    SUDDEN_DEATH,
    assert_agree,
    battle,
    cw,
    duel,
    endings,
    frail,
    random_cw,
    random_wfrp,
)
from tests.analysis.toy import fighter, toy_fight
from tests.thorough import sized


def played_by(runner, fight, fights):
    tally = Tally()
    tally.add_each(perils_of(fight), endings(runner(fight), fights))
    return tally.odds(fight, 1)


def guards(count):
    return battle(*[[{"creature": load("guard"), "count": count}]] * 2)


@pytest.mark.parametrize("seed", range(sized(2, 3)))
@pytest.mark.parametrize(("make", "settings"), [(random_cw, {}), (random_wfrp, SUDDEN_DEATH)])
def test_it_agrees_with_exact_odds_on_random_fighters(make, settings, seed):
    random = Random(seed)
    fight = duel(make(random), make(random), **settings)
    exact = finish(exact_odds(fight))
    assert_agree(finish(simulation(fight, 20_000 if make is random_cw else 4000, seed)), exact)
    if make is random_cw:  # That one is small enough for walks, so the steps need a run of their own.
        assert_agree(played_by(steps.Steps, fight, 3000), exact)


@pytest.mark.parametrize(
    "sides",
    [
        ([cw(5, "1d6", 4, level=10)], [cw(3, "1d6", 3, dexterity=40)] * 3),
        ([cw(4, "1d6", 4), cw(6, "1d6", 3, dexterity=45)], [cw(5, "2d6", 4, level=5), cw(3, "1d6", 5)]),
        ([cw(4, "1d6", 4, level=5)], [cw(4, "1d6", 3)], [cw(5, "1d6", 4, dexterity=50)]),
    ],
    ids=["a turn goes on to the next foe", "four kinds", "three sides"],
)
def test_turns_between_pairs_agree_with_exact_odds(sides):
    fight = battle(*sides, instigator="fighter-2")
    assert_agree(played_by(pairs.Pairs, fight, 20_000), finish(exact_odds(fight)))


@pytest.mark.parametrize(
    "first",
    [{"creature": frail("guard", 6), "tactic": "sensible"}, frail("mounted-knight", 6)],
    ids=["a tactic that looks round", "a rider"],
)
def test_rules_that_look_past_the_pair_are_played_in_the_whole_fight(first):
    fight = battle([first], [frail("orc", 5), frail("goblin", 3)])
    with pytest.raises(BeyondPair):
        played_by(pairs.Pairs, fight, 10)
    assert_agree(finish(simulation(fight, 2000, 1)), finish(exact_odds(fight)))


def test_an_interval_holds_the_true_chance_about_95_times_in_100():
    fight = toy_fight(fighter(50, 1), fighter(50, 1))
    estimates = [finish(simulation(fight, 150, seed)) for seed in range(300)]
    held = sum(low <= 2 / 3 <= high for low, high in (odds.interval(odds.wins[0]) for odds in estimates))
    assert 273 <= held <= 296


def test_wilsons_interval():
    """The worked figures of Newcombe's comparison of methods (1998): 81 of 263, and 0 of 20."""
    assert Odds((), (), 0, 0, {}, (), 263).interval(81 / 263) == approx((0.2553, 0.3662), abs=5e-5)
    assert Odds((), (), 0, 0, {}, (), 20).interval(0) == approx((0, 0.1611), abs=5e-5)


def test_a_seed_gives_one_result_with_any_workers():
    cases = [
        (duel(cw(9, "1d6"), cw(8, "1d6")), 6100),
        (guards(3), 700),
        (battle(*[[load("watchman")] * 5] * 2), 12),
    ]
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, get_context("spawn")) as processes:
        for fight, fights in cases:
            alone = finish(simulation(fight, fights, 5))
            assert alone.fights == fights
            assert finish(simulation(fight, fights, 5, threads)) == alone
            assert finish(simulation(fight, fights, 5, processes)) == alone
            assert finish(simulation(fight, fights, 6)).fates != alone.fates


@pytest.mark.parametrize("fight", [lambda: guards(2), lambda: duel("watchman", "bravo")])
def test_forgetting_changes_nothing(fight, monkeypatch):
    remembering = finish(simulation(fight(), 130, 1))
    for module in (steps, pairs):
        monkeypatch.setattr(module, "MEMORY_LIMIT", 1500)
    assert finish(simulation(fight(), 130, 1)) == remembering


def test_memory_is_flat_in_the_number_of_fights():
    fight, peaks = battle(*[[cw(6, "1d6", 4)] * 2] * 2), []
    for fights in (300, 1000, 10_000):
        gc.collect()
        tracemalloc.start()
        finish(simulation(fight, fights, 1))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.2 * peaks[1]


def test_progress_gives_the_result_so_far():
    seen = []
    final = finish(
        simulation(guards(2), 300, 1), lambda now: seen.append((now.done, now.total, now.partial()))
    )
    assert len(seen) > 2
    assert all(total == 300 and odds.fights == done for done, total, odds in seen)
    assert seen[-1][2] == final == finish(simulation(guards(2), 300, 1))


def test_those_who_cannot_hurt_each_other_draw_at_once():
    progress = []
    odds = finish(simulation(duel(cw(9, "1d6", 30), cw(9, "1d6", 30)), 10**9, 1), progress.append)
    assert (odds.wins, odds.draw, odds.rounds, progress) == ((0, 0), 1, None, [])


@pytest.mark.parametrize("fights", [10, 500], ids=["step by step", "walks"])
def test_a_fight_past_the_round_limit_is_a_draw(fights, monkeypatch):
    for module in (steps, walks):
        monkeypatch.setattr(module, "ROUND_LIMIT", 30)
    odds = finish(simulation(toy_fight(fighter(100, 1), fighter(0, 31)), fights, 1))
    assert (odds.draw, odds.rounds) == (1, None)
    odds = finish(simulation(toy_fight(fighter(100, 1), fighter(0, 30)), fights, 1))
    assert (odds.wins, odds.rounds) == ((1, 0), 30)


def test_a_part_of_the_range_has_an_outcome_only_if_no_bound_falls_in_it():
    # Eighths: 0.3 and 0.32 fall in the third, and 0.75 opens the seventh.
    assert "".join(walks.by_part("abcd", [0.3, 0.32, 0.75], 8, "?")) == "aa?ccc?d"
    assert "".join(walks.by_part("ab", [1.0], 4, "?")) == "aaa?"
    assert "".join(walks.by_part("a", [], 4, "?")) == "aaaa"


def test_a_walk_does_not_round_a_chance_to_a_byte():
    """One blow in 100 lands, so the fight lasts 100 rounds; two or three in 256 would give 128 or 85."""
    runner = walks.Walks(fight := toy_fight(fighter(1, 1), fighter(0, 1)), budget=100, effort=100)
    runner.play(10_000, Random(1))
    assert runner.take().odds(fight, 1).rounds == approx(100, abs=4)


def test_walks_give_each_fight_once_and_keep_one_count_for_each_state_past_the_limit(monkeypatch):
    monkeypatch.setattr(walks, "ROUND_LIMIT", 30)
    runner = walks.Walks(toy_fight(fighter(100, 1), fighter(0, 40)), budget=100, effort=100)
    for fights in (7, 0, 3):
        runner.play(fights, Random(1))
        assert sum(map(len, runner._stops.values())) == bool(fights)
        taken = runner.take()
        assert (taken.fights, taken.endings[None, None]) == (fights, fights)


def test_no_fights_is_refused():
    with pytest.raises(RipostaError, match="number of fights"):
        finish(simulation(guards(1), 0))


def test_copies_of_a_creature_are_one_kind_whatever_their_names():
    fighters = [{"creature": "guard", "count": 3, "side": side} for side in "AB"]
    fighters.append({"creature": "orc", "side": "B"})
    fight = encounters.start({"format": 1, "ruleset": "czas-wasni", "fighters": fighters})
    assert len(Pairs(fight)._distinct) == 2
