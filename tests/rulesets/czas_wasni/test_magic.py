import pytest

from riposta.core.errors import RipostaError
from tests.rulesets.czas_wasni.staging import (
    FAIL,
    PASS,
    duel,
    fighter,
    on_map,
)


def mage(level=1, **spell):
    return {
        "level": level,
        "spell_points": 5,
        "spells": [{"name": "Spell", "cost": 2, "damage": "3k6", **spell}],
    }


def mid_spell(**foe):
    """`a` has spent one action of three on a spell, and it is the turn of `b`."""
    return duel(mage(casting_time=3), foe).do("cast")


def casting(fight):
    return fight.state("a")["casting"], fight.state("a")["spell_points"]


@pytest.mark.rule("CW-16")
@pytest.mark.parametrize(("defence", "needed"), [("physical", 45), ("mind", 35), ("body", 40)])
def test_each_kind_of_spell_has_its_defence(defence, needed):
    assert duel(mage(defence=defence)).do("cast").roll(needed).wounds("b") == 30
    assert duel(mage(defence=defence)).do("cast").roll(needed + 1, 6, 6, 6).wounds("b") == 30 - (18 - 10)


@pytest.mark.rule("CW-16")
def test_only_a_physical_spell_is_defended_as_an_attack_is():
    small = {"size": "small"}
    assert duel(mage(), small).do("cast", side="flank").test == ("b", 45 + 10 - 20)
    assert duel(mage()).do("cast").roll(96, 6, 6, 6).wounds("b") == 30 - 16
    assert duel(mage(defence="mind"), small | {"state": {"prone": True}}).do("cast", side="rear").test == (
        "b",
        35,
    )
    assert duel(mage(defence="body")).do("cast").roll(96, 6, 6, 6).wounds("b") == 30 - 8


@pytest.mark.rule("CW-16", "CW-33")
def test_there_are_no_raises_in_magic():
    with pytest.raises(RipostaError, match="no such field"):
        duel(mage()).do("cast", raises=1)


@pytest.mark.rule("CR-17")
def test_a_spell_does_what_its_data_says():
    assert duel(mage(ignores_armour=True)).do("cast").roll(FAIL, 1, 1, 1).wounds("b") == 27
    assert duel(mage(deals="exhaustion")).do("cast").roll(FAIL, 6, 6, 6).state("b")["exhaustion"] == 8
    assert (
        duel(mage(condition="unconscious")).do("cast").roll(FAIL, 1, 1, 1).state("b")["out"] == "unconscious"
    )
    healer = {
        "spell_points": 1,
        "spells": [{"name": "Mend", "defence": "none", "heals": "1k6"}],
        "state": {"wounds": 9},
    }
    assert duel(healer).do("cast").roll(4).wounds("a") == 13
    far = on_map(a=fighter(at=(5, 5), **mage(range=10)), b=fighter(at=(15.1, 5)))
    assert far.refusal("cast", target="b") == ("range", "CW-17")


@pytest.mark.rule("CW-17")
def test_casting_runs_across_turns_and_is_paid_for_once():
    fight = duel(mage(level=5, casting_time=3)).do("cast")
    assert (casting(fight), fight.chooser) == ((2, 3), "b")
    assert fight.do("end").do("cast").test == ("b", 45)
    assert (casting(fight.roll(PASS)), fight.chooser) == ((0, 3), "a")


@pytest.mark.rule("CW-17")
def test_a_spell_needs_its_points_to_begin_but_not_to_go_on():
    assert duel(mage(cost=6)).refusal("cast") == ("spell-points", "CW-17")
    assert duel(mage(cost=5, casting_time=2)).do("cast").do("end").do("cast").test == ("b", 45)


@pytest.mark.rule("CW-17")
@pytest.mark.parametrize(
    ("kind", "kept"),
    [("move", 1), ("run", 1), ("full-defence", 1), ("end", 1), ("use", 0), ("aim", 0), ("full-attack", 0)],
)
def test_anything_but_a_move_or_a_defence_breaks_it_and_the_points_are_lost(kind, kept):
    assert casting(mid_spell().do("end").do(kind)) == (kept, 3)


@pytest.mark.rule("CW-17", "CW-22")
def test_holding_a_foe_breaks_it():
    assert casting(mid_spell().do("flee").do("hold")) == (0, 3)


@pytest.mark.rule("CW-17", "CW-13")
def test_a_social_defence_breaks_it_so_the_caster_may_go_without():
    assert casting(mid_spell().do("social").roll(1).do("resist")) == (0, 3)
    fight = mid_spell().do("social", aim="discredit").roll(1).do("keep-casting")
    assert (casting(fight), fight.state("a")["discredit"]) == ((1, 3), 10)


@pytest.mark.rule("CW-17")
def test_damage_forces_a_composure_test_but_a_harmless_hit_does_not():
    assert casting(mid_spell().do("attack").roll(FAIL, 3, 3, 3, 3, 35 - 10)) == (1, 3)
    assert casting(mid_spell().do("attack").roll(FAIL, 3, 3, 3, 3, 36 - 10)) == (0, 3)
    assert mid_spell(strength=0).do("attack").roll(FAIL, 1, 1, 1, 1).chooser == "a"
