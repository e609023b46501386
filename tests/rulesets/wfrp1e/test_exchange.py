import pytest

from riposta.analysis.action import action_odds
from tests.rulesets.wfrp1e.bout import FAIL, PASS, SHIELD, TRAINED, Bout, base, weapon

DAGGER = weapon("dagger", off_hand=True)
PAIRED = {"weapons": [weapon("sword"), DAGGER], "skills": {"two_weapons": ["dagger"]}}
IN_CLINCH = {"state": {"clinch": ["b"]}}


def clinched(*others, **a):
    """`a` and `b` are in a clinch that has held through their turns; `c` is to act."""
    bout = Bout({**a, **IN_CLINCH}, {}, *others, outnumbered="off")
    return bout.roll(FAIL, FAIL).do("end").roll(FAIL, FAIL).do("end")


@pytest.mark.rule("WH-7")
@pytest.mark.parametrize(
    ("dice", "told", "asking"),
    [
        ((40, 31), "hit_at", None),
        ((40, 30), "parry", ("turn", "b")),
        ((41, 31), "clinch", ("clinch", "a")),
        ((41, 30), "attack.wound", ("counter", "b")),
    ],
)
def test_the_four_results_at_their_boundaries(dice, told, asking):
    bout = Bout({}, {"WS": 30}).exchange(*dice)
    assert ([key for key in bout.told if "core" not in key][-1], bout.asking) == (told, asking)
    assert bout.b.wounds == 7


@pytest.mark.rule("WH-7")
def test_the_odds_of_the_four_results():
    odds = action_odds(Bout({}, {"WS": 30}).log.fight)
    chances = {key.removeprefix("wfrp.result."): chance for (key, _), chance in odds.marks.items()}
    expected = {"hit": 0.28, "parry": 0.12, "clinch": 0.42, "counter": 0.18}
    assert {name: chances[name] for name in expected} == pytest.approx(expected)


@pytest.mark.rule("WR-12", "WB-3")
def test_no_roll_passes_or_fails_by_itself():
    assert Bout({"WS": 100}, {"WS": 0}).exchange("00", 1).rolling == "damage"


@pytest.mark.rule("WR-1")
def test_defending_is_free_and_unlimited():
    bout = Bout({"A": 3}, {"state": {"attacks": 0}})
    assert bout.exchange(PASS, PASS).exchange(PASS, PASS).exchange(PASS, PASS).told.count("parry") == 3


@pytest.mark.rule("WR-13")
def test_a_weapons_parry_figure_goes_to_the_defence_test():
    assert Bout({"I": 50}, {"weapons": [weapon("dagger")]}).exchange(PASS).due == ("defence", "b", 20)


@pytest.mark.rule("WH-9", "WR-1", "WR-10")
def test_a_counter_hits_without_a_test_and_its_attack_is_gone_until_the_next_round():
    bout = Bout().exchange(FAIL, PASS).do("counter")
    assert bout.rolling == "location"
    assert bout.roll(15).last("hit_at")["location"] == "head"
    assert bout.roll(1, PASS).a.wounds == 3
    assert bout.refusal("attack", target="a") == "WH-1"
    assert bout.next_round().b.spent == 0


@pytest.mark.rule("WH-9")
def test_a_counter_declined_or_unaffordable_is_a_parry():
    declined = Bout().exchange(FAIL, PASS).do("decline")
    assert ("parry" in declined.told, declined.b.spent) == (True, 0)
    spent = Bout({}, {"state": {"attacks": 0}}).exchange(FAIL, PASS)
    assert ("parry" in spent.told, spent.asking) == (True, ("turn", "b"))


@pytest.mark.rule("WR-10")
def test_only_the_trained_choose_where_a_counter_lands():
    bout = Bout({}, {"skills": TRAINED}).exchange(FAIL, PASS).do("counter", location="left-leg")
    assert (bout.last("hit_at")["location"], bout.rolling) == ("left-leg", "damage")
    assert Bout().exchange(FAIL, PASS).refusal("counter", location="head") == "WH-9"


