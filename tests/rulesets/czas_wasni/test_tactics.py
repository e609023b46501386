import pytest

from riposta import library
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.core.steering import steered
from riposta.library import encounters
from riposta.rulesets.czas_wasni import RULESET
from tests.core.fights import replay
from tests.rulesets.czas_wasni.staging import BOW, PLATE, RIDER, SWORD, Fight, duel, fighter, on_map, strip
from tests.rulesets.harness import walls

CREATURES = [entry.id for entry in library.entries("czas-wasni", "creature")]

ARCHER = {"weapons": [BOW, SWORD], "perception": 55}
ENVOY = {"charisma": 65, "intelligence": 60, "strength": 25}
CHASM = strip("impassable", 25, 8)


def turn(fight):
    """The kinds of action in one fighter's turn, where every d100 is 50 and every other die 1."""
    who, kinds = fight.log.fight.acting, []
    while fight.log.fight.acting == who and (fight.chooser or fight.log.fight.agenda):
        if fight.topic == "turn":
            kinds.append(fight.by_tactic().kind)
        elif fight.chooser:
            fight.by_tactic()
        else:
            fight.roll(*[50 if sides == 100 else 1 for sides in fight.plan.missing([])])
    return [kind for kind in kinds if kind != "end"]


def first_blow(fight):
    action = fight.by_tactic()
    return fight.by_tactic() if action.kind == "full-attack" else action


def apart(metres, foe=None, **changes):
    return on_map(a=fighter(at=(20, 20), **changes), b=fighter(at=(20 + metres, 20), **foe or {}))


def test_plain_spends_every_action_on_an_unraised_attack_with_the_first_weapon():
    fight = duel({"level": 10, "weapons": [SWORD, {"name": "Maul", "damage": "9k6"}]}, {"armour": PLATE})
    assert turn(fight) == ["attack"] * 3
    assert {attack["weapon"] for attack in fight.told("attack.melee")} == {"Sword"}
    assert fight.wounds("b") == 30


def test_plain_takes_up_the_next_weapon_when_the_arrows_run_out():
    assert turn(duel({"level": 10, "weapons": [BOW | {"ammunition": 1}, SWORD]})) == [
        "shoot",
        "draw",
        "attack",
    ]


@pytest.mark.parametrize(("metres", "tired"), [(5, 0), (5.5, 1)])
def test_closing_in_runs_only_when_a_walk_falls_short(metres, tired):
    fight = apart(metres, tactic="close-in")
    assert (turn(fight), fight.state("a")["exhaustion"]) == (["approach", "attack"], tired)


def test_closing_in_finds_the_way_round_a_wall():
    fight = on_map(
        strip("impassable", 22, 1, y=10, height=20),
        a=fighter(at=(20, 20)),
        b=fighter(at=(25, 20), state={"prone": True}, armour=PLATE),
    )
    assert fight.play().winner == "a"


def test_raises_are_declared_against_armour_and_not_against_the_nimble():
    # Against 20 points of armour, 4k6 + 8 leaves 2.8 wounds a hit; one raise nearly doubles that.
    assert first_blow(duel({"tactic": "sensible"}, {"armour": PLATE})).raises > 0
    assert first_blow(duel({"tactic": "sensible"}, {"armour": [], "dexterity": 70})).raises == 0


def test_an_archer_shoots_and_backs_off_only_from_a_near_foe():
    assert turn(apart(25, weapons=[BOW, SWORD], tactic="keep-away")) == ["shoot"]
    fight = apart(6, weapons=[BOW, SWORD], tactic="keep-away")
    assert (turn(fight), fight.at("a")) == (["shoot", "retreat"], (4, 20))


def test_an_archer_who_is_held_draws_a_blade():
    assert turn(apart(1, weapons=[BOW, SWORD], tactic="keep-away")) == ["retreat", "draw"]


