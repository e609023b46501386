"""The combat tracker in Czas Waśni. Dexterity: guard 45, bandit 40."""

import pytest
from playwright.sync_api import expect

from tests.browser.foundry.world import COMBAT, EAST, FRIENDLY, HOSTILE, WEST, actor, token


@pytest.fixture
def three(world):
    world.place("slow", "bandit", 2, row=3, rotation=EAST, owner="bob")
    world.place("foe", "guard", 3, rotation=WEST)
    world.place("hero", "guard", 2, rotation=EAST, owner="ann")
    return world


def press(world, client, button):
    count = len(world.messages())
    client.tracker(button)
    expect(client.cards).to_have_count(count + 1)


def test_surprise_orders_the_first_round_only(three):
    three.begin("slow", "foe", "hero", instigator="Slow")
    assert three.order() == (1, ["slow", "hero", "foe"], "slow")
    press(three, three.bob, "nextTurn")
    assert three.order() == (1, ["slow", "hero", "foe"], "hero")
    press(three, three.gm, "nextRound")
    assert three.order() == (2, ["foe", "hero", "slow"], "foe")
    three.gm.undo()
    expect(three.gm.cards.last).to_contain_text("Undone")
    assert three.order() == (1, ["slow", "hero", "foe"], "hero")


def test_a_players_token_begins_on_the_friendly_side(three):
    three.update(token("hero"), {"disposition": HOSTILE})
    three.begin("hero", "foe")
    assert [three.read(token(name))["disposition"] for name in ("hero", "foe")] == [FRIENDLY, HOSTILE]


def test_only_the_one_whose_turn_it_is_acts_or_ends_it(three):
    three.begin("hero", "foe", "slow")
    three.bob.open_menu("slow", "foe")
    three.bob.expect_notice("trwa tura kogoś innego")
    three.bob.tracker("nextTurn")
    three.bob.expect_notice("tylko aktorami")
    three.ann.tracker("nextRound")
    three.ann.expect_notice("Only a GM")
    three.gm.tracker("previousTurn")
    three.gm.expect_notice("use Undo")
    three.gm.tracker("rollInitiative")
    three.gm.expect_notice("The rules set the order")
    assert three.order() == (1, ["hero", "foe", "slow"], "hero")


def test_a_double_click_ends_one_turn(three):
    three.begin("hero", "foe", "slow")
    three.gm.run("(uuid) => { user.known.get(uuid).nextTurn(); user.known.get(uuid).nextTurn(); }", COMBAT)
    three.gm.expect_notice("has moved on")
    assert three.order()[2] == "foe"


def test_the_turns_budget_holds_and_wounds_change_the_next_rounds_order(three):
    """16 of 30 wounds lost is −20 Dexterity, so the foe falls from 45 to 25."""
    three.begin("hero", "foe", "slow")
    three.lay(80, 3, 4, 5, 6)
    three.ann.act("hero", "attack", "foe")
    expect(three.ann.windows).to_have_count(0)
    three.ann.open_menu("hero", "foe")
    expect(three.ann.windows.locator('[data-do="end"]')).to_have_count(1)
    expect(three.ann.windows.locator('[data-do="attack"]')).to_have_count(0)
    three.ann.choose("end")
    expect(three.ann.windows).to_have_count(0)
    press(three, three.gm, "nextRound")
    assert three.order() == (2, ["hero", "slow", "foe"], "hero")


def test_a_deleted_token_costs_nobody_a_turn_and_a_latecomer_joins(three):
    three.place("late", "guard", 9)
    three.place("other", "bandit", 8)
    three.begin("foe", "hero", "slow", "other")
    three.write(token("foe"), None)
    three.write(f"{COMBAT}.Combatant.foe", None)
    three.enlist("late")
    press(three, three.gm, "nextTurn")
    assert three.order() == (1, ["hero", "slow", "other", "late"], "hero")
    press(three, three.gm, "nextRound")
    assert three.order() == (2, ["hero", "late", "slow", "other"], "hero")


def test_an_edit_on_the_tokens_bar_counts_and_the_last_foe_falling_ends_the_fight(three):
    three.begin("hero", "foe")
    three.update(actor("foe"), {"system.wounds.value": 2})
    three.lay(80, 1, 1, 1, 1)
    three.ann.act("hero", "attack", "foe")
    expect(three.ann.cards.last).to_contain_text("The friendly side wins")
    assert (three.wounds("foe"), three.read(f"{COMBAT}.Combatant.foe")["defeated"]) == (0, True)
    three.gm.tracker("nextTurn")
    three.gm.expect_notice("The fight is over")


def test_wounds_outlast_a_combat_and_a_stance_does_not(three):
    three.update(actor("hero"), {"system.wounds.value": 29})
    three.begin("hero", "foe")
    three.ann.act("hero", "full-defence")
    expect(three.ann.windows).to_have_count(0)
    assert three.state("hero") == {"stance": "full-defence"}
    three.write(COMBAT, None)
    assert (three.state("hero"), three.wounds("hero")) == ({}, 29)


def test_a_combat_of_other_actors_is_left_to_foundry(three):
    three.update(actor("foe"), {"type": "character"})
    three.enlist("foe")
    three.gm.run("async (uuid) => void await (await user.known.get(uuid).startCombat()).nextTurn()", COMBAT)
    assert (three.read(COMBAT)["turn"], three.messages()) == (1, [])
