import pytest

from tests.rulesets.czas_wasni.staging import (
    Fight,
    duel,
    fighter,
    on_map,
)

GHOUL = {"fearsome": True, "species": "Undead"}


def frightened():
    """`a` has failed both the test and the first try at mastering it."""
    return on_map(a=fighter(at=(20, 20)), b=fighter(at=(25, 20), **GHOUL)).roll(36, 16)


@pytest.mark.rule("CW-32", "CR-17")
def test_fear_is_a_composure_test_and_costs_twenty_of_physical_defence_only():
    assert duel(b=GHOUL).roll(35).do("end").do("attack").test == ("a", 45)
    assert duel(b=GHOUL).roll(36, 16).do("end").do("attack").test == ("a", 25)
    assert duel(b=GHOUL).roll(36, 16).do("end").do("social").roll(1).test == ("a", 30)


@pytest.mark.rule("CW-32")
def test_the_frightened_must_use_the_move_to_get_as_far_as_possible():
    assert {frightened().refusal(kind) for kind in ("move", "run", "jump", "approach")} == {
        ("frightened", "CW-32")
    }
    assert frightened().do("end").at("a") == (16, 20)
    assert frightened().do("retreat").do("end").at("a") == (16, 20)


@pytest.mark.rule("CW-32", "CR-19")
def test_fear_drives_a_fighter_off_the_field_only_if_that_is_the_farthest_way():
    def cornered(x, y):
        return on_map(a=fighter(at=(x, y)), b=fighter(at=(x + 5, y), **GHOUL)).roll(36, 16).do("end")

    assert cornered(2, 20).state("a")["out"] == "fled"
    assert cornered(20, 1).at("a") == (16, 1)


@pytest.mark.rule("CW-32")
def test_a_test_at_minus_twenty_each_turn_ends_the_fear_for_good():
    fight = frightened().do("end").do("end")
    assert fight.test == ("a", 15)
    assert fight.roll(15).do("end").do("end").chooser == "a"
    assert (fight.state("a")["frightened"], fight.at("a")) == (False, (16, 20))


@pytest.mark.rule("CW-32")
def test_one_test_covers_a_species_and_allies_need_none():
    dead = {"b": fighter("them", **GHOUL), "c": fighter("them", **GHOUL), "friend": fighter("them")}
    assert Fight(a=fighter(), **dead).roll(35).chooser == "a"
    assert Fight(a=fighter(), **dead, d=fighter("them", fearsome=True)).roll(35).test == ("a", 35)


@pytest.mark.rule("CW-32")
def test_a_creature_that_arrives_later_is_tested_for_then():
    fight = Fight(a=fighter(), b=fighter("them"), c=fighter("them", state={"out": "left"}, **GHOUL))
    assert fight.do("end").gm("c", out="").do("end").test == ("a", 35)
