import pytest

from tests.rulesets.wfrp1e.bout import ANIMAL, BODY, FAIL, PASS, SHIELD, apart, armour, base, weapon

BARE = {"weapons": []}


@pytest.mark.rule("WB-3", "WB-8")
def test_a_blow_hits_on_weapon_skill_alone():
    assert (base().hit(40).rolling, base().attack().roll(41).asking) == ("damage", ("turn", "b"))


@pytest.mark.rule("WB-14")
@pytest.mark.parametrize(("dice", "lost"), [((40, 2, 5), 3), ((40, 6, 5), 0), ((41, 5), 5)])
def test_a_parry_takes_a_die_off_the_damage_and_costs_the_next_attack_either_way(dice, lost):
    bout = base().attack().roll(BODY).do("parry").roll(*dice)
    assert (bout.b.wounds, bout.refusal("attack", target="a")) == (7 - lost, "WB-7")


@pytest.mark.rule("WB-14")
def test_one_who_has_struck_parries_with_the_next_rounds_attack():
    bout = base().attack().roll(FAIL).attack("a").roll(BODY).do("parry").roll(PASS, 6, 1)
    assert (bout.log.fight.round, bout.refusal("attack", target="b")) == (2, "WB-7")
    assert bout.next_round().attack().rolling == "attack"


@pytest.mark.rule("WB-14")
def test_there_are_no_more_parries_than_attacks_and_none_without_a_weapon():
    bout = base({"A": 2}, {}).attack().roll(BODY).do("parry").roll(PASS, 6, 1)
    assert bout.attack().roll(BODY).rolling == "damage"
    assert base({}, BARE).attack().roll(BODY).rolling == "damage"


@pytest.mark.rule("WB-14")
def test_a_shield_parries_at_plus_20_and_costs_all_the_attacks():
    bout = base({}, {"A": 3, "armour": [SHIELD]}).attack().roll(BODY).do("parry", hand="shield")
    assert (bout.due, bout.b.spent) == (("parry", "b", 60), 3)


@pytest.mark.rule("WB-21")
def test_dodge_blow_cancels_one_blow_a_round_for_nothing():
    assert base().attack().roll(BODY).refusal("dodge") == "WB-21"
    bout = base({"A": 2}, {"skills": {"dodge_blow": True}}).attack().roll(BODY).do("dodge").roll(30)
    assert (bout.b.wounds, bout.b.spent) == (7, 0)
    assert bout.attack().roll(BODY).refusal("dodge") == "WB-21"
    surprised = base({}, {"skills": {"dodge_blow": True}}, more={"instigator": "a"})
    assert surprised.attack().roll(BODY).rolling == "damage"


@pytest.mark.rule("WB-17")
def test_fists_are_worse_at_everything_and_claws_are_not():
    assert base(BARE, {}).attack().due[2] == 20
    assert base(BARE, {"armour": [armour("mail")]}).hit().due[2] == 3 - 2 - 3 - 2
    assert base({**BARE, "skills": {"street_fighter": True}}, {}).attack().due[2] == 30
    assert base({**BARE, "skills": {"street_fighter": True}}, {}).hit().due[2] == -1
    assert (base(ANIMAL, {}).attack().due[2], base(ANIMAL, {}).hit().due[2]) == (40, 0)


@pytest.mark.rule("WB-17")
def test_the_other_recollection_of_unarmed_damage():
    bout = base(BARE, {"armour": [armour("leather")]}, unarmed_damage="-3", unarmed_leather="1")
    assert bout.hit().due[2] == 3 - 3 - 3 - 1


@pytest.mark.rule("WB-18")
def test_a_grapple_is_an_unarmed_hit_and_a_failed_dexterity_test():
    assert base().attack(aim="grapple").due[2] == 20
    assert base().hit(aim="grapple").roll(25).a.holding is None
    assert base().hit(aim="grapple").roll(26).refusal("attack", target="a") == "WB-18"


@pytest.mark.rule("WB-18")
@pytest.mark.parametrize(
    ("dice", "held", "rolling"),
    [((30, 30), 1, None), ((31, 31), 1, None), ((30, 31), 1, "damage"), ((31, 30), None, None)],
)
def test_a_hold_is_a_contest_of_strength_each_round(dice, held, rolling):
    bout = base({"state": {"holding": "b"}}, {}).roll(*dice)
    assert (bout.a.holding, bout.rolling) == (held, rolling)


@pytest.mark.rule("WB-18")
def test_a_wrestler_has_the_edge():
    wrestler = {"skills": {"wrestling": True}}
    assert base(wrestler, {}).attack(aim="grapple").due[2] == 40
    assert base({**wrestler, "state": {"holding": "b"}}, {}).roll(PASS).due == ("hold", "b", 20)


@pytest.mark.rule("WB-19")
@pytest.mark.parametrize(("skilled", "to_hit", "to_stun"), [(False, 20, 20), (True, 40, 40)])
def test_a_stun_is_five_per_cent_for_each_point(skilled, to_hit, to_stun):
    bout = base({"skills": {"strike_to_stun": skilled}}, {"armour": [armour("plate", "head")]})
    assert bout.attack(aim="stun").due[2] == to_hit
    assert bout.roll(BODY).do("endure").roll(5).due == ("stun", "a", to_stun)
    assert (bout.roll(to_stun).b.out, bout.b.wounds) == ("unconscious", 7)


@pytest.mark.rule("WB-20")
@pytest.mark.parametrize(("skills", "target"), [({}, 10), ({"specialist": ["rapier"]}, 40)])
def test_a_specialist_weapon_without_its_skill_is_used_at_10(skills, target):
    assert base({"weapons": [weapon("rapier")], "skills": skills}, {}).attack().due[2] == target


@pytest.mark.rule("WB-28")
@pytest.mark.parametrize(
    ("kind", "to_hit", "force"),
    [("dagger", 40, -2), ("two-handed-flail", 20, 3), ("halberd", 30, 2), ("lance", 40, 0)],
)
def test_a_weapons_figures(kind, to_hit, force):
    armed = {"weapons": [weapon(kind)], "skills": {"specialist": [kind]}, "I": 60}
    assert (base(armed, {}).attack().due[2], base(armed, {}).hit().due[2]) == (to_hit, force)


@pytest.mark.rule("WB-28")
def test_figures_that_depend_on_the_moment_or_the_file():
    lancer = {"weapons": [weapon("lance")], "skills": {"specialist": ["lance"]}, "mounted": True}
    assert (base(lancer, apart(4)).attack().due[2], base(lancer, apart(4)).hit().due[2]) == (60, 2)
    assert base({"weapons": [weapon("spear")]}, {"flying": True}).attack().due[2] == 50
    assert base({"weapons": [weapon("improvised", hit=5)]}, {}).attack().due[2] == 45
