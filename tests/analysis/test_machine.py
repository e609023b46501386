"""The machine of remembered steps, in lockstep with the plain one, over the whole library."""

from random import Random

import pytest

from riposta import library
from riposta.analysis.fast.machine import Machine
from riposta.core.chance import Answer
from riposta.core.machine import apply_choice, apply_roll, by_tactic, pending, plan_of, settle
from riposta.core.play import Play
from riposta.core.steps import Choice
from riposta.library import encounters
from riposta.rulesets import get_ruleset, ruleset_ids


def follow(machine, random, rolls=150):
    """One fight in both machines. Before each roll they must agree on everyone's state and on the odds."""
    play, state, site = Play(machine.fight, keeps_events=False), machine.start, machine.first
    for _ in range(rolls):
        while isinstance(step := pending(settle(play)), Choice) and play.round < 50:
            apply_choice(play, step, by_tactic(play, step))
        if play.round >= 50:
            return
        while not (site.rolls or site.halts):
            change, site = site.table.get(state & site.mask) or machine.learn(site, state)
            state += change
        assert [machine.play.unpacked(who, state) for who in play.everyone] == play.fighters
        if site.halts:
            assert site.end == step
            return
        plan, fork = plan_of(play, step), site.table.get(state & site.mask) or machine.learn(site, state)
        assert site.position.agenda == tuple(play.agenda)
        assert [(each.outcome.outcome, p) for each, p in zip(fork.sites, fork.chances, strict=True)] == [
            way for way in plan.outcomes() if way[1]
        ]
        site = random.choices(fork.sites, fork.chances)[0]
        apply_roll(play, step, plan, Answer(site.outcome.outcome))


def random_fight(ruleset_id, random):
    ruleset, creatures = get_ruleset(ruleset_id), [e.id for e in library.entries(ruleset_id, "creature")]
    fighters = [
        {"creature": random.choice(creatures), "side": side, "tactic": random.choice(list(ruleset.tactics))}
        for side in "ABAB"[: random.randint(2, 4)]
    ]
    settings = {s.name: random.choice(s.values) for s in ruleset.settings if random.random() < 0.2}
    return encounters.start({"ruleset": ruleset_id, "fighters": fighters}, settings)


@pytest.mark.parametrize("name", [entry.id for entry in library.entries(kind="encounter")])
def test_the_librarys_encounters(name):
    machine, random = Machine(encounters.start(library.load(name))), Random(name)
    for _ in range(3):
        follow(machine, random)


@pytest.mark.parametrize("ruleset_id", ruleset_ids())
def test_random_fighters_tactics_and_settings(ruleset_id):
    random = Random(ruleset_id)
    for _ in range(15):
        machine = Machine(random_fight(ruleset_id, random))
        for _ in range(6):
            follow(machine, random)


@pytest.mark.parametrize("tactic", ["plain", "sensible"])
def test_a_crowd_on_a_map_met_often_enough_for_the_narrow_tables(tactic):
    sides = [
        {"creature": "guard", "count": 3, "side": side, "tactic": tactic, "at": {"x": x, "y": 5}}
        for side, x in (("A", 5), ("B", 12))
    ]
    encounter = {"ruleset": "czas-wasni", "map": {"width": 20, "height": 12}, "fighters": sides}
    machine, random = Machine(encounters.start(encounter)), Random(tactic)
    for _ in range(150):
        follow(machine, random)
    # A tactic that weighs reads everything, and so needs none.
    assert tactic != "plain" or any(site.leads.table for site in machine.positions.values.values())
