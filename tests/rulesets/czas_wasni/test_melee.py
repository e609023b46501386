import pytest

from riposta.analysis.duel import duel_odds
from tests.rulesets.czas_wasni.staging import (
    BOW,
    FAIL,
    PLATE,
    SWORD,
    Fight,
    duel,
    fighter,
)


@pytest.mark.rule("CW-1", "CW-5")
def test_a_defence_passes_at_dexterity_and_fails_one_above():
    assert duel().do("attack").roll(45).chooser == "b"
    assert duel().do("attack").roll(46, 3, 3, 3, 3).wounds("b") == 30 - (12 + 8 - 10)


@pytest.mark.rule("CW-5")
def test_defence_is_free_against_every_attack():
    fight = duel({"level": 10})
    assert [fight.do("attack").test and fight.roll(45).wounds("b") for _ in range(3)] == [30, 30, 30]
    assert fight.do("attack").test == ("a", 45)


@pytest.mark.rule("CR-1")
def test_no_roll_passes_or_fails_by_itself():
    assert duel(b={"dexterity": 90, "size": "small"}).do("attack").roll(100).told("attack.defended")
    assert duel(b={"dexterity": 20}).do("attack", side="flank").roll(1).told("attack.hit")


@pytest.mark.rule("CW-25")
@pytest.mark.parametrize(("strength", "bonus"), [(4, 0), (5, 1), (39, 7), (40, 8), (95, 19)])
def test_strength_adds_one_per_full_five(strength, bonus):
    assert duel({"strength": strength}).do("attack").roll(FAIL, 3, 3, 3, 3).wounds("b") == 30 - (
        12 + bonus - 10
    )


@pytest.mark.rule("CW-25")
@pytest.mark.parametrize(("wounds", "out"), [(11, ""), (10, "dead"), (3, "dead")])
def test_death_comes_at_zero(wounds, out):
    assert duel(b={"wounds": wounds}).do("attack").roll(FAIL, 3, 3, 3, 3).state("b")["out"] == out


@pytest.mark.rule("CR-6")
def test_damage_is_never_negative():
    assert (
        duel(b={"armour": PLATE, "state": {"wounds": 29}}).do("attack").roll(FAIL, 1, 1, 1, 1).wounds("b")
        == 29
    )


@pytest.mark.rule("CR-6")
@pytest.mark.parametrize(("says", "lost"), [({}, 18 + 8 - 10), ({"strength_bonus": False}, 18 - 10)])
def test_strength_counts_for_a_missile_weapon_unless_it_says_otherwise(says, lost):
    assert duel({"weapons": [BOW | says]}).do("shoot").roll(1, FAIL, 6, 6, 6).wounds("b") == 30 - lost


@pytest.mark.rule("CW-26")
def test_a_stated_flank_is_minus_twenty_and_the_rear_allows_no_defence():
    assert duel().do("attack", side="flank").test == ("b", 25)
    assert duel().do("attack", side="rear").roll(3, 3, 3, 3).wounds("b") == 20


@pytest.mark.rule("CW-27", "CR-7")
@pytest.mark.parametrize(
    ("size", "own", "blows"),
    [
        ("tiny", 30, 0),
        ("very-small", 20, 0),
        ("small", 10, 0),
        ("medium", 0, 0),
        ("large", -10, -10),
        ("very-large", -20, -20),
        ("gigantic", -30, -30),
    ],
)
def test_size_changes_own_defence_and_the_defence_against_its_blows(size, own, blows):
    assert duel(b={"size": size}).do("attack").test == ("b", 45 + own)
    assert duel({"size": size}).do("attack").test == ("b", 45 + blows)


@pytest.mark.rule("CW-29", "CR-17")
@pytest.mark.parametrize(("dexterity", "needed"), [(45, 30), (30, 30), (25, 25)])
def test_heavy_armour_limits_dexterity_to_what_the_item_says(dexterity, needed):
    assert duel(b={"armour": PLATE, "dexterity": dexterity}).do("attack").test == ("b", needed)


@pytest.mark.rule("CW-30", "CR-4")
@pytest.mark.parametrize(
    ("most", "lost", "penalty"),
    [
        (20, 4, 0),
        (20, 5, 10),
        (20, 9, 10),
        (20, 10, 20),
        (20, 14, 20),
        (20, 15, 30),
        (20, 19, 30),
        (30, 7, 0),
        (30, 8, 10),
        (30, 22, 20),
        (30, 23, 30),
    ],
)
def test_wound_penalties_start_at_exactly_their_fraction(most, lost, penalty):
    assert duel(b={"wounds": most, "state": {"wounds": most - lost}}).do("attack").test == ("b", 45 - penalty)


