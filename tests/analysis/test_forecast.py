"""A fight too large to count is known for one before much work is done."""

from itertools import count
from unittest.mock import patch

import pytest

from riposta.analysis.best_play import solver_of
from riposta.analysis.fast.machine import Machine
from riposta.analysis.forecast import forecasts
from riposta.analysis.graph import graph_of
from riposta.analysis.work import DUEL_STATES, OverBudget, finish
from riposta.library import encounters, load
from tests.analysis.toy import fighter, toy_fight
from tests.benchmarks.advice import duel


def states_before_giving_up(work):
    found = []
    with pytest.raises(OverBudget):
        finish(work, lambda progress: found.append(progress.done))
    return found[-1]


def is_begun(fight):
    """Whether any of the graph is built."""
    try:
        return any(progress.done for progress in solver_of(fight))
    except OverBudget:
        return False


@pytest.mark.parametrize(
    "pair",
    [
        # Wounds alone give 26 × 70 and 220 × 130 pairs, each with every bolt left, stance and action.
        "crossbowman ogre",
        "dragon giant",
        # No wound is ever lost, but each has dozens of degrees of exhaustion.
        "wraith wraith",
        # No first lash shows that a dragon has 95 degrees of it.
        "dragon overseer",
        # Two Attacks each; and few Wounds, but two shields to dent. Each has about a million nodes or more.
        "bear bounty-hunter sudden-death",
        "warren-spearman ossuary-skeleton sudden-death",
        "marksman duellist chart",
    ],
)
def test_best_play_gives_up_before_it_begins_and_for_little_work(pair):
    calls, learn = count(), Machine.learn
    with patch.object(Machine, "learn", lambda *args: (next(calls), learn(*args))[1]):
        assert not is_begun(duel(pair))
    assert 0 < next(calls) < 5000


@pytest.mark.parametrize(
    "pair", ["guard knight", "archer goblin", "ogre guard", "watchman watchman sudden-death"]
)
def test_large_duels_that_fit_are_begun(pair):
    assert is_begun(duel(pair))


@pytest.mark.parametrize("pair", ["wolf goblin", "grey-wolf farmhand sudden-death"])
def test_the_forecast_of_a_small_duel_is_within_a_factor_of_two(pair):
    def options(view, choice):
        return list(choice.strategies(view))

    *_, last = forecasts(Machine(duel(pair), options))
    assert 0.5 < len(finish(graph_of(duel(pair), options)).states) / last.nodes < 2


def test_a_graph_that_outgrows_its_forecast_is_given_up():
    """Ten wounds each give hundreds of nodes. A budget of 50 has room for about 150."""
    fight = toy_fight(fighter(50, 10), fighter(50, 10))
    with patch("riposta.analysis.graph.forecasts", return_value=[]), pytest.raises(OverBudget):
        finish(solver_of(fight, budget=50))


def test_a_million_pairs_of_wounds_are_not_counted():
    guard = {**load("guard"), "wounds": 1000}
    assert (
        states_before_giving_up(graph_of(encounters.start(encounters.duel(guard, guard)))) < DUEL_STATES / 4
    )


def test_wounds_that_no_blow_touches_do_not_count():
    """A whip only tires, so the bandit's 1,000 wounds never change."""
    endless = encounters.duel("overseer", {**load("bandit"), "wounds": 1000})
    graph = finish(graph_of(encounters.start(endless)))
    assert {graph.machine.play.health(1, state)[1] for state in graph.states} == {1000}
