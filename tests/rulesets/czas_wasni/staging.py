"""Stages small fights, in which a test dictates every choice and every die."""

import pytest

from riposta.analysis.action import action_odds
from riposta.core.chance import Seeded, Supplied
from riposta.core.errors import IllegalAction
from riposta.core.log import Log
from riposta.core.machine import by_tactic, plan_of
from riposta.core.steps import Choice
from riposta.library import encounters

STATS = {
    "strength": 40,
    "dexterity": 45,
    "endurance": 40,
    "perception": 35,
    "intelligence": 30,
    "composure": 35,
    "charisma": 25,
    "grace": 20,
}
SWORD = {"name": "Sword", "damage": "4k6"}
BOW = {"name": "Bow", "damage": "3k6", "range": {"close": 10, "medium": 20, "long": 30}}
PLATE = [{"name": "Plate", "points": 20, "heavy": True, "dexterity_limit": 30}]
HORSE = {
    "name": "Horse",
    "stats": {**STATS, "strength": 60, "dexterity": 40},
    "wounds": 20,
    "weapons": [{"name": "Hooves", "damage": "2k6", "natural": True}],
}
RIDER = {"mount": HORSE, "skills": ["mounted-combat"]}
# Defence rolls that fail and pass against any ordinary target, and are not critical.
FAIL, PASS = 95, 6


def fighter(side=None, at=None, state=None, tactic=None, **changes):
    """The contract's guard: Strength 40, Dexterity 45, 30 wounds, a 4k6 sword and 10 points of armour."""
    stats = {name: changes.pop(name, usual) for name, usual in STATS.items()}
    usual = {"wounds": 30, "weapons": [SWORD], "armour": [{"name": "Mail", "points": 10}]}
    creature = {"format": 1, "ruleset": "czas-wasni", "stats": stats, **usual, **changes}
    place = at and dict(zip(("x", "y", "facing", "z"), at, strict=False))
    listed = {"creature": creature, "side": side, "at": place, "state": state, "tactic": tactic}
    return {key: value for key, value in listed.items() if value}


def strip(terrain, x, width, y=0, height=40):
    return {"terrain": terrain, "x": x, "y": y, "width": width, "height": height}


class Fight:
    """Fighters are named by their keywords. If they have places, the map is 60 m by 40 m."""

    def __init__(self, settings=None, instigator=None, areas=(), **fighters):
        listed = [
            {**f, "id": name, "creature": {"name": name, **f["creature"]}} for name, f in fighters.items()
        ]
        encounter = {"format": 1, "ruleset": "czas-wasni", "fighters": listed, "instigator": instigator}
        if "at" in listed[0]:
            encounter["map"] = {"width": 60, "height": 40, "areas": list(areas)}
        self.log = Log(encounters.start(encounter, settings))
        self.ids = self.log.fight.setup.ids

    def do(self, kind, **fields):
        self.log.choose({"do": kind, **fields})
        return self

    def roll(self, *dice):
        """Answer as many rolls as the dice cover, to the last die."""
        chance = Supplied(dice)
        while chance.unused:
            assert self.log.roll(chance)
        return self

    def until(self, name):
        """Let turns pass, this one first, until it is that fighter's."""
        self.do("end")
        while self.chooser != name:
            self.do("end")
        return self

    def gm(self, name, **state):
        self.log.override({"gm": "set", "who": name, "state": state})
        return self

    def play(self, seed=1, rounds=100):
        return self.log.play(Seeded(seed), rounds=rounds)

    def by_tactic(self):
        action = by_tactic(self.log.view, self.log.question())
        self.log.choose(action)
        return action

    def refusal(self, kind, **fields):
        """The reason and the rule for which the action is refused."""
        before = self.log.position
        with pytest.raises(IllegalAction) as refused:
            self.do(kind, **fields)
        assert self.log.position == before
        problem = refused.value.problems[0]
        assert all(refused.value.lines(lang)[0] for lang in ("en", "pl"))
        return problem.cause.key.rpartition(".")[2], problem.rule

    def chance(self, mark, kind, **fields):
        marks = action_odds(self.log.fight, [{"do": kind, **fields}]).marks
        return {self.ids[who]: p for (key, who), p in marks.items() if key == f"cw.mark.{mark}"}

    def state(self, name):
        return self.log.fight.setup.ruleset.state(self.log.view, self.ids.index(name))

    def wounds(self, name):
        return self.state(name)["wounds"]

    def at(self, name):
        return pytest.approx(tuple(self.log.fight.fighters[self.ids.index(name)].place[:2]), abs=0.02)

    def height(self, name):
        return self.log.fight.fighters[self.ids.index(name)].place.z

    def told(self, key):
        return [event.data for event in self.log.events if event.key == f"cw.{key}"]

    @property
    def plan(self):
        return plan_of(self.log.view, self.log.question())

    @property
    def test(self):
        """Who makes the pending test, and what they need."""
        return self.ids[self.plan.who], self.plan.target

    @property
    def chooser(self):
        question = self.log.question()
        return self.ids[question.who] if isinstance(question, Choice) else None

    @property
    def topic(self):
        return getattr(self.log.question(), "topic", None)

    @property
    def order(self):
        return [self.ids[who] for who in self.log.fight.order]


def duel(a=None, b=None, **settings):
    """Two guards with no map, each with these changes. `a` starts the fight, and so acts first."""
    return Fight(settings, "a", a=fighter(**a or {}), b=fighter(**b or {}))


def on_map(*areas, **fighters):
    """The first fighter starts the fight."""
    return Fight(None, next(iter(fighters)), areas, **fighters)
