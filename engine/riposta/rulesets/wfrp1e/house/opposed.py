"""WH-7 and WH-9: attacker and defender both test, and the pair of results decides. WH-8 is in `clinch`.

The methods that are new in `Opposed` are the points at which the layers that need it differ from it.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Literal, cast, get_args

from riposta.core.rules import Json, Modifiers, Step, Verdict, Who
from riposta.core.turns import Action, Choice, Field, Offer, Offers, Refusal, not_now, pick, refuse
from ..armour import LOCATIONS, RANDOM, Zone
from ..base.attack import aimed_at
from ..base.blow import Aim, Blow, BlowRoll, Result, attack_test, conclude
from ..base.defence import Dodge, DodgeTest, Endure, count_dodge, parry_refusal, pay_for_parry
from ..base.rules import BaseRules
from ..base.turn import TurnAction, must_flee
from ..fighter import INERT, Play, Test, View, attacks_left, part, rules, spend
from ..hands import Hand
from ..positions import opponents
from .clinch import ClinchContest, meet

# By whether the attack test and the defence test passed.
RESULTS: dict[tuple[bool, bool], Result] = {
    (True, False): "hit",
    (True, True): "parry",
    (False, False): "clinch",
    (False, True): "counter",
}
# The rules by which two passed tests come to something other than a parry, which needs saying.
_NO_PARRY: dict[Literal["hit", "counter"], str] = {"hit": "WH-22", "counter": "WH-15"}


class Opposed(BaseRules):
    attack_rule = "WH-7"
    prone_rule = "WR-6"
    # Whether a defence with a shield costs what a parry does in the base game.
    shield_costs = True

    def exchange(self, view: View, blow: Blow) -> Step:
        inert = view.fighter(blow.target).has(*INERT)
        return AttackTest(blow, Endure()) if inert else GuardChoice(blow.target, blow)

    def turn_openers(self, view: View, who: Who) -> list[Step]:
        return [*super().turn_openers(view, who), *([ClinchContest(who)] if view.fighter(who).clinch else [])]

    def hindrance(self, view: View, who: Who, action: TurnAction) -> Refusal:
        if action.moves and view.fighter(who).clinch:
            return refuse("wfrp.refusal.clinched", "WH-8", who=who)
        return super().hindrance(view, who, action)

    def can_walk(self, view: View, who: Who) -> bool:
        return super().can_walk(view, who) and not view.fighter(who).clinch

    def closing_refusal(self, view: View, who: Who, target: Who) -> Refusal:
        if view.fighter(who).clinch:
            return refuse("wfrp.refusal.clinched", "WH-8", who=who)
        return super().closing_refusal(view, who, target)

    def blow_refusal(self, view: View, blow: Blow) -> Refusal:
        if blow.target in view.fighter(blow.attacker).clinch and not self.strikes_in_clinch(view, blow):
            return refuse("wfrp.refusal.clinched", "WH-8", who=blow.attacker)
        return super().blow_refusal(view, blow)

    def entangled(self, view: View, blow: Blow) -> Modifiers:
        if not view.fighter(blow.attacker).clinch or self.strikes_in_clinch(view, blow):
            return ()
        return part("wfrp.part.clinched", self.figures.clinch_fighting, "WR-6")

    def dodge_parts(self, view: View, blow: Blow) -> Modifiers:
        return (*super().dodge_parts(view, blow), *self.pressure(view, blow, unhindered=False))

    # The defender's choice.

    def guards(self, view: View, blow: Blow) -> list[Action]:
        """What the defender may try, the usual first."""
        hands = (self.usual_guard(view, blow.target), *self.guard_hands(view, blow.target))
        return [*[DEFEND[hand] for hand in dict.fromkeys(hands)], DODGE]

    def usual_guard(self, view: View, who: Who) -> Hand:
        in_clinch = view.creature(who).second and view.fighter(who).clinch
        return "second" if in_clinch and "second" in self.free_hands(view, who) else "main"

    def lands_untested(self, view: View, blow: Blow, guard: Action) -> bool:
        return False

    def guard_fields(self, view: View, who: Who, guard: Defend) -> tuple[Field, ...]:
        return ()

    def guard_refusal(self, view: View, blow: Blow, guard: Defend) -> Refusal:
        if guard.trick:
            return refuse("wfrp.refusal.switched_off", "WR-16")
        return parry_refusal(view, blow.target) if guard.hand == "shield" and self.shield_costs else None

    def pay_for_guard(self, play: Play, who: Who, guard: Defend) -> None:
        if guard.hand == "shield" and self.shield_costs:
            pay_for_parry(play, who, "shield")

    # The defence test and its result.

    def defence_parts(self, view: View, blow: Blow, guard: Defend) -> Modifiers:
        is_clinched = bool(view.fighter(blow.target).clinch)
        unhindered = is_clinched and guard.hand != "main" and guard.hand in self.free_hands(view, blow.target)
        return (*self.guard_parts(view, blow.target, guard), *self.pressure(view, blow, unhindered))

    def guard_parts(self, view: View, who: Who, guard: Defend) -> Modifiers:
        return self.parry_parts(view, who, guard.hand)

    def pressure(self, view: View, blow: Blow, unhindered: bool) -> Modifiers:
        """What weighs on a defence test and a dodge alike. A clinch spares an `unhindered` hand."""
        clinch = view.fighter(blow.target).clinch
        if not clinch or unhindered:
            return ()
        if blow.attacker in clinch:
            return part("wfrp.part.clinched", self.figures.clinch_fighting, "WH-17")
        outsiders = {blow.attacker, *opponents(view, blow.target)} - set(clinch)
        return part("wfrp.part.clinched", self.figures.clinch_defence * len(outsiders), "WH-8")

    def free_hands(self, view: View, who: Who) -> list[Hand]:
        """Those that a clinch leaves free to defend with."""
        return [hand for hand in self.guard_hands(view, who) if hand in ("second", "shield")]

    def strikes_in_clinch(self, view: View, blow: Blow) -> bool:
        return False

    def result(self, view: View, blow: Blow, attacked: bool, defended: bool) -> Result:
        return RESULTS[attacked, defended]

    def result_rule(self, view: View, blow: Blow) -> str:
        return "WH-7"

    # The counter.

    def may_counter(self, view: View, blow: Blow) -> bool:
        who, fighter = blow.target, view.fighter(blow.target)
        able = blow.kind != "counter" and not view.creature(who).harmless
        if not (able and fighter.can_strike and attacks_left(view, who) >= self.figures.counter_cost):
            return False
        if must_flee(view, who):
            return False
        return not fighter.clinch or self.strikes_in_clinch(view, Blow(who, blow.attacker, hand="second"))

    def without_counter(self, view: View, blow: Blow) -> Result:
        return "parry"

    def countering(self, view: View, counter: Blow) -> Step:
        return self.hit(counter)


def opposed(view: View) -> Opposed:
    """The rules in force. An exchange that was under way when `opposed` was switched off ends under it."""
    game = rules(view)
    return game if isinstance(game, Opposed) else cast("Opposed", game.switched(opposed="on"))


class Defend(Action, tag="Defend"):
    kind = "defend"
    rule = "WH-7"

    hand: Hand = "main"
    trick: int = 0


# Made once, as every blow lists them.
DEFEND: dict[Hand, Defend] = {hand: Defend(hand) for hand in get_args(Hand)}
DODGE = Dodge()


class GuardChoice(Choice, tag="Guard"):
    """Made before any die is rolled."""

    topic = "defence"
    rule = "WH-7"

    blow: Blow

    def offers(self, view: View) -> Offers:
        game = opposed(view)
        for guard in game.guards(view, self.blow):
            yield Offer(guard, game.guard_fields(view, self.who, guard) if isinstance(guard, Defend) else ())

    def rule_of(self, view: View, action: Action) -> str:
        game = opposed(view)
        if isinstance(action, Defend) and action.hand == "shield":
            return game.shield_rule
        return game.dodge_rule if isinstance(action, Dodge) else game.result_rule(view, self.blow)

    def strategies(self, view: View) -> Iterable[Action]:
        weighed: list[Action] = []
        for action, fields in self.offers(view):
            tricks = range(1, int(fields[0].high) + 1) if fields else ()
            weighed += [action, *[replace(cast("Defend", action), trick=trick) for trick in tricks]]
        return [action for action in weighed if not self.refusal(view, action)]

    def refusal(self, view: View, action: Action) -> Refusal:
        game = opposed(view)
        plain = Defend(action.hand) if isinstance(action, Defend) and action.trick else action
        if plain not in game.guards(view, self.blow):
            return not_now(game.result_rule(view, self.blow))
        if isinstance(action, Defend):
            return game.guard_refusal(view, self.blow, action)
        return game.dodge_refusal(view, self.blow) if isinstance(action, Dodge) else None

    def apply(self, play: Play, action: Action) -> None:
        game = opposed(play)
        if isinstance(action, Defend):
            game.pay_for_guard(play, self.who, action)
        elif isinstance(action, Dodge):
            count_dodge(play, self.who)
        if self.blow.kind == "counter" or game.lands_untested(play, self.blow, action):
            _defend(play, self.blow, action, attacked=True)
        else:
            play.then(AttackTest(self.blow, action))


class AttackTest(BlowRoll[Verdict], tag="AttackTest"):
    guard: Action

    def plan(self, view: View) -> Test:
        return attack_test(view, self.blow, "WH-7")

    def apply(self, play: Play, outcome: Verdict) -> None:
        _defend(play, self.blow.at(outcome.reading), self.guard, outcome.passed)


def _defend(play: Play, blow: Blow, guard: Action, attacked: bool) -> None:
    if isinstance(guard, Defend):
        play.then(DefenceTest(blow, guard, attacked))
    elif not attacked:
        conclude(play, blow, "miss", "WH-7")
    else:
        play.then(DodgeTest(blow) if isinstance(guard, Dodge) else rules(play).hit(blow))


class OpposedTest(Test):
    """Keeps in the log what each pair of results would have meant, so that a page can draw all four."""

    results: tuple[tuple[bool, bool, str], ...] = ()

    def facts(self, faces: Sequence[int]) -> Json:
        return {**super().facts(faces), "results": [list(result) for result in self.results]}


class DefenceTest(BlowRoll[Verdict], tag="DefenceTest"):
    guard: Defend
    attacked: bool

    def plan(self, view: View) -> Test:
        blow, game = self.blow, opposed(view)
        parts, rule = game.defence_parts(view, blow, self.guard), game.result_rule(view, blow)
        pairs = product((True, False), repeat=2) if getattr(view, "keeps_events", True) else ()
        results = tuple([(a, d, game.result(view, blow, a, d)) for a, d in pairs])
        return OpposedTest(blow.target, "wfrp.roll.defence", rule, parts, results=results)

    def apply(self, play: Play, outcome: Verdict) -> None:
        blow, game = self.blow, opposed(play)
        result = game.result(play, blow, self.attacked, outcome.passed)
        if play.fighter(blow.attacker).out or play.fighter(blow.target).out:
            return
        if self.attacked and outcome.passed and result in _NO_PARRY and blow.kind != "counter":
            play.tell(f"wfrp.told.no_parry.{result}", _NO_PARRY[result], who=blow.attacker)
        if result != "counter":
            _end(play, blow, self.guard.hand, result)
        elif game.may_counter(play, blow):
            play.then(CounterChoice(blow.target, blow, self.guard.hand, game.figures.counter_cost))
        else:
            if blow.kind != "counter":
                play.tell("wfrp.told.no_counter", "WH-9", who=blow.target)
            _end(play, blow, self.guard.hand, game.without_counter(play, blow))


def _end(play: Play, blow: Blow, hand: Hand, result: Result) -> None:
    game = opposed(play)
    if result == "hit":
        play.then(game.hit(blow))
    elif result == "clinch":
        meet(play, blow)
    else:
        conclude(play, blow, result, game.result_rule(play, blow))
        if result == "parry":
            play.then(*game.after_parry(play, blow, hand))


class Counter(Action, tag="Counter"):
    kind = "counter"
    rule = "WH-9"

    location: Zone = RANDOM
    aim: Aim = "wound"


class Decline(Action, tag="Decline"):
    kind = "decline"
    rule = "WH-9"


class CounterChoice(Choice, tag="Opening"):
    """The defender, who guarded with `hand`, may counter `blow`. The question names its `cost`."""

    topic = "counter"
    rule = "WH-9"

    blow: Blow
    hand: Hand = "main"
    cost: int = 1

    def _counter(self, view: View) -> Blow:
        attack = rules(view).usual_attack(view, self.who, self.blow.attacker)
        return attack.blow(self.who)._replace(kind="counter")

    def offers(self, view: View) -> Offers:
        location = self._counter(view).location
        fields = [pick("wfrp.location", LOCATIONS)] * (location != RANDOM)
        fields += [pick("wfrp.aim", aims)] if len(aims := self._aims(view)) > 1 else []
        return [Offer(Counter(location), aimed_at(view, self.blow.attacker, fields)), Offer(Decline())]

    def _aims(self, view: View) -> list[Aim]:
        stuns = rules(view).stuns_by_wounding(view, self._counter(view)._replace(aim="stun"))
        return ["wound", "stun"] if stuns else ["wound"]

    def refusal(self, view: View, action: Action) -> Refusal:
        if not isinstance(action, Counter):
            return None if isinstance(action, Decline) else not_now(self.rule)
        if not opposed(view).may_counter(view, self.blow):
            return not_now(self.rule)
        if action.aim != "wound" and action.aim not in self._aims(view):
            return refuse("wfrp.refusal.skill", "WH-21", who=self.who)
        allowed = (RANDOM,) if self._counter(view).location == RANDOM else LOCATIONS
        return None if action.location in allowed else refuse("wfrp.refusal.counter_location", "WR-10")

    def apply(self, play: Play, action: Action) -> None:
        game = opposed(play)
        if not isinstance(action, Counter):
            _end(play, self.blow, self.hand, game.without_counter(play, self.blow))
            return
        spend(play, self.who, game.figures.counter_cost)
        play.mark("wfrp.result.counter", self.who)
        play.tell("wfrp.told.counter", "WH-9", who=self.who)
        counter = self._counter(play)._replace(location=action.location, aim=action.aim)
        play.then(game.countering(play, counter))
