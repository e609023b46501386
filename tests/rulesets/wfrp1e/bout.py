"""A tiny fight with dictated dice. Fighters are a, b, c…; all but `a` are on one side."""

import pytest

from riposta.core.chance import Supplied
from riposta.core.errors import IllegalAction
from riposta.core.log import Log
from riposta.core.machine import plan_of
from riposta.core.steps import Choice, Roll
from riposta.formats.validation import problems
from riposta.library import encounters
from riposta.rulesets.wfrp1e import RULESET

STATS = {"M": 4, "WS": 40, "BS": 35, "S": 3, "T": 3, "W": 7, "I": 30, "A": 1}
STATS |= {"Dex": 25, "Ld": 29, "Int": 29, "Cl": 29, "WP": 45, "Fel": 29}
SWITCHES = [setting.name for setting in RULESET.settings if setting.switch]
BASE = dict.fromkeys(SWITCHES, "off")
PASS, FAIL = 1, 100
# Attack rolls that pass, by the location that their reversed digits give.
HEAD, RIGHT_ARM, LEFT_ARM, BODY, RIGHT_LEG = 10, 2, 4, 6, 9
TRAINED = {"weapon_training": ["swords"]}
SPECIALIST = {"specialist": ["sword"]}
SHIELD = {"name": "Shield", "material": "shield"}
ANIMAL = {"fights_as": "animal", "weapons": []}
_OF_THE_ENCOUNTER = ("state", "at", "side", "tactic")


def weapon(kind, **more):
    return {"name": kind, "type": kind, **more}


def armour(material, *covers, **more):
    return {"name": material, "material": material, **({"covers": list(covers)} if covers else {}), **more}


def creature(**given):
    stats = {name: given.pop(name, usual) for name, usual in STATS.items()}
    usual = {"format": 1, "ruleset": "wfrp1e", "name": "Someone", "weapons": [weapon("sword")]}
    return {**usual, "stats": stats, **given}


def encounter(*fighters, **more):
    listed = []
    for name, given in zip("abcdefgh", fighters, strict=False):
        own = {key: value for key, value in given.items() if key not in _OF_THE_ENCOUNTER}
        placing = {key: given[key] for key in _OF_THE_ENCOUNTER if key in given}
        side = "first" if name == "a" else "second"
        listed.append({"id": name, "name": name, "side": side, "creature": creature(**own), **placing})
    return {"format": 1, "ruleset": "wfrp1e", "name": "Test", "fighters": listed, **more}


def complaints(document):
    return [(problem.field, problem.cause.key) for problem in problems(document)]


class Bout:
    """Unless `tests` gives their dice, all Initiative tests fail; so equals act as listed."""

    def __init__(self, *fighters, tests=None, more=None, **settings):
        self.log = Log(encounters.start(encounter(*(fighters or ({}, {})), **more or {}), settings))
        self.roll(*tests) if tests else self.pass_initiative()

    def pass_initiative(self):
        while self.rolling == "initiative":
            self.roll(FAIL)
        return self

    def __getattr__(self, name):
        return self.log.fight.fighters[self.log.fight.setup.ids.index(name)]

    def do(self, kind, **fields):
        self.log.choose({"do": kind, **fields})
        return self

    def attack(self, target="b", **fields):
        return self.do("attack", target=target, **fields)

    def exchange(self, *dice, target="b", **fields):
        return self.attack(target, **fields).do("defend").roll(*dice)

    def hit(self, roll=BODY, target="b", **fields):
        """An attack that gets through, under whichever rules."""
        self.attack(target, **fields)
        if self.asking == ("defence", target) and self.log.fight.setup.settings["opposed"] == "on":
            return self.do("defend").roll(roll, FAIL)
        self.roll(roll)
        return self.do("endure") if self.asking == ("defence", target) else self

    def roll(self, *dice):
        supplied = Supplied(dice)
        while supplied.unused:
            assert self.log.roll(supplied), "too few dice"
        return self

    def set(self, who, **state):
        self.log.override({"gm": "set", "who": who, "state": state})
        return self

    def next_round(self):
        now = self.log.fight.round
        while self.log.fight.round == now:
            self.do("end")
        return self.pass_initiative()

    def refusal(self, kind, **fields):
        """The rule by which an action is refused."""
        with pytest.raises(IllegalAction) as refused:
            self.do(kind, **fields)
        return refused.value.problems[0].rule

    def _id(self, who):
        return self.log.fight.setup.ids[who]

    @property
    def asking(self):
        question = self.log.question()
        return (question.topic, self._id(question.who)) if isinstance(question, Choice) else None

    @property
    def offered(self):
        return {offer.action.kind for offer in self.log.question().offers(self.log.view)}

    @property
    def plan(self):
        return plan_of(self.log.view, self.log.question())

    @property
    def rolling(self):
        return self.plan.label.removeprefix("wfrp.roll.") if isinstance(self.log.question(), Roll) else None

    @property
    def due(self):
        """The pending roll: its name, who makes it, and the sum of its modifiers."""
        return self.rolling, self._id(self.plan.who), sum(part.value for part in self.plan.modifiers)

    @property
    def order(self):
        return "".join(map(self._id, self.log.fight.order))

    @property
    def told(self):
        return [event.key.removeprefix("wfrp.told.") for event in self.log.events]

    def last(self, key):
        return next(event.data for event in reversed(self.log.events) if event.key == f"wfrp.told.{key}")

    def conditions(self, who):
        status = RULESET.status(self.log.view, self.log.fight.setup.ids.index(who))
        return {figure.key for figure in status.conditions}


def base(*fighters, **settings):
    return Bout(*fighters, **{**BASE, **settings})


def on_map(*areas):
    return {"map": {"width": 100, "height": 100, "areas": list(areas)}}


def at(x, y=50, **more):
    return {"at": {"x": x, "y": y, **more}}


def apart(metres):
    return {"state": {"distance": metres}}