def test_a_rider_charges_and_next_turn_wheels_away():
    fight = apart(14, {"wounds": 200}, tactic="ride-down", **RIDER)
    assert turn(fight) == ["approach", "attack", "attack"]
    assert turn(fight.do("end")) == ["attack", "attack", "retreat"]


def test_closing_in_takes_even_an_archer_forward_and_keeping_away_takes_up_the_bow():
    assert turn(apart(25, tactic="close-in", **ARCHER))[0] == "approach"
    assert turn(apart(25, tactic="keep-away", weapons=[SWORD, BOW])) == ["draw"]


def test_only_morale_or_an_order_makes_a_fighter_flee():
    assert turn(apart(5, tactic="flee"))[0] == "flee"
    assert turn(apart(5, tactic="sensible", state={"wounds": 7}))[0] == "flee"
    assert "flee" not in turn(apart(5, tactic="expert", state={"wounds": 7}))
    assert "flee" not in turn(apart(5, tactic="sensible", state={"wounds": 7}, composure=80))


def test_an_archer_aims_while_a_friend_is_in_the_way():
    fight = on_map(a=fighter("us", (2, 20), **ARCHER), b=fighter("us", (25, 20)), c=fighter("them", (26, 20)))
    assert turn(fight) == ["aim"]


def test_an_archer_with_a_blade_in_hand_still_goes_for_a_near_foe():
    assert turn(apart(10, state={"weapon": 2}, **ARCHER)) == ["approach", "attack"]


def test_an_archer_steps_out_from_behind_a_wall_to_shoot():
    fight = Fight(
        None,
        "a",
        [CHASM],
        walls((21, 19), (21, 21)),
        a=fighter(at=(20, 20), **ARCHER),
        b=fighter(at=(35, 20)),
    )
    assert turn(fight) == ["move", "shoot"]


def test_one_who_cannot_answer_an_archer_takes_cover():
    fight = Fight(
        None,
        "a",
        [CHASM],
        walls((22, 24), (22, 30)),
        a=fighter(at=(20, 20)),
        b=fighter(at=(35, 20), **ARCHER),
    )
    turn(fight)
    assert not fight.log.view.sees(0, 1)


def test_a_foe_who_is_busy_with_a_friend_is_taken_from_behind():
    fight = on_map(a=fighter("us", (20, 12)), b=fighter("us", (19, 20)), c=fighter("them", (20, 20, 270)))
    fight.by_tactic()
    assert fight.at("a") == (21, 20)


def test_foes_behind_a_wall_do_not_crowd_out_one_who_can_be_reached():
    caged = {f"c{n}": fighter("them", (22, 18 + n)) for n in range(5)}
    cage = walls((21, 16), (21, 24), (23, 24), (23, 16), (21, 16))
    fight = Fight(None, "a", walls=cage, a=fighter("us", (20, 20)), b=fighter("them", (10, 20)), **caged)
    assert turn(fight) == ["approach", "attack"]


def test_a_foe_two_moves_away_is_awaited_for_one_turn_unless_they_shoot():
    fight = apart(25)
    assert [turn(fight), turn(fight), turn(fight)] == [["aim"], ["aim"], ["approach", "full-defence"]]
    assert turn(apart(25, ARCHER))[0] == "approach"


def test_a_foe_is_awaited_under_fire_too_if_friends_shoot_back():
    lines = {
        "a": fighter("us", (20, 20)),
        "b": fighter("them", (45, 20)),
        "c": fighter("them", (58, 5), **ARCHER),
    }
    assert turn(on_map(**lines))[0] == "approach"
    assert turn(on_map(**lines, d=fighter("us", (2, 5), **ARCHER))) == ["aim"]


def test_nobody_waits_for_an_archer_to_come():
    friend, foe = fighter("us", (2, 5), **ARCHER), fighter("them", (45, 20), **ARCHER)
    assert turn(on_map(a=fighter("us", (20, 20)), b=friend, c=foe))[0] == "approach"


