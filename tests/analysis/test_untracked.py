"""A rule that reads what analysis does not track is refused by name, and never gets false odds."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from pytest import approx

from riposta.analysis.action import action_odds
from riposta.analysis.advice import advice
from riposta.analysis.duel import duel_odds
from riposta.analysis.simulation import simulation
from riposta.analysis.simulation.pair_turns import BeyondPair
from riposta.analysis.simulation.pairs import Pairs
from riposta.analysis.simulation.playouts import Playouts
from riposta.analysis.simulation.steps import Steps
from riposta.analysis.work import finish
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.core.play import Play
from riposta.core.roster import opening
from riposta.core.state import End
from riposta.core.steps import Auto, Ranking
from riposta.core.tracking import GuardedPlay, Untracked
from tests.analysis.fights import endings
from tests.analysis.toy import Toy, fighter, toy_fight


class Listed(Ranking):
    def rank(self, play, who):
        return ()


class MayFlee(Auto):
    who: int

    def run(self, play):
        if play.setup.ruleset.flees(play, self.who):
            play.update(self.who, out="fled")
        else:
            play.then(Toy().start_turn(self.who))


class Trial(Toy):
    """The toy game, in which a turn opens with flight if `flees` says so."""

    def __init__(self, flees):
        super().__init__()
        self.flees = flees

    def start_round(self, first):
        return Listed()

    def start_turn(self, who):
        return MayFlee(who)


def in_round_3(play, who):
    return play.round == 3


def trial(flees, *fighters, **more):
    roster = toy_fight(*fighters or [fighter(50, 5)] * 2).setup.roster
    return opening(Trial(flees), {**roster, **more})


def group(flees, **more):
    return trial(flees, fighter(50, 3, "A"), fighter(50, 1, "B"), fighter(50, 1, "B"), **more)


def two_turns(flees):
    """Odds of an action that waits, past pending dice, for the next fighter's turn."""
    log = Log(toy_fight(fighter(50, 5), fighter(50, 5)))
    log.choose({"do": "blow", "target": 1})
    return action_odds(replace(log.fight, setup=trial(flees).setup), {"do": "blow", "target": 0})


ANALYSES = {
    "exact": lambda flees: duel_odds(trial(flees)),
    "best play": lambda flees: finish(advice(trial(flees))),
    "in pairs": lambda flees: Pairs(group(flees)).play(1, Random(1).random),
    "step by step": lambda flees: endings(Steps(trial(flees)), 1),
    "played out": lambda flees: endings(Playouts(trial(flees)), 1),
    "action": two_turns,
}


@pytest.mark.parametrize("analysis", ANALYSES)
@pytest.mark.parametrize("name", ["round", "order", "events", "freeze"])
def test_every_analysis_says_what_was_read(analysis, name):
    with pytest.raises(Untracked, match=f"reads {name}, which analysis does not track") as refusal:
        ANALYSES[analysis](lambda play, who: getattr(play, name, None) == "never")
    assert f"czyta {name}," in refusal.value.lines("pl")[0]


def test_a_tactic_is_held_to_the_same():
    fight = toy_fight(fighter(50, 1), fighter(50, 1))
    fight.setup.ruleset.tactics = {"plain": lambda view, choice: view.round}
    for analysis in (duel_odds, lambda fight: action_odds(Log(fight).fight)):
        with pytest.raises(Untracked, match="reads round"):
            analysis(fight)


@pytest.mark.parametrize("name", ["fighters", "marks"])
def test_the_fast_machine_refuses_what_would_go_unnoted(name):
    with pytest.raises(Untracked, match=f"reads {name},"):
        duel_odds(trial(lambda play, who: getattr(play, name) == "never"))


def test_simulation_plays_such_fights_in_full_however_they_are_shared():
    """Nobody can lose 5 wounds in two rounds, so the first to act in round 3 always flees."""
    odds = finish(simulation(trial(in_round_3), 20, 1))
    assert (odds.wins, odds.lengths, odds.out(0)) == ((0, 1), {3: 1}, {"fled": approx(1)})
    with ThreadPoolExecutor(1) as worker:
        assert finish(simulation(trial(in_round_3), 20, 1, worker)) == odds


def test_all_that_a_play_holds_is_untracked_unless_it_is_listed():
    fight = trial(in_round_3)
    constant = {"setup", "settings", "field", "everyone", "keeps_events", "creature", "answers"}
    tracked = {"fighter", "fighters", "marks", "agenda", "waiting", "acting", "adjustments", "started"}
    for name in vars(Play(fight)).keys() - constant - tracked:
        with pytest.raises(Untracked):
            getattr(GuardedPlay(fight), name)


def test_flight_in_round_3_is_played_out_and_is_no_stalemate():
    """Nobody can hit, so rounds 1 and 2 look alike, and then the first to act flees."""
    log = Log(trial(in_round_3, fighter(0, 1), fighter(0, 1)))
    assert (log.play(Seeded(1)), log.fight.round) == (End("F1"), 3)
    assert Log(trial(lambda *_: False, fighter(0, 1), fighter(0, 1))).play(Seeded(1)).reason == "no-progress"


def test_fighters_compare_by_their_fields_as_they_do_in_play():
    """The first flees on finding the two alike, as they are at the start."""
    alike = trial(lambda play, who: play.fighter(0) == play.fighter(1))
    assert duel_odds(alike).wins == (0, 1)
    with pytest.raises(Untracked, match=r"reads vars\(fighter\)"):
        duel_odds(trial(lambda play, who: vars(play.fighter(who)).get("wounds") == 1))


@pytest.mark.parametrize(
    "flees",
    [
        lambda play, who: play.setup.instigator == who,
        lambda play, who: play.setup.entrants[who].side == "A",
        lambda play, who: play.setup.names[who] == "F0",
        lambda play, who: len(play.setup.entrants) == 3,
        lambda play, who: sum(1 for _ in play.setup.entrants) == 3,
    ],
    ids=["instigator", "side", "name", "count", "scan"],
)
def test_a_rule_that_reads_the_set_up_is_simulated_in_the_whole_fight(flees):
    """Each of these makes the lone first fighter flee at once."""
    fight = group(flees, instigator="f0")
    with pytest.raises(BeyondPair):
        Pairs(fight).play(1, Random(1).random)
    assert finish(simulation(fight, 50, 1)).wins == approx((0, 1))