@pytest.mark.rule("WH-8", "WR-6")
@pytest.mark.parametrize(
    ("dice", "holds", "prone"),
    [
        ((30, 40), True, ""),
        ((31, 41), True, ""),
        ((30, 41, 30), False, ""),
        ((30, 41, 31), False, "b"),
        ((31, 40, 31), False, "a"),
    ],
)
def test_breaking_a_clinch_takes_a_pass_against_a_fail_and_the_loser_may_fall(dice, holds, prone):
    bout = Bout({"A": 2}, {"S": 4}).exchange(FAIL, FAIL).do("break-free").roll(*dice)
    assert (bool(bout.a.clinch), bool(bout.b.clinch)) == (holds, holds)
    assert "a" * bout.a.prone + "b" * bout.b.prone == prone
    assert (bout.a.spent, bout.asking) == (1, ("turn", "a"))


@pytest.mark.rule("WH-8", "WR-6")
def test_either_may_want_out_and_each_must_try_on_their_turn():
    assert Bout().exchange(FAIL, FAIL).do("hold-on").do("break-free").due == ("strength", "b", 30)
    held = Bout({"A": 2}, {}).exchange(FAIL, FAIL).do("hold-on").do("hold-on")
    assert [held.refusal("attack", target="b"), held.refusal("flee"), held.refusal("move")] == ["WH-8"] * 3
    assert held.do("end").due == ("strength", "b", 30)


@pytest.mark.rule("WH-8")
@pytest.mark.parametrize(("outsiders", "defence"), [(1, 40), (2, 10)])
def test_a_clinched_fighter_defends_at_minus_30_for_each_outsider(outsiders, defence):
    assert clinched(*[{}] * outsiders, WS=70).exchange(PASS, target="a").due == ("defence", "a", defence)


@pytest.mark.rule("WH-8", "WH-17", "WR-6")
@pytest.mark.parametrize(
    ("kit", "defence"),
    [({"armour": [SHIELD]}, 60), (PAIRED, 20), ({"weapons": PAIRED["weapons"]}, 10)],
    ids=["a shield, +20", "a dagger and the skill, -20", "no skill, -30"],
)
def test_a_free_hand_lifts_the_clinch_penalty(kit, defence):
    assert clinched({}, **kit).exchange(PASS, target="a").due == ("defence", "a", defence)


@pytest.mark.rule("WH-17")
def test_the_second_weapon_strikes_in_a_clinch_at_no_penalty():
    bout = Bout({**PAIRED, **IN_CLINCH}, {}).roll(FAIL, FAIL)
    assert bout.refusal("attack", target="b", hand="main") == "WH-8"
    assert bout.attack().do("defend").due == ("attack", "a", 40)
    assert bout.roll(PASS, FAIL).due == ("damage", "a", 3 - 2)


@pytest.mark.rule("WH-8", "WR-6")
def test_a_newcomer_may_join_and_adds_their_strength():
    assert clinched({}).exchange(FAIL, FAIL, target="a").do("stay-out").c.clinch == ()
    bout = clinched({"S": 4}).exchange(FAIL, FAIL, target="a").do("join").pass_initiative()
    assert bout.roll(PASS).due == ("strength", "b", 70)
    assert bout.roll(71, FAIL, FAIL).b.prone and bout.c.prone


@pytest.mark.rule("WH-8")
def test_a_clinch_lasts_only_while_foes_are_in_it():
    bout = Bout({"state": {"clinch": ["b", "c"]}}, {}, {}, {"side": "first"})
    assert bout.set("b", out="left").a.clinch == (2,)
    bout = Bout({"state": {"clinch": ["b", "c"]}}, {}, {}, {"side": "first"})
    assert bout.set("a", out="left").b.clinch == ()


@pytest.mark.rule("WR-6")
def test_the_prone_defend_but_neither_counter_nor_attack():
    bout = Bout({}, {"state": {"prone": True}}).exchange(FAIL, PASS)
    assert ("parry" in bout.told, bout.refusal("attack", target="a")) == (True, "WR-6")