@pytest.mark.parametrize(("metres", "foe", "runs"), [(25, {}, False), (40, {}, True), (25, ARCHER, True)])
def test_nobody_runs_where_a_walk_brings_the_blow_as_soon(metres, foe, runs):
    """A walk is 10 m and a run 20, so from 25 m the blow falls in the next turn either way."""
    fight = apart(metres, foe, dexterity=50, tactic="close-in")
    assert (action := fight.by_tactic()).kind == "approach"
    assert action.run is runs


def test_an_archer_with_no_time_to_strike_stays_out_of_a_friends_melee():
    fight = on_map(
        a=fighter("us", (18, 20), **ARCHER), b=fighter("us", (25, 20)), c=fighter("them", (26, 20))
    )
    assert turn(fight) == ["aim"]


def test_a_flier_crosses_a_chasm():
    wings = {"flight": {"min": 0, "max": 20}, "skills": ["aerial-combat"]}
    assert (
        on_map(CHASM, a=fighter(at=(20, 20), **wings), b=fighter(at=(35, 20))).play().reason
        == "last-standing"
    )


def test_a_knight_on_his_back_is_helped_up():
    knight = fighter("us", (22, 20), {"prone": True}, armour=PLATE)
    assert turn(on_map(a=fighter("us", (20, 20)), b=knight, c=fighter("them", (58, 20)))) == [
        "approach",
        "help-up",
    ]


@pytest.mark.parametrize(("wounds", "drinks"), [(20, False), (15, True)])
def test_a_potion_is_kept_for_bad_wounds(wounds, drinks):
    items = [{"name": "Draught", "count": 1, "heals": "2k6"}]
    assert ("use" in turn(apart(38, state={"wounds": wounds}, items=items))) == drinks


def test_a_spell_that_only_hinders_is_cast_once():
    gust = {"spell_points": 9, "spells": [{"name": "Gust", "condition": "prone"}]}
    assert turn(apart(30, **gust))[0] == "cast"
    assert "cast" not in turn(apart(30, {"state": {"prone": True}}, **gust))


def test_an_envoy_talks_to_all_but_the_unshakeable():
    assert turn(duel({"tactic": "expert", **ENVOY})) == ["social"]
    assert "social" not in turn(duel({"tactic": "expert", **ENVOY}, {"composure": 80}))


@pytest.mark.rule("CW-32")
def test_the_frightened_give_ground_and_run_if_badly_hurt():
    assert turn(apart(5, {"fearsome": True}).roll(99, 99)) == ["full-defence", "retreat"]
    assert turn(apart(5, {"fearsome": True}, state={"wounds": 15}).roll(99, 99))[0] == "flee"


@pytest.mark.parametrize("creature", CREATURES)
def test_every_library_creature_brings_a_fight_to_an_end_and_the_log_replays(creature):
    fighters = [
        {"creature": creature, "at": {"x": 5, "y": 10}},
        {"creature": "orc", "at": {"x": 25, "y": 10}},
    ]
    start = encounters.start(
        {"ruleset": "czas-wasni", "map": {"width": 30, "height": 20}, "fighters": fighters}
    )
    log = Log(start)
    assert log.play(Seeded(1), rounds=60).reason == "last-standing"
    assert replay(start, [entry.reply for entry in log.entries]).fight == log.fight


def test_best_play_weighs_raises_and_both_stances():
    fight = duel()
    weighed = [(a.kind, getattr(a, "raises", None)) for a in fight.log.question().strategies(fight.log.view)]
    assert weighed == [*[("attack", n) for n in range(5)], ("full-attack", None), ("full-defence", None)]


def test_a_standing_choice_answers_without_asking():
    let_go = RULESET.standing_choices["hold"][1].value
    fight = duel().do("flee")
    assert fight.log.play(Seeded(1), steered({"b": {"hold": let_go}})).winner == "b"
    assert not fight.told("hold.tries")
