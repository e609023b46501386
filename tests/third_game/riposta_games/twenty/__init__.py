"""Twenty: a tiny game that the product knows nothing about.

- TW-1: fighters act as listed, with one action a turn.
- TW-2: an attack hits if a d20 and the attack bonus reach the target's armour class.
- TW-3: a hit takes its damage off the hit points. At none, the target is dead.
- TW-4: a dodge adds 5 (the setting `dodge_bonus`) to the armour class until the fighter's next turn.
- TW-5: with the setting `rout` on, whoever gets a turn in round 3 flees.
"""

from collections import Counter

from riposta.core.rules import (
    Auto,
    Dice,
    Fighter,
    Modifier,
    Plan,
    Ranking,
    Roll,
    Sum,
    Who,
    message,
    signed,
    total,
)
from riposta.core.ruleset import Figure, Ruleset, Setting, Sheet
from riposta.core.state_fields import OUT, WOUNDS, StateField
from riposta.core.turns import Offer, TurnAction, TurnChoice, pick_fighter, refuse

SIDES = 20
DODGE = Setting.number("dodge_bonus", 5, 0, 10, "TW-4", signed=True)


class Brawler(Fighter, tag="Brawler", kw_only=True):
    dodging: bool = False


class Check(Plan[bool]):
    """The game's own kind of roll: high is good."""

    adjusted_as = "test"

    needs: int = 0

    def missing(self, faces):
        return () if faces else (SIDES,)

    def read(self, faces):
        return faces[0] + total(self.modifiers) >= self.needs

    def outcomes(self):
        counts = Counter(self.read([face]) for face in range(1, SIDES + 1))
        return [(passed, count / SIDES) for passed, count in counts.items()]

    def facts(self, faces):
        rolled = {"total": faces[0] + total(self.modifiers), "passed": self.read(faces)} if faces else {}
        return {"type": "check", "sides": [SIDES], "target": self.needs, **rolled}


class Attack(TurnAction, tag="Attack"):
    kind, rule = "attack", "TW-2"
    target: Who

    @classmethod
    def offers(cls, view, who):
        return [Offer(cls(foe), (pick_fighter("target", view.foes(who)),)) for foe in view.foes(who)[:1]]

    def refusal(self, view, who):
        return None if self.target in view.foes(who) else refuse("twenty.refusal.foe", self.rule)

    def perform(self, play, who):
        play.then(ToHit(who, self.target))


class Dodge(TurnAction, tag="Dodge"):
    kind, rule = "dodge", "TW-4"

    def perform(self, play, who):
        play.update(who, dodging=True)


class ToHit(Roll[bool], tag="ToHit"):
    who: Who
    target: Who

    def plan(self, view):
        bonus = Modifier("twenty.attack", view.creature(self.who)["attack"], "TW-2")
        dodge = DODGE.number_in(view.settings) if view.fighter(self.target).dodging else 0
        needs = view.creature(self.target)["ac"] + dodge
        return Check(self.who, "twenty.roll.attack", "TW-2", (bonus,), needs)

    def apply(self, play, outcome):
        if outcome:
            play.mark("twenty.hit", self.who)
            play.then(Damage(self.who, self.target))


class Damage(Roll[int], tag="Damage"):
    who: Who
    target: Who

    def plan(self, view):
        dice = Dice.parse(view.creature(self.who)["damage"])
        return Sum(self.who, "twenty.roll.damage", "TW-3", dice=(dice,), at_least=0)

    def apply(self, play, outcome):
        left = max(0, play.fighter(self.target).wounds - outcome)
        play.update(self.target, wounds=left, out="" if left else "dead")


class Round(Ranking, tag="Round"):
    def rank(self, play, who):
        return ()


class StartTurn(Auto, tag="StartTurn"):
    who: Who

    def run(self, play):
        if play.settings["rout"] == "on" and play.round == 3:
            play.update(self.who, out="fled")
        else:
            play.update(self.who, dodging=False)
            play.then(Turn(self.who))


class Turn(TurnChoice, tag="Turn"):
    rule, actions = "TW-1", (Attack, Dodge)


class Twenty(Ruleset):
    id = area = "twenty"
    rules = ("TW-1", "TW-2", "TW-3", "TW-4", "TW-5")
    settings = (Setting("rout", ("off", "on"), ("TW-5",)), DODGE)
    state_fields = (WOUNDS, OUT, StateField("dodging"))

    def creature(self, data, settings):
        return data

    def fresh(self, creature):
        return Brawler(wounds=creature["hp"])

    def start_round(self, first):
        return Round()

    def start_turn(self, who):
        return StartTurn(who)

    def sheet(self, creature, settings):
        bonus, damage = creature["attack"], Dice.parse(creature["damage"])
        attacks = [
            Figure("attack", message("twenty.attack"), signed(bonus), "TW-2", Dice(1, SIDES, bonus)),
            Figure("damage", message("twenty.roll.damage"), damage, "TW-3", damage),
        ]
        protection = [Figure("ac", message("twenty.ac"), creature["ac"], "TW-2")]
        return Sheet(creature["hp"], 0, (), (), attacks, protection, ())


RULESET = Twenty()
