import pytest

from tests.rulesets.wfrp1e.bout import BODY, FAIL, PASS, Bout, apart, armour, base, weapon

FOUR = ({"I": 50}, {"I": 40}, {"I": 30}, {"I": 20})


@pytest.mark.rule("WH-1")
def test_any_action_costs_one_attack_and_the_rest_follow_at_once():
    bout = Bout({"A": 3, "state": {"prone": True}}, {}).do("stand").exchange(PASS, PASS)
    assert (bout.a.spent, bout.asking) == (2, ("turn", "a"))
    assert bout.exchange(PASS, PASS).asking == ("turn", "b")


@pytest.mark.rule("WB-7")
def test_in_the_base_game_an_action_takes_the_whole_turn():
    assert base({"A": 3, "state": {"prone": True}}, {}).do("stand").asking == ("turn", "b")
    bout = base({"A": 2, "weapons": [weapon("sword"), weapon("axe")]}, {}).attack().roll(FAIL)
    assert bout.refusal("draw") == "WB-7"


@pytest.mark.rule("WH-2")
@pytest.mark.parametrize(
    ("dice", "order"),
    [
        ((50, 40, 30, 20), "abcd"),
        ((51, 41, 31, 21), "abcd"),
        ((51, 41, 30, 20), "cdab"),
        ((1, 41, 30, 21), "acbd"),
    ],
)
def test_those_who_pass_act_first_and_each_group_by_initiative(dice, order):
    assert Bout(*FOUR, tests=dice).order == order


@pytest.mark.rule("WR-2")
def test_initiative_is_taken_after_armour():
    mailed = {"I": 40, "armour": [armour("mail")]}
    assert Bout(mailed, {"I": 29}, tests=(28, FAIL)).order == "ab"
    assert Bout(mailed, {"I": 29}, tests=(29, FAIL)).order == "ba"


@pytest.mark.rule("WR-2")
@pytest.mark.parametrize(("setting", "second_round"), [("each-round", "ab"), ("once", "ba")])
def test_a_passed_test_lasts_a_round_or_the_fight(setting, second_round):
    bout = Bout({}, {}, tests=(FAIL, PASS), initiative_test=setting)
    assert (bout.order, bout.next_round().order) == ("ba", second_round)


@pytest.mark.rule("WH-3")
@pytest.mark.parametrize(("after", "order"), [("c", "cabd"), ("b", "cbad"), ("d", "cbda")])
def test_the_first_may_step_in_after_anyone(after, order):
    bout = Bout(*FOUR, tests=(PASS, FAIL, PASS, FAIL)).do("delay", after=after)
    acted = ""
    while bout.asking:
        acted += bout.asking[1]
        bout.do("end")
    assert acted == order


@pytest.mark.rule("WH-3", "WR-1")
def test_nobody_steps_in_before_an_earlier_fighter_or_delays_twice():
    assert Bout(*FOUR).do("end").refusal("delay", after="a") == "WH-3"
    assert Bout(*FOUR).do("delay", after="b").do("end").refusal("delay", after="c") == "WR-1"
    assert Bout({"A": 2}, {}).exchange(PASS, PASS).refusal("delay") == "WH-3"


@pytest.mark.rule("WB-7", "WB-28")
def test_the_base_order_is_initiative_with_the_weapon_and_no_test():
    knife, greatsword = [weapon("dagger")], [weapon("two-handed-sword")]
    assert base({"I": 39, "weapons": greatsword}, {}, {"I": 21, "weapons": knife}).order == "cba"


@pytest.mark.rule("WB-28")
def test_a_spear_is_quicker_only_at_first_contact():
    bout = base({"I": 35}, {"weapons": [weapon("spear")]})
    assert (bout.order, bout.next_round().order) == ("ba", "ab")
    assert base({"I": 49, "mounted": True}, {"weapons": [weapon("spear")]}).order == "ba"


@pytest.mark.rule("WB-7")
@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_the_surprised_act_last_and_lose_as_many_rounds_as_the_setting_says(rounds):
    bout = base({}, {"I": 90}, more={"instigator": "a"}, surprise_rounds=str(rounds))
    assert bout.order == "ab"
    for _ in range(rounds):
        assert bout.do("end").refusal("attack", target="a") == "WB-7"
        bout.next_round()
    assert bout.attack("a").due == ("attack", "b", 40)


@pytest.mark.rule("WB-10", "WR-13")
def test_whoever_dealt_more_wounds_hits_and_acts_better_for_one_round():
    bout = base({}, {"I": 39}).hit(target="a").roll(1).hit().roll(2)
    assert (bout.order, bout.attack().due) == ("ab", ("attack", "a", 50))
    assert bout.roll(FAIL).attack("a").due == ("attack", "b", 40)
    assert bout.roll(FAIL).order == "ba"
    assert Bout({"state": {"winning": True}}, {}).attack().do("defend").due == ("attack", "a", 50)


@pytest.mark.rule("WB-10")
def test_equal_wounds_win_nothing():
    bout = base().hit().roll(2).hit(target="a").roll(2)
    assert (bout.a.winning, bout.b.winning) == (False, False)


@pytest.mark.rule("WB-10")
def test_a_fighter_placed_to_charge_acts_sooner():
    assert base({"M": 3, "I": 39}, apart(4)).order == "ba"
    assert base({"M": 3, "I": 39}, apart(4), winning_initiative="0").order == "ab"


def test_felling_one_who_has_acted_costs_nobody_a_turn():
    bout = base({"state": {"wounds": 0}}, {}, {"side": "third"}, criticals="sudden-death").do("end")
    assert bout.hit(BODY, "a").roll(1, 100).asking == ("turn", "c")
    assert (bout.a.out, bout.do("end").asking, bout.log.fight.round) == ("dead", ("turn", "b"), 2)


def test_dying_on_the_last_turn_of_a_round_starts_the_next_as_usual():
    bout = Bout({}, {}, {"state": {"wounds": 0}}, criticals="sudden-death").do("end").do("end")
    bout.exchange(FAIL, PASS, target="a").do("counter").roll(60, 1, 100).pass_initiative()
    assert (bout.c.out, bout.order, bout.asking) == ("dead", "ab", ("turn", "a"))


@pytest.mark.rule("WH-1")
def test_only_a_turn_in_which_nothing_was_done_is_told_as_holding_back():
    assert Bout().do("end").told[-2:].count("holds_back") == 1
    assert "holds_back" not in Bout({"A": 2}, {}).exchange(PASS, PASS).do("end").told


@pytest.mark.rule("WH-1", "WH-9")
def test_a_creature_with_no_attacks_defends_and_runs_but_never_strikes():
    mule = {"A": 0}
    assert Bout(mule, {}).refusal("attack", target="b") == "WB-7"
    assert Bout({}, mule).exchange(FAIL, PASS).last("parry") == {"who": 0, "target": 1}
    assert Bout(mule, {}).do("flee").roll(PASS, FAIL).a.out == "fled"
    assert Bout({}, mule).do("flee").roll(PASS).a.out == "fled"
    assert base({}, mule).attack().roll(BODY).rolling == "damage"
