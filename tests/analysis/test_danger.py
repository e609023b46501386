"""`danger`: by hand, against fights played in full, and by every way; then the reading and its search."""

import json
from random import Random

import pytest
from pytest import approx

from riposta.analysis import danger
from riposta.analysis.duel import duel_odds
from riposta.analysis.perils import perils_of
from riposta.analysis.simulation import simulation
from riposta.analysis.simulation.blocks import Blocks, Run
from riposta.analysis.simulation.pairs import Pairs
from riposta.analysis.simulation.steps import Steps
from riposta.analysis.simulation.tally import Tally
from riposta.analysis.simulation.walks import Walks
from riposta.analysis.work import finish
from riposta.app.danger import Foes
from riposta.app.fight_odds import job_of
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.library import encounters, load
from tests.analysis.fights import SUDDEN_DEATH, battle, cw, duel, endings, frail, wfrp
from tests.analysis.toy import fighter, toy_fight

BASE_GAME = {"opposed": "off", "toughness": "off", **SUDDEN_DEATH}
WEAK = wfrp(S=5, T=2, W=1, WS=60)
FATED = WEAK | {"fate": 2}


def flat(dangers):
    return [chance for each in dangers for chance in each]


def tallied(runner, fight, fights):
    tally = Tally()
    tally.add_each(perils_of(fight), endings(runner(fight), fights))
    return tally


def walked(fight, fights):
    walks = Walks(fight, 10_000, 1000)
    walks.play(fights, Random(1))
    return walks.take()


def in_full(fight, fights):
    blocks = Blocks(fight, Run(fights, 1, in_full=True))
    assert blocks.play(0) == fights
    return blocks.take()


def assert_near(estimate, found, true):
    for chance, wanted in zip(found, true, strict=True):
        low, high = estimate.interval(chance, 4)
        assert low - 1e-9 <= wanted <= high + 1e-9


def test_a_duel_by_hand():
    """At even chances, who strikes first wins 1/2 ÷ 3/4. To flee is not to go down."""
    assert flat(duel_odds(toy_fight(fighter(50, 1), fighter(50, 1))).danger) == approx(
        [1 / 3] * 2 + [2 / 3] * 2
    )
    odds = duel_odds(toy_fight(fighter(50, 1), fighter(50, 2, timid=True)))
    assert odds.out(1) == approx({"fled": 2 / 3})
    assert flat(odds.danger) == approx([1 / 3, 1 / 3, 0, 0])


def test_a_fate_point_is_a_death_for_the_side_and_none_for_the_fighter():
    mortal, fated = duel_odds(duel(WEAK, WEAK, **BASE_GAME)), duel_odds(duel(FATED, WEAK, **BASE_GAME))
    dies = mortal.out(0)["dead"]
    assert 0.2 < dies < 0.8
    assert "dead" not in fated.out(0)
    assert (fated.spared, fated.danger[0]) == (approx((dies, 0)), approx((dies, dies)))


def test_one_who_is_down_from_the_start_does_not_die_in_this_fight():
    ours = [{"creature": cw(5, "9d6+30", 30)}, {"creature": cw(5, "1d6"), "state": {"out": "dead"}}]
    odds = duel_odds(battle(ours, [cw(5, "1d6")]))
    assert (odds.danger[0], odds.heroes[0]) == (approx((1, 0)), (0, 0))


@pytest.mark.parametrize("way", ["walks", "steps", "in full"])
def test_each_way_to_simulate_a_duel_sees_fate_spent(way):
    fight = duel(FATED, WEAK, **BASE_GAME)
    tally = {
        "walks": lambda: walked(fight, 2000),
        "steps": lambda: tallied(Steps, fight, 2000),
        "in full": lambda: in_full(fight, 150),
    }[way]()
    odds = Tally.from_json(json.loads(json.dumps(tally.to_json()))).odds(fight, 1)
    assert odds.danger[0].death == odds.spared[0] == odds.wins[1]
    assert_near(odds, flat(odds.danger), flat(duel_odds(fight).danger))


