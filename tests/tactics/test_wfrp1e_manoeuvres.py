"""What the expert does with ground, missiles and a choice of foes."""

import pytest

from riposta.core.actions import action_json
from riposta.core.chance import Seeded
from riposta.core.log import Log
from riposta.rulesets.wfrp1e import RULESET
from tests.rulesets.wfrp1e.staging import BASE, FAIL, PASS, SPECIALIST, SWORD, TRAINED, Bout, weapon

BOW, CROSSBOW = weapon("bow"), weapon("crossbow")
ARCHER = {"weapons": [BOW, SWORD]}
ALLY = {"side": "first"}
EXPERT = {"tactic": "expert"}


def wish(bout, tactic="expert"):
    return action_json(RULESET.tactics[tactic](bout.log.view, bout.log.question()))


def at(x, y=10, **given):
    return {"at": {"x": x, "y": y}, **given}


def area(terrain, x, y=8):
    return {"terrain": terrain, "x": x, "y": y, "width": 2, "height": 4}


def field(*fighters, areas=(), walls=(), **settings):
    lines = [{"from": {"x": a, "y": b}, "to": {"x": c, "y": d}} for a, b, c, d in walls]
    ground = {"width": 60, "height": 20, "areas": list(areas), **({"walls": lines} if lines else {})}
    return Bout(*fighters, more={"map": ground}, **settings)


def test_it_does_not_run_up_to_a_foe_who_has_yet_to_act():
    assert wish(field(at(5), at(35, **EXPERT))) == {"do": "end"}
    assert wish(field(at(5), at(35, **EXPERT)).do("end"))["do"] == "approach"


def test_it_delays_to_meet_a_foe_who_is_sure_to_come():
    assert wish(field(at(5), at(35, tactic="plain"))) == {"do": "delay", "after": 1}


def test_it_runs_at_an_archer_at_once():
    assert wish(field(at(5), at(35, **ARCHER)))["do"] == "approach"


def test_it_takes_an_obstacle_and_holds_it_unless_the_foe_has_one_too():
    hedge, theirs = area("obstacle", 34), area("obstacle", 4)
    assert wish(field(at(31), at(5, **EXPERT), areas=[hedge]))["to"]["x"] == 34.3
    assert wish(field(at(5), at(35, **EXPERT), areas=[hedge]).do("end")) == {"do": "end"}
    assert wish(field(at(5), at(35, **EXPERT), areas=[hedge, theirs]).do("end"))["do"] == "approach"


def test_an_archer_under_fire_steps_into_cover_and_shoots():
    bout = field(at(5, **ARCHER), at(25, **ARCHER), areas=[area("soft-cover", 8)])
    assert wish(bout)["to"]["x"] == 8.3
    assert wish(bout.do("move", to={"x": 8.3, "y": 10}))["do"] == "shoot"


def test_an_archer_who_cannot_hit_does_not_shoot():
    # 20, less 20 for hard cover.
    bout = field(at(5, BS=20, **ARCHER), at(25, **ARCHER), areas=[area("hard-cover", 24)])
    assert wish(bout) == {"do": "draw", "weapon": 2}


@pytest.mark.parametrize("skill", [20, 25, 50])
def test_two_archers_in_cover_fight_to_an_end(skill):
    archers = [at(x, BS=skill, **ARCHER, **EXPERT) for x in (5, 45)]
    bout = field(*archers, areas=[area("hard-cover", 4), area("hard-cover", 44)])
    assert Log(bout.log.fight).play(Seeded(1)).winner


@pytest.mark.parametrize(("x", "deed"), [(9, "draw"), (30, "reload")])
def test_it_reloads_only_with_no_foe_at_hand(x, deed):
    unloaded = {"BS": 50, "weapons": [CROSSBOW, SWORD], "state": {"weapons": [{"loading": 1}]}}
    assert wish(field(at(5, **unloaded), at(x), at(x + 1, **ALLY)))["do"] == deed


def test_foes_behind_a_wall_do_not_crowd_out_one_who_can_be_reached():
    caged = [at(2, y) for y in (7, 9, 11, 13)]
    bout = field(at(5), *caged, at(40, **ARCHER), walls=[(3.5, 0, 3.5, 20)])
    assert (wish(bout)["do"], wish(bout)["target"]) == ("approach", 5)


def test_a_rider_pulls_up_at_the_length_of_a_charge():
    rider = {"M": 8, "mounted": True, "weapons": [weapon("lance")], "skills": {"specialist": ["lance"]}}
    assert 22 <= wish(field(at(5, **rider), at(35)))["metres"] <= 23


@pytest.mark.parametrize("state", [{"prone": True}, {"wounds": 1}, {"clinch": ["d"]}])
def test_it_turns_on_the_foe_who_is_easiest_to_fell(state):
    assert wish(Bout({}, EXPERT, {**EXPERT, "state": state}, ALLY))["target"] == 2


def test_it_takes_no_stance_in_a_clinch_that_leaves_it_no_blow():
    bout = Bout({"skills": TRAINED, "state": {"clinch": ["b"], "stance": "defensive"}}, EXPERT)
    assert wish(bout.roll(FAIL, FAIL)) == {"do": "end"}


def test_it_is_offensive_where_no_counter_can_come():
    assert wish(Bout({"skills": TRAINED}, {**EXPERT, "A": 0})) == {"do": "stance", "stance": "offensive"}


def test_it_puts_two_attacks_into_a_trick_where_one_alone_would_hardly_hit():
    clumsy = {"WS": 5, "A": 2, "skills": SPECIALIST}
    assert wish(Bout(clumsy, EXPERT), "cautious") == {"do": "stance", "stance": "defensive"}
    assert wish(Bout(clumsy, EXPERT).do("stance", stance="defensive"))["trick"] == 1


def test_it_does_not_pay_for_a_parry_that_can_hardly_pass_with_a_blow_that_can_hardly_miss():
    fumbler = {"WS": 90, "weapons": [weapon("sword", parry=-85)]}
    assert wish(Bout({}, fumbler, {}, **BASE).attack().roll(PASS)) == {"do": "endure"}


def test_a_routed_fighter_with_no_way_out_fights_on():
    box = [(3, 8, 8, 8), (8, 8, 8, 12), (8, 12, 3, 12), (3, 12, 3, 8)]
    cornered = at(5, state={"conditions": ["routed"]})
    assert wish(field(cornered, at(6, **EXPERT), walls=box))["do"] == "attack"


def test_it_strikes_the_foe_at_hand_before_running_at_a_more_dangerous_one():
    action = wish(field(at(5, **EXPERT), at(8, WS=25, **EXPERT), at(16, WS=55, S=4, A=2, **EXPERT)))
    assert (action["do"], action["target"]) == ("attack", 1)
