"""Attacking in melee: what may be declared, and what the attack test is made of."""

from collections.abc import Iterable
from functools import lru_cache
from typing import get_args

from riposta.core.rules import Modifier, Modifiers, Step, Who, nonzero
from riposta.core.turns import Action, Field, Offer, Offers, Option, Refusal, named, pick, refuse
from ..armour import RANDOM, Zone
from ..creature import Creature, Testable
from ..fighter import (
    NO_STANCE,
    Play,
    Stance,
    View,
    attacks_left,
    characteristic,
    figures,
    part,
    rules,
    tested,
)
from ..figures import CIRCUMSTANCES, Figures
from ..hands import Hand, held, second_weapon, weapon_in
from ..positions import (
    CHARGE,
    distance,
    exceeds,
    in_melee,
    in_reach,
    opponents,
    out_of_sight,
    rate,
    terrain,
)
from ..weapons import Weapon
from .blow import Aim, Blow, Circumstance, HitTest, InMelee, Strike
from .turn import WHOLE_TURN, SteppingAction

IN_MELEE: tuple[InMelee, ...] = get_args(InMelee)
HIGHER_GROUND_METRES = 0.5


def circumstances_field(names: Iterable[Circumstance]) -> Field:
    return Field("circumstances", "picks", named("wfrp.part", names))


def aimed_at(view: View, target: Who, fields: Iterable[Field]) -> tuple[Field, ...]:
    """The fields, with any locations named as the target's body has them."""
    victim = view.creature(target)
    if not victim.animal:
        return tuple(fields)

    def renamed(field: Field) -> Field:
        words = [option.value for option in field.options]
        labels = [option.label for option in named("wfrp.location", map(victim.term, words))]
        return field._replace(options=tuple(map(Option, words, labels)))

    return tuple(renamed(field) if field.name == "location" else field for field in fields)


def skill_with(view: View, who: Who, weapon: Weapon, stat: Testable = "WS") -> Modifiers:
    """WS or BS, cut down for a specialist weapon in unskilled hands."""
    parts = tested(view, who, stat)
    if weapon.specialist and weapon.type not in view.creature(who).skills.specialist:
        cut = min(figures(view).unskilled_weapon - characteristic(view, who, stat), 0)
        return (*parts, *part("wfrp.part.unskilled", cut, "WB-20"))
    return parts


def shaken(view: View, who: Who) -> Modifiers:
    times = view.fighter(who).conditions.count("shaken")
    return part("wfrp.part.injury", figures(view).injury_attack * times, "WB-39") if times else ()


@lru_cache(maxsize=256)
def _circumstance_parts(given: Figures, present: tuple[Circumstance, ...]) -> Modifiers:
    values = {name: given.named(CIRCUMSTANCES[name]) for name in IN_MELEE if name in present}
    return nonzero(
        *[
            Modifier(f"wfrp.part.{n}", value, "WB-9" if n == "charge" else "WB-8")
            for n, value in values.items()
        ]
    )


def targets(view: View, who: Who) -> list[Who]:
    """The foes, and after them those of their sides who lie unconscious."""
    fallen = [other for other in view.everyone if view.fighter(other).unconscious]
    return [*view.foes(who), *[other for other in fallen if view.hostile(who, other)]]


def target_refusal(view: View, who: Who, target: Who, rule: str) -> Refusal:
    if not view.hostile(who, target) or view.fighter(target).beyond_harm:
        return refuse("wfrp.refusal.no_foe", rule, target=target)
    return None