def test_turns_between_pairs_count_a_side_once_however_many_fall():
    fight = battle([cw(4, "1d6", 3)] * 2, [cw(4, "1d6", 3)] * 2, [cw(6, "2d6", 3)])
    exact, odds = duel_odds(fight), tallied(Pairs, fight, 4000).odds(fight, 1)
    assert exact.danger[0].down < exact.risks[0].down + exact.risks[1].down - 0.1
    assert_near(odds, flat(odds.danger), flat(exact.danger))


def test_it_agrees_with_what_is_told_of_fights_played_in_full():
    """With the chart, fighters are disabled and spend fate, and either hero may be the one."""
    hero = frail("watchman", 2)
    ours = [{"creature": each, "at": {"x": 4, "y": y}} for each, y in ((hero | {"fate": 1}, 1), (hero, 9))]
    theirs = [{"creature": frail("footpad", 1), "at": {"x": 5, "y": y}} for y in (1, 9)]
    fight = battle(
        *[[each | {"tactic": "plain"} for each in side] for side in (ours, theirs)],
        map={"width": 10, "height": 10},
    )
    told, fights = [0, 0, 0, 0], 120
    for seed in range(fights):
        log = Log(fight)
        log.play(Seeded(seed))
        keys = {event.key for event in log.events}
        for side, members in enumerate((log.fight.fighters[:2], log.fight.fighters[2:])):
            outs = {member.out for member in members}
            told[2 * side] += bool(outs & {"dead", "unconscious", "disabled"})
            told[2 * side + 1] += "dead" in outs or (not side and "wfrp.told.fate" in keys)
    odds = finish(simulation(fight, 300, 1))
    assert odds.spared[0] > 0.03
    assert odds.danger[0].down > odds.danger[0].death > max(risk.death for risk in odds.risks[:2])
    assert flat(odds.danger) == approx([count / fights for count in told], abs=0.14)


def test_pausing_changes_no_result():
    fight, seen = battle([{"creature": frail("guard", 9), "tactic": "sensible"}], [cw(5, "2d6")] * 2), []
    assert finish(simulation(fight, 20, 1, pausing=True), seen.append) == finish(simulation(fight, 20, 1))
    assert seen[0].done == seen[1].done == 0


def test_allies_and_mounts_are_no_heroes():
    fight = battle([load("mounted-knight"), {"creature": load("peasant"), "ally": True}], [load("orc")])
    assert (perils_of(fight).sides, perils_of(fight).heroes) == ([(0, 1, 2), (3,)], [(0,), (3,)])


@pytest.mark.parametrize(
    ("down", "death", "loses", "level"),
    [
        (0.19, 0.09, 0.04, "easy"),
        *[(*risks, "moderate") for risks in ((0.2, 0, 0), (0.1, 0.1, 0), (0, 0, 0.05), (0.49, 0.24, 0.14))],
        *[(*risks, "hard") for risks in ((0.5, 0, 0), (0.25, 0.25, 0), (0, 0, 0.15), (1, 0.49, 0.39))],
        *[(*risks, "deadly") for risks in ((0.5, 0.5, 0), (0, 0, 0.4), (1, 1, 1))],
    ],
)
def test_any_one_chance_sets_the_level(down, death, loses, level):
    assert danger.level_of(danger.Risks(down, death, loses)) == level


def encounter(*foes, heroes=("guard", "guard")):
    fighters = [{"creature": hero, "side": "Us"} for hero in heroes]
    fighters += [{"creature": foe, "count": count, "side": "Them"} for foe, count in foes]
    return {"format": 1, "ruleset": "czas-wasni", "name": "Test", "fighters": fighters}


def asked(question, scene, **more):
    job = job_of({"question": question, "encounter": scene, "lang": "en", **more})
    seen = []
    result = finish(job.work, lambda now: seen.append(now.partial and now.partial()))
    return job.to_json(result), [job.to_json(each) for each in seen if each]


def test_a_reading_begins_rough_and_stops_once_it_is_sharp():
    reading, earlier = asked("danger", encounter(("dragon", 2)))
    assert (earlier[0]["basis"][:12], reading["label"]) == ("A first look", "Deadly")
    assert reading["fights"] < 100
    assert all(risk["interval"][1] - risk["interval"][0] <= 0.1 for risk in reading["risks"])
    assert asked("danger", encounter(("dragon", 2)), party="Them")[0]["label"] == "Easy"


