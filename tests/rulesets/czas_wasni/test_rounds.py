import pytest

from tests.rulesets.czas_wasni.staging import (
    FAIL,
    PASS,
    SWORD,
    Fight,
    duel,
    fighter,
    on_map,
)


@pytest.mark.rule("CW-2")
def test_the_highest_initiative_acts_first():
    assert Fight(a=fighter(dexterity=23), b=fighter(dexterity=48), c=fighter(dexterity=44)).order == [
        "b",
        "c",
        "a",
    ]


@pytest.mark.rule("CW-2", "CR-5")
def test_a_player_wins_a_tie_and_other_ties_go_as_listed():
    fight = Fight(a=fighter(), b=fighter(), hero=fighter(player=True), quick=fighter(dexterity=46))
    assert fight.order == ["quick", "hero", "a", "b"]


@pytest.mark.rule("CW-2")
def test_a_modifier_counts_towards_initiative():
    assert Fight(a=fighter(state={"initiative_bonus": -1}), b=fighter()).order == ["b", "a"]


@pytest.mark.rule("CR-5", "CR-3")
def test_a_wound_changes_the_order_only_from_the_next_round():
    fight = Fight(a=fighter(dexterity=50), b=fighter(dexterity=45), c=fighter(dexterity=40))
    fight.do("attack", target="b").roll(FAIL, 3, 3, 3, 3)
    assert fight.chooser == "b"
    assert fight.until("a").order == ["a", "c", "b"]


@pytest.mark.rule("CW-3")
def test_surprise_orders_the_first_round_only():
    fight = Fight(
        instigator="slow",
        fast=fighter("prey", dexterity=90),
        second=fighter("prey", dexterity=80),
        slow=fighter("band", dexterity=10),
        third=fighter("band", dexterity=20),
        fourth=fighter("band", dexterity=30),
    )
    assert fight.order == ["slow", "fourth", "third", "fast", "second"]
    assert fight.until("second").until("fast").order == ["fast", "second", "fourth", "third", "slow"]


@pytest.mark.rule("CR-5")
def test_killing_one_of_three_who_tie_costs_nobody_a_turn():
    fight = Fight(a=fighter(wounds=1), b=fighter(), c=fighter()).do("end")
    assert fight.do("attack", target="a").roll(FAIL, 1, 1, 1, 1).chooser == "c"
    assert (fight.do("end").chooser, fight.log.fight.round) == ("b", 2)


@pytest.mark.rule("CW-4")
def test_a_round_starts_normally_after_the_last_fighter_drops_in_their_own_turn():
    fight = Fight(a=fighter(), b=fighter(), c=fighter(state={"exhaustion": 40})).until("c").do("run")
    assert (fight.state("c")["out"], fight.order, fight.log.fight.round) == ("unconscious", ["a", "b"], 2)


@pytest.mark.rule("CW-4")
@pytest.mark.parametrize(
    ("level", "actions"), [(1, 1), (4, 1), (5, 2), (9, 2), (10, 3), (15, 4), (19, 4), (20, 5), (40, 5)]
)
def test_partial_actions_come_with_levels(level, actions):
    fight = duel({"level": level})
    while fight.chooser == "a":
        fight.do("attack").roll(PASS)
    assert len(fight.told("attack.melee")) == actions


@pytest.mark.rule("CW-4")
def test_a_full_action_shuts_out_partial_and_full_ones_but_not_the_move():
    fight = on_map(a=fighter(at=(5, 5), level=5), b=fighter(at=(20, 5))).do("full-defence")
    assert fight.refusal("use") == fight.refusal("aim") == ("after-full", "CW-4")
    assert fight.do("move").at("a") == (9, 5)


@pytest.mark.rule("CW-4")
def test_a_partial_action_shuts_out_a_full_one():
    assert duel({"level": 5}).do("use").refusal("full-defence") == ("after-partial", "CW-4")


@pytest.mark.rule("CW-4")
def test_there_is_one_move_a_turn_and_it_costs_no_partial_action():
    fight = duel().do("move")
    assert fight.refusal("move") == fight.refusal("run") == fight.refusal("jump") == ("moved", "CW-4")
    assert fight.do("attack").test == ("b", 45)


@pytest.mark.rule("CW-15")
def test_drawing_a_weapon_takes_a_partial_action():
    fight = duel({"level": 5, "weapons": [SWORD, {"name": "Maul", "damage": "6k6"}]}).do("draw", weapon=2)
    assert fight.do("attack").roll(FAIL, *[1] * 6).wounds("b") == 30 - (6 + 8 - 10)
    assert fight.chooser == "b"


@pytest.mark.rule("CW-15")
def test_an_item_is_used_up_and_heals_no_more_than_was_lost():
    potion = {"name": "Potion", "count": 1, "heals": "2k6"}
    fight = duel({"level": 10, "items": [potion], "state": {"wounds": 20}}).do("use", item=1).roll(6, 6)
    assert (fight.wounds("a"), fight.state("a")["items"]) == (30, [0])
    assert fight.refusal("use", item=1) == ("used-up", "CW-15")
    assert fight.until("b").do("attack").test == ("a", 45)


@pytest.mark.rule("CW-15", "CW-34")
def test_a_dropped_weapon_stays_where_it_fell():
    fight = Fight({"critical_miss": "drop-weapon"}, a=fighter(at=(5, 5), level=10), b=fighter(at=(6, 5)))
    fight.do("attack").roll(1).do("move", to={"x": 2, "y": 5}).do("let-go")
    assert fight.refusal("pick-up") == ("lies-far", "CW-15")
    assert fight.until("a").do("move", to={"x": 4, "y": 5}).do("pick-up").state("a")["weapon"] == 1


@pytest.mark.rule("CW-1")
def test_the_free_form_action_takes_any_test_modifier_and_condition():
    trip = {"stat": "strength", "modifier": -15, "target": "b", "resist": "composure", "condition": "prone"}
    assert duel().do("improvise", **trip).roll(26).state("b")["prone"] is False
    assert duel().do("improvise", **trip).roll(25, 35).state("b")["prone"] is False
    fight = duel().do("improvise", **trip, wounds=3, note="muddy").roll(25, 36)
    assert (fight.state("b")["prone"], fight.wounds("b"), fight.log.fight.fighters[1].notes) == (
        True,
        27,
        ("muddy",),
    )


@pytest.mark.rule("CW-4")
@pytest.mark.parametrize(("cost", "next_up"), [("free", "a"), ("move", "a"), ("partial", "b"), ("full", "b")])
def test_the_free_form_action_costs_what_the_game_master_says(cost, next_up):
    assert duel().do("improvise", cost=cost).chooser == next_up