@pytest.mark.rule("CR-3", "CW-31")
def test_a_current_stat_is_the_limit_less_wounds_and_exhaustion():
    target = {"armour": PLATE, "state": {"wounds": 22, "exhaustion": 3}}
    assert duel(b=target).do("attack").test == ("b", 30 - 10 - 3)


@pytest.mark.rule("CR-3")
def test_the_floor_of_zero_comes_before_the_situation():
    assert duel(b={"dexterity": 10, "size": "small", "state": {"wounds": 1}}).do("attack").test == (
        "b",
        0 + 10,
    )


@pytest.mark.rule("CR-3")
def test_wounds_weaken_the_strength_bonus():
    assert duel({"state": {"wounds": 15}}).do("attack").roll(FAIL, 3, 3, 3, 3).wounds("b") == 30 - (
        12 + 4 - 10
    )


@pytest.mark.rule("CW-31", "CR-14")
@pytest.mark.parametrize(("before", "out"), [(30, ""), (31, "unconscious")])
def test_a_whip_exhausts_through_armour_and_fainting_needs_more_than_base_endurance(before, out):
    fight = duel(
        {"weapons": [SWORD | {"deals": "exhaustion"}]}, {"state": {"exhaustion": before, "wounds": 10}}
    )
    state = fight.do("attack").roll(FAIL, 3, 3, 3, 3).state("b")
    assert (state["exhaustion"], state["wounds"], state["out"]) == (before + 10, 10, out)


@pytest.mark.rule("CW-34", "CR-2")
@pytest.mark.parametrize(
    ("roll", "setting", "lost"), [(95, "on", 10), (96, "on", 20), ("00", "on", 20), (100, "off", 10)]
)
def test_a_critical_hit_doubles_what_armour_leaves(roll, setting, lost):
    assert duel(criticals=setting).do("attack").roll(roll, 3, 3, 3, 3).wounds("b") == 30 - lost


@pytest.mark.rule("CW-34", "CR-2")
def test_a_critical_miss_costs_this_turns_attacks_only():
    assert duel({"level": 5}).do("attack").roll(6).do("attack").test == ("b", 45)
    assert duel({"level": 5}, criticals="off").do("attack").roll(5).do("attack").test == ("b", 45)
    fight = duel({"level": 5}).do("attack").roll(5)
    assert fight.refusal("attack") == ("attacks-lost", "CW-34")
    assert fight.until("a").do("attack").test == ("b", 45)


@pytest.mark.rule("CW-34", "CR-2", "CR-17")
def test_a_critical_miss_may_drop_the_weapon_instead_and_leave_bare_hands():
    fight = duel({"level": 5}, critical_miss="drop-weapon").do("attack").roll(5)
    assert fight.do("attack").roll(FAIL, 6).wounds("b") == 30 - (6 + 8 - 10)


@pytest.mark.rule("CR-2")
def test_teeth_cannot_be_dropped():
    fight = duel({"level": 5, "weapons": [SWORD | {"natural": True}]}, critical_miss="drop-weapon")
    assert fight.do("attack").roll(5).refusal("attack") == ("attacks-lost", "CW-34")


@pytest.mark.rule("CR-2")
def test_a_low_failure_and_an_undefended_blow_are_not_critical():
    assert duel(b={"dexterity": 2}).chance("critical-miss", "attack") == {"a": pytest.approx(0.02)}
    assert duel().chance("critical-hit", "attack", side="rear") == {}


@pytest.mark.rule("CW-5", "CW-25", "CW-30", "CW-34")
@pytest.mark.parametrize(
    ("criticals", "wins", "rounds"), [("on", 0.570352, 3.701841), ("off", 0.575493, 3.972152)]
)
def test_the_guard_against_itself(criticals, wins, rounds):
    odds = duel_odds(Fight({"criticals": criticals}, a=fighter(), b=fighter()).log.fight)
    assert (odds.wins[0], odds.rounds) == pytest.approx((wins, rounds), abs=5e-7)


@pytest.mark.rule("CR-6")
def test_two_who_cannot_hurt_each_other_draw_at_once():
    fight = Fight(a=fighter(weapons=[], armour=PLATE), b=fighter(weapons=[], armour=PLATE))
    assert (fight.play(), fight.log.fight.round) == ((None, "stalemate"), 1)