def test_foes_behind_a_shut_door_are_not_harmless_and_those_behind_a_wall_give_no_result():
    def scene(**middle):
        stretches = [(0, 2, {}), (2, 4, middle), (4, 6, {})]
        walls = [{"from": {"x": 5, "y": a}, "to": {"x": 5, "y": b}, **more} for a, b, more in stretches]
        fighters = [
            {"creature": cw(1, "1d2"), "side": "Us", "at": {"x": 3, "y": 3}},
            {"creature": cw(30, "4d6"), "side": "Them", "at": {"x": 7, "y": 3}},
        ]
        return encounter() | {"fighters": fighters, "map": {"width": 10, "height": 6, "walls": walls}}

    shut, opened = (asked("danger", scene(door=door))[0] for door in ("shut", "open"))
    assert (shut["label"], shut["caveat"]) == ("Deadly", "Played with every door open.")
    assert opened == shut | {"caveat": ""}
    assert asked("danger", scene())[0]["label"] == "No result"


def test_the_one_in_front_is_most_at_risk():
    assert asked("danger", encounter(("orc", 2), heroes=("peasant", "knight")))[0]["most_at_risk"].startswith(
        "Most at risk: Peasant"
    )


def test_the_numbers_found_read_as_was_asked():
    def scene(count):
        return encounter((cw(1, "1d6"), count), heroes=[cw(12, "2d6", 3)] * 4)

    found = []
    for goal in ("easy", "hard", "deadly"):
        [(entry, count)] = asked("make", scene(6), goal=goal)[0]["counts"]
        assert (entry, asked("danger", scene(count))[0]["level"]) == (4, goal)
        found.append(count)
    assert found == sorted(set(found))


def test_it_says_when_no_number_will_do():
    found, earlier = asked("make", encounter(("dragon", 2)), goal="easy")
    assert found["counts"] is None
    assert "No number of these foes makes it easy. Dragon\u00a0×\u00a01: deadly." in found["told"]
    assert {each["told"] for each in earlier} <= {""}


def test_the_crowd_grows_in_proportion_and_its_leader_stays_one():
    foes = Foes(encounter(("ogre", 1), ("goblin", 4), ("wolf", 2)), None, "Us", "en")
    assert [foes.counts(number) for number in (2, 6, 12)] == [{3: 1, 4: 1}, {3: 4, 4: 2}, {3: 8, 4: 4}]
    assert Foes(encounter(("ogre", 1), ("goblin", 1)), None, "Us", "en").counts(3) == {3: 3}


def test_copies_that_are_listed_one_by_one_are_one_kind():
    foes = Foes(encounter(("wolf", 1), *[("orc", 1)] * 3), None, "Us", "en")
    assert [foes.counts(number) for number in (2, 5)] == [{3: 1, 4: 1, 5: 0}, {3: 1, 4: 1, 5: 3}]
    assert (len(foes.fight(2).fighters), foes.in_words(2)) == (5, "Orc\u00a0×\u00a02, Wolf\u00a0×\u00a01")


def test_riders_are_not_multiplied_past_what_a_fight_holds():
    foes = Foes(encounter(("mounted-knight", 2), heroes=["guard"] * 30), None, "Us", "en")
    assert len(foes.fight(foes.numbers[-1]).fighters) == encounters.MAX_FIGHTERS


def test_a_fair_fight_has_no_verdict_until_its_search_is_over():
    found, earlier = asked("fair", encounters.duel(cw(6, "2d6"), cw(1, "1d6")), fighter=2, fights=50, seed=1)
    assert found["text"].startswith("The fairest fight is Fighter")
    assert earlier and not any("text" in each or "fair" in each for each in earlier)


def test_no_weapon_is_bare_hands_though_there_was_a_second():
    armed = cw(9, "2d6") | {"weapons": [{"name": name, "damage": "2d6"} for name in ("Sword", "Axe")]}
    found, _ = asked("sweep", encounters.duel(armed, armed), path="1.weapons.0", values=["none"])
    assert found["points"][0]["wins"] == approx(duel_odds(duel(armed | {"weapons": []}, armed)).wins)