@pytest.mark.rule("WH-10")
@pytest.mark.parametrize(("foes", "defence"), [(1, 40), (2, 35), (3, 30)])
def test_each_foe_beyond_the_first_weighs_on_every_defence_alike(foes, defence):
    bout = Bout({}, *[{}] * foes).do("end")
    for _ in range(foes):
        assert bout.exchange(PASS, target="a").due == ("defence", "a", defence)
        bout.roll(PASS)


@pytest.mark.rule("WH-10")
def test_two_against_two_outnumbers_nobody_and_the_fallen_do_not_count():
    assert Bout({}, {}, {}, {"side": "first"}).exchange(PASS).due == ("defence", "b", 40)
    assert Bout({}, {}, {}).set("c", out="dead").do("end").exchange(PASS, target="a").due[2] == 40


@pytest.mark.rule("WR-5")
@pytest.mark.parametrize(("setting", "attack"), [("off", 40), ("on", 30)])
def test_whether_a_crowd_weighs_on_attacks(setting, attack):
    assert Bout({}, {}, {}, {}, outnumbered_attacks=setting).attack().do("defend").due[2] == attack


@pytest.mark.rule("WH-18", "WR-8")
def test_a_shield_parries_at_plus_20_for_free_until_it_breaks():
    bout = Bout({"A": 4}, {"armour": [{**SHIELD, "durability": 2}], "W": 20})
    assert bout.exchange(PASS).due == ("defence", "b", 60)
    assert bout.roll(61).due == ("damage", "a", 3)
    assert (bout.roll(1, PASS).b.dents, bout.exchange(PASS, 60).b.dents) == (0, 1)
    assert "broken" in bout.exchange(PASS, 60).told
    assert (bout.exchange(PASS).due, bout.b.spent) == (("defence", "b", 40), 0)


@pytest.mark.rule("WH-18")
def test_a_shield_wounds_only_if_built_to():
    blunt = Bout({"armour": [SHIELD]}, {}).hit(hand="shield")
    assert ("buffet" in blunt.told, blunt.b.wounds) == (True, 7)
    assert Bout({"armour": [{**SHIELD, "damage": -1}]}, {}).hit(hand="shield").due == ("damage", "a", 2)


@pytest.mark.rule("WH-18", "WB-14")
def test_with_its_switch_off_a_shield_is_armour_and_parrying_with_it_costs_the_attacks():
    fighters = ({}, {"armour": [SHIELD], "A": 2})
    assert Bout(*fighters, shield="off").hit().due == ("damage", "a", 2)
    bout = Bout(*fighters, shield="off").attack().do("defend", hand="shield").roll(PASS)
    assert (bout.due[2], bout.b.spent, bout.roll(PASS).b.dents) == (60, 2, 0)


@pytest.mark.rule("WH-23")
@pytest.mark.parametrize("state", [{"prone": True}, {"conditions": ["bound"]}, {"rounds": {"stunned": 1}}])
def test_a_hampered_target_gives_plus_20_and_nothing_more(state):
    bout = Bout({}, {"state": state}).attack().do("defend")
    assert bout.due == ("attack", "a", 60)
    assert bout.roll(60).due == ("defence", "b", 40)
    assert bout.roll(FAIL, 2).b.wounds == 7 - 5


@pytest.mark.rule("WH-23")
def test_a_motionless_target_is_hit_without_a_test_for_double_damage():
    bout = Bout({}, {"W": 20, "state": {"conditions": ["motionless"]}}).attack()
    assert (bout.rolling, bout.roll(60, 2).b.wounds) == ("location", 20 - 2 * 5)


@pytest.mark.rule("WB-15")
def test_in_the_base_game_so_is_a_prone_one_after_toughness():
    assert base({}, {"state": {"prone": True}}).attack().roll(60, 2).b.wounds == 7 - 2 * 2
