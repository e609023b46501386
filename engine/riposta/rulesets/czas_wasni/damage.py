"""Damage, wounds, exhaustion, and going out of the fight (CW-25, CW-30, CW-31, CR-6, CR-14, CR-18)."""

from functools import lru_cache

from riposta.core.rules import Dice, Modifier, Modifiers, Out, Place, Roll, Sum, Who, nonzero
from .creature import Condition, Harm
from .fear import frighten
from .fighter import Combatant, Dropped, Play, View, rules_of
from .magic.concentration import Concentration
from .mounts.riding import unseat
from .settings import Rules
from .stats import current, exhaustion_penalty, wound_penalty


def strength_bonus(rules: Rules, strength: int) -> int:
    return strength // rules.strength_step * rules.strength_damage


@lru_cache(maxsize=1024)
def _damage_parts(rules: Rules, strength: int, armour: int) -> Modifiers:
    return nonzero(
        Modifier("cw.modifier.strength", strength_bonus(rules, strength), "CW-25"),
        Modifier("cw.modifier.armour", -armour, "CW-25"),
    )


class Damage(Roll[int], tag="Damage"):
    who: Who
    target: Who
    dice: tuple[Dice, ...]
    deals: Harm = "wounds"
    strength: bool = True
    armour: bool = True
    critical: bool = False

    def plan(self, view: View) -> Sum:
        rules = rules_of(view, self.who)
        strength = current(view, self.who, "strength") if self.strength else 0
        parts = _damage_parts(rules, strength, view.creature(self.target).protection if self.armour else 0)
        wounding = self.deals == "wounds"
        enough = view.fighter(self.target).wounds if wounding else points_to_faint(view, self.target)
        if self.critical:
            enough = -(-enough // rules.critical_factor)
        return Sum(self.who, "cw.roll.damage", "CW-25", parts, self.dice, at_least=0, enough=enough)

    def apply(self, play: Play, outcome: int) -> None:
        if self.critical and outcome and (factor := rules_of(play, self.who).critical_factor) > 1:
            play.tell("cw.critical.doubled", "CW-34", rolled=outcome, amount=outcome * factor)
            outcome *= factor
        hurt(play, self.target, outcome, self.deals)


def hurt(play: Play, who: Who, amount: int, deals: Harm) -> None:
    if not amount:
        play.tell("cw.harm.none", "CR-6", who=who)
        return
    (wound if deals == "wounds" else exhaust)(play, who, amount)
    if play.fighter(who).casting:
        play.then(Concentration(who))


def set_wounds(play: Play, who: Who, left: int) -> None:
    play.update(who, wounds=left, wound_penalty=wound_penalty(play.creature(who), left))


def wound(play: Play, who: Who, amount: int) -> None:
    before = play.fighter(who)
    left, penalty = max(before.wounds - amount, 0), before.wound_penalty
    set_wounds(play, who, left)
    play.tell("cw.harm.wounds", "CW-25", who=who, amount=amount, left=left, most=play.creature(who).wounds)
    if not left:
        play.tell("cw.harm.dead", "CW-25", who=who)
        take_out(play, who, "dead")
    elif play.keeps_events and play.fighter(who).wound_penalty != penalty:
        play.tell("cw.harm.penalty", "CW-30", who=who, penalty=-play.fighter(who).wound_penalty)


def exhaust(play: Play, who: Who, points: int) -> None:
    exhaustion = play.fighter(who).exhaustion + points
    play.update(who, exhaustion=exhaustion)
    penalty = exhaustion_penalty(play.creature(who), exhaustion)
    play.tell("cw.harm.exhaustion", "CW-31", who=who, amount=points, total=-penalty)
    if points_to_faint(play, who) <= 0 and not play.fighter(who).out:
        play.tell("cw.harm.faints", "CW-31", who=who)
        take_out(play, who, "unconscious")


def points_to_faint(view: View, who: Who) -> int:
    return view.creature(who).stats["endurance"] + 1 - view.fighter(who).exhaustion


def take_out(play: Play, who: Who, why: Out) -> None:
    fighter = play.fighter(who)
    play.update(who, out=why, stance="", casting=None, aiming=None)
    if why == "fled" and fighter.mount is not None:
        play.update(fighter.mount, out=why)
        return
    unseat(play, who)
    if why in ("dead", "unconscious", "disabled") and (fighter.airborne or fighter.rider is not None):
        knock_down(play, who)
    elif fighter.rider is not None:
        unseat(play, fighter.rider)


def knock_down(play: Play, who: Who) -> None:
    """A rider falls from the saddle, a flier from the air, and a mount throws its rider."""
    if (rider := play.fighter(who).rider) is not None:
        play.tell("cw.mount.throws", "CR-18", who=who, rider=rider)
        knock_down(play, rider)
    unseat(play, who)
    play.update(who, prone=True, helped=False, airborne=False, place=ground_below(play.fighter(who)))


def ground_below(fighter: Combatant) -> Place | None:
    return fighter.place._replace(z=0.0) if fighter.airborne and fighter.place else fighter.place


def drop_weapon(play: Play, who: Who) -> None:
    fighter = play.fighter(who)
    if not play.creature(who).weapons[fighter.weapon].natural:
        play.update(who, weapon=0, dropped=(*fighter.dropped, Dropped(fighter.weapon, ground_below(fighter))))


class Healing(Roll[int], tag="Healing"):
    who: Who
    target: Who
    dice: Dice
    rule: str

    def plan(self, view: View) -> Sum:
        return Sum(self.who, "cw.roll.healing", self.rule, dice=(self.dice,), at_least=0)

    def apply(self, play: Play, outcome: int) -> None:
        before, most = play.fighter(self.target).wounds, play.creature(self.target).wounds
        left = min(before + outcome, most) if before else 0
        set_wounds(play, self.target, left)
        play.tell("cw.harm.healed", self.rule, who=self.target, amount=left - before, left=left, most=most)


def inflict(play: Play, who: Who, condition: Condition, rule: str) -> None:
    if not condition or play.fighter(who).out:
        return
    if condition == "disarmed" and play.creature(who).weapons[play.fighter(who).weapon].natural:
        play.tell("cw.harm.nothing-held", rule, who=who)
        return
    play.tell(f"cw.inflicted.{condition}", rule, who=who)
    match condition:
        case "prone":
            knock_down(play, who)
        case "disarmed":
            drop_weapon(play, who)
        case "frightened":
            frighten(play, who)
        case _:
            take_out(play, who, condition)
