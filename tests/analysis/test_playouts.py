"""Fights played with nothing traced, beside the plain loop; and what they remember, beside the rules."""

from bisect import bisect
from dataclasses import replace
from itertools import accumulate
from random import Random

import pytest

from riposta import library
from riposta.analysis.fast.machine import Machine
from riposta.analysis.perils import healths_of
from riposta.analysis.simulation import playouts
from riposta.analysis.simulation.playouts import Playouts
from riposta.core import glances
from riposta.core.chance import Answer
from riposta.core.log import ROUND_LIMIT
from riposta.core.machine import apply_choice, apply_roll, by_tactic, pending, plan_of, settle
from riposta.core.play import Play
from riposta.core.state import Adjustment, End
from riposta.core.steps import Choice
from riposta.library import encounters
from riposta.rulesets import ruleset_ids
from tests.analysis.fights import battle, cw, endings
from tests.analysis.test_machine import random_fight
from tests.analysis.toy import fighter, toy_fight

ENCOUNTERS = [entry.id for entry in library.entries(kind="encounter")]


def played_plainly(fight, random):
    play = Play(fight, keeps_events=False)
    while not isinstance(step := pending(settle(play)), End):
        if play.round > ROUND_LIMIT:
            return None, None, healths_of(play.freeze())
        if isinstance(step, Choice):
            apply_choice(play, step, by_tactic(play, step))
        else:
            outcomes, chances = zip(*(plan := plan_of(play, step)).outcomes(), strict=True)
            apply_roll(play, step, plan, Answer(outcomes[bisect([*accumulate(chances)], random())]))
    return step.winner, play.round, healths_of(play.freeze())


def assert_same_fights(fight, fights):
    random = Random(1).random
    plainly = [played_plainly(fight, random) for _ in range(fights)]
    assert endings(Playouts(fight), fights) == plainly


class Rechecked(dict):
    """Answers by layout, each of which is worked out anew and must come out the same."""

    def __contains__(self, question):
        return False

    def __setitem__(self, question, answer):
        assert self.setdefault(question, answer) == answer, question


@pytest.fixture
def checking(monkeypatch):
    layout = playouts._Layout
    monkeypatch.setattr(playouts, "_Layout", lambda fighters, _, end: layout(fighters, Rechecked(), end))
    monkeypatch.setattr(glances, "checking", True)


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_the_librarys_encounters(name, checking):
    assert_same_fights(encounters.start(library.load(name)), 4)


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_random_fighters_tactics_and_settings(ruleset_id, checking):
    random = Random(f"playouts {ruleset_id}")
    for _ in range(10):
        assert_same_fights(random_fight(ruleset_id, random), 3)


@pytest.mark.parametrize("name", ["barrow", "road-ambush", "ogre-at-the-ford", "coach-raid", "back-alley"])
def test_what_is_remembered_by_layout_reads_nothing_else(name, monkeypatch):
    fight, questions, lay_out = encounters.start(library.load(name)), {}, playouts._Playout._lay_out

    class Noted(dict):
        def __setitem__(self, question, answer):
            questions[question, played.layout.fighters] = (played.fighters[:], answer)
            super().__setitem__(question, answer)

    def noting(play, *about, **more):
        nonlocal played
        played = play
        lay_out(play, *about, **more)

    played, layout = None, playouts._Layout
    monkeypatch.setattr(playouts._Playout, "_lay_out", noting)
    monkeypatch.setattr(playouts, "_Layout", lambda fighters, _, end: layout(fighters, Noted(), end))
    endings(Playouts(fight), 5)
    play, allowed = Machine(fight).play, {"spot", "out", *fight.setup.ruleset.layout}
    others = sum(slot.flag for slots in play._slots for field, slot in slots.items() if field not in allowed)
    assert questions
    for ((work, about), _), (fighters, answer) in questions.items():
        play.state, play.reads = sum(map(play.packed, play.everyone, fighters)), 0
        assert work(play, *about) == answer
        assert not play.reads & others, work.__name__


def small_fight():
    return battle([cw(5, "1d6", 4)], [cw(3, "1d6", 3, dexterity=40)] * 2)


@pytest.mark.parametrize("limit", [30, 10**9])
def test_a_fight_that_often_repeats_goes_alike_whatever_is_remembered(limit, monkeypatch):
    monkeypatch.setattr(playouts, "_MEMORY_LIMIT", limit)
    assert_same_fights(small_fight(), 300)


def test_the_game_masters_modifiers_count_and_are_used_up():
    fight = small_fight()
    adjustments = (Adjustment(0, -30, "mud"), Adjustment(1, 2, "rage", "sum", lasting=True))
    assert_same_fights(replace(fight, adjustments=adjustments), 100)


def test_a_fight_in_which_nobody_can_hit_stops_at_the_round_limit():
    [(winner, rounds, _)] = endings(Playouts(toy_fight(fighter(0, 1), fighter(0, 1))), 1)
    assert (winner, rounds) == (None, None)


def test_it_pauses_after_each_turn_that_is_new():
    """A fight of three against four cannot be over in two turns."""
    first, second, *_ = Playouts(encounters.start(library.load("road-ambush"))).playing(1, Random(1).random)
    assert first is second is None


def test_a_glance_that_misses_something_is_caught(checking):
    twice = glances.by_glance(lambda number: number > 0)(lambda number: 2 * number)
    assert twice(1) == 2
    with pytest.raises(AssertionError, match="reads more than its glance"):
        twice(2)