class Attack(SteppingAction, tag="Attack"):
    kind = "attack"
    rule = "WB-8"
    upright = True
    menu_place = 0

    target: Who
    location: Zone = RANDOM
    hand: Hand = "main"
    aim: Aim = "wound"
    mighty: int = 0
    trick: int = 0
    circumstances: tuple[Circumstance, ...] = ()

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        game, near = rules(view), opponents(view, who)
        fields = tuple(field for field in game.attack_fields(view, who) if len(field.options) != 1)
        foes = sorted(
            targets(view, who),
            key=lambda foe: (view.fighter(foe).out, foe not in near, distance(view, who, foe)),
        )
        return [Offer(game.usual_attack(view, who, foe), aimed_at(view, foe, fields)) for foe in foes]

    @classmethod
    def strategies(cls, view: View, who: Who) -> Iterable[Action]:
        game = rules(view)
        usual = [game.usual_attack(view, who, foe) for foe in view.foes(who)]
        return [variant for attack in usual for variant in game.attack_variants(view, who, attack)]

    def cited(self, view: View) -> str:
        return rules(view).attack_rule

    def blow(self, who: Who) -> Blow:
        hand: Hand = "bare" if self.aim == "grapple" else self.hand
        extras = self.mighty, self.trick, self.circumstances
        return Blow(who, self.target, "attack", hand, self.aim, self.location, *extras)

    def too_late(self) -> Refusal:
        return refuse("wfrp.refusal.late_charge", "WB-9") if "charge" in self.circumstances else None

    def refusal(self, view: View, who: Who) -> Refusal:
        game = rules(view)
        if problem := target_refusal(view, who, self.target, self.rule) or out_of_sight(
            view, who, self.target
        ):
            return problem
        closing = None if in_reach(view, who, self.target) else game.closing_refusal(view, who, self.target)
        return closing or game.blow_refusal(view, self.blow(who))

    def cost_for(self, view: View, who: Who) -> int:
        game = rules(view)
        closing = 0 if in_reach(view, who, self.target) else game.closing_cost(view, who, self.target)
        cost = 1 + self.mighty + self.trick + closing
        # A charge is an action like any other, so the base game leaves the charger one blow.
        whole = game.action_cost == WHOLE_TURN and self._charges(view, who)
        return WHOLE_TURN if whole and cost <= attacks_left(view, who) else cost

    def _charges(self, view: View, who: Who) -> bool:
        return "charge" in self.circumstances or can_charge(view, who, self.target)

    def perform(self, play: Play, who: Who) -> None:
        blow = self.blow(who)
        if self._charges(play, who):
            blow = blow._replace(circumstances=(*blow.circumstances, "charge"))
        closing = [] if in_reach(play, who, self.target) else rules(play).closing(play, who, self.target)
        play.then(*closing, Strike(blow))


def can_charge(view: View, who: Who, target: Who) -> bool:
    if view.fighter(who).moved or in_reach(view, who, target) or in_melee(view, who):
        return False
    return not exceeds(distance(view, who, target), rate(view, who, CHARGE)) and view.sees(who, target)


class AttackRules:
    attack_rule = "WB-8"
    helpless_rule = "WB-15"
    figures: Figures

    def stance(self, view: View, who: Who) -> Stance:
        return NO_STANCE

    def hands(self, view: View, who: Who) -> list[Hand]:
        """What the fighter could strike with, the usual first."""
        hands: list[Hand] = ["main", "second"] if second_weapon(view, who) else ["main"]
        return [*hands, "bare"] if held(view, who).wielded else hands

    def aims(self, view: View, who: Who) -> list[Aim]:
        creature = view.creature(who)
        aims: list[Aim] = ["wound", "disarm"] if creature.skills.disarm else ["wound"]
        return aims if creature.animal else [*aims, "stun", "grapple"]

    def attack_fields(self, view: View, who: Who) -> list[Field]:
        hands, aims = self.hands(view, who), self.aims(view, who)
        return [pick("wfrp.hand", hands), pick("wfrp.aim", aims), circumstances_field(IN_MELEE)]

    def usual_attack(self, view: View, who: Who, target: Who) -> Attack:
        hand = self.usual_hand(view, who)
        return Attack(target, self.usual_location(view, who, target, hand), hand)

    def usual_hand(self, view: View, who: Who) -> Hand:
        return "main"

    def usual_location(self, view: View, who: Who, target: Who, hand: Hand) -> Zone:
        return RANDOM

    def attack_variants(self, view: View, who: Who, attack: Attack) -> list[Attack]:
        return [attack]

    def mastery(self, creature: Creature, weapon: Weapon) -> int:
        """0, or how well the house rules count the creature trained in the weapon."""
        return 0

    def blow_refusal(self, view: View, blow: Blow) -> Refusal:
        who = blow.attacker
        if view.creature(who).harmless:
            return refuse("wfrp.refusal.harmless", "WB-7", who=who)
        if blow.aim != "wound" and blow.aim not in self.aims(view, who):
            return refuse("wfrp.refusal.skill", "WB-25" if blow.aim == "disarm" else "WB-19", who=who)
        if blow.hand not in ("main", "bare") and blow.hand not in self.hands(view, who):
            return refuse("wfrp.refusal.no_weapon", "WB-8")
        if blow.aim != "wound" and view.fighter(blow.target).unconscious:
            return refuse("wfrp.refusal.unconscious", self.helpless_rule, target=blow.target)
        if blow.aim == "disarm" and not held(view, blow.target).wielded:
            return refuse("wfrp.refusal.nothing_to_disarm", "WB-25", target=blow.target)
        return self.extras_refusal(view, blow)

    def extras_refusal(self, view: View, blow: Blow) -> Refusal:
        """Whether the chosen location and the extra Attacks are allowed."""
        plain = blow.location == RANDOM and not blow.mighty and not blow.trick
        return None if plain else refuse("wfrp.refusal.switched_off", "WR-16")

    def attack_parts(self, view: View, blow: Blow) -> Modifiers:
        who, weapon = blow.attacker, blow.weapon(view)
        flyer = weapon.against_flyers if view.creature(blow.target).flying else 0
        present = (*blow.circumstances, *self.evident(view, blow))
        return (
            *skill_with(view, who, weapon),
            *part("wfrp.part.weapon", weapon.hit + flyer, "WB-28", weapon.name),
            *part("wfrp.part.winning", self.figures.winning_attack * view.fighter(who).winning, "WB-10"),
            *(nonzero(*self.unarmed_hit(view, blow)) if weapon.unarmed else ()),
            *(part("wfrp.part.stun", self.stun_penalty(view, blow), "WB-19") if blow.aim == "stun" else ()),
            *shaken(view, who),
            *self.entangled(view, blow),
            *_circumstance_parts(self.figures, present),
        )

    def entangled(self, view: View, blow: Blow) -> Modifiers:
        """What weighs even on a free blow."""
        return ()

    def evident(self, view: View, blow: Blow) -> list[InMelee]:
        """The circumstances that nobody needs to state."""
        found: list[InMelee] = ["wrong-hand"] if self.wrong_hand(view, blow) else []
        if view.field:
            rise = view.fighter(blow.attacker).spot.z - view.fighter(blow.target).spot.z
            found += ["higher-ground"] if rise >= HIGHER_GROUND_METRES else []
            found += ["obstacle"] if terrain(view, blow.target) == "obstacle" else []
        return found

    def wrong_hand(self, view: View, blow: Blow) -> bool:
        lame = view.fighter(blow.attacker).has("right-arm")
        return blow.hand == "second" or bool(lame and weapon_in(view, blow.attacker, blow.hand).wielded)

    def unarmed_hit(self, view: View, blow: Blow) -> Modifiers:
        skills, given = view.creature(blow.attacker).skills, self.figures
        if blow.aim == "grapple":
            return () if skills.wrestling else (Modifier("wfrp.part.unarmed", given.grapple_attack, "WB-18"),)
        return (
            Modifier("wfrp.part.unarmed", given.unarmed_attack, "WB-17"),
            Modifier("wfrp.part.brawling", given.street_fighter_hit * skills.street_fighter, "WB-17"),
        )

    def stun_penalty(self, view: View, blow: Blow) -> int:
        return 0 if view.creature(blow.attacker).skills.strike_to_stun else self.figures.stun_attack

    def stuns_by_wounding(self, view: View, blow: Blow) -> bool:
        """Whether a blow to stun does its damage as well."""
        return False

    def helpless(self, view: View, who: Who) -> bool:
        """Whether a blow hits the fighter without a test, for multiplied damage."""
        fighter = view.fighter(who)
        return fighter.hampered or fighter.motionless

    def exchange(self, view: View, blow: Blow) -> Step:
        """How an attack on someone who is not helpless is decided."""
        return HitTest(blow)
