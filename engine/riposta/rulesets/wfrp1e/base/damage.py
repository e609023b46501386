"""From a hit to lost Wounds: what it does, where it lands, and what adds to its damage or takes from it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from riposta.core.dice import sum_odds
from riposta.core.rules import (
    Auto,
    Chart,
    Dice,
    Json,
    Modifier,
    Modifiers,
    Plan,
    Step,
    Sum,
    Verdict,
    Who,
    nonzero,
    total,
)
from ..armour import METAL, RANDOM, SOFT, Cover, Location, Piece
from ..creature import Creature
from ..fighter import Play, Test, View, characteristic, figures, part, rules, tested
from ..figures import Figures
from ..hands import shield
from .blow import BANDS, Blow, BlowRoll
from .critical_chart import WORST
from .injuries import critical
from .special_attacks import KnockAway, SecondHit, SeizeTest, StunForce


class DamageRules:
    armour_rule = "WB-32"
    wound_rule = "WB-37"
    figures: Figures

    def hit(self, blow: Blow) -> Step:
        """The step that a blow goes on to once nothing can stop it."""
        return Hit(blow)

    def effect(self, view: View, blow: Blow) -> Step:
        """What a hit does, by its aim."""
        if blow.aim == "disarm":
            further = self.figures.disarm_hits - 1
            return SecondHit(blow, further - 1) if further else KnockAway(blow)
        if blow.aim == "stun":
            return StunForce(blow)
        return SeizeTest(blow) if blow.aim == "grapple" else Damage(blow)

    def may_shift(self, view: View, blow: Blow) -> bool:
        skilled = view.creature(blow.attacker).skills.strike_to_injure
        return skilled and blow.kind != "shot" and view.settings["criticals"] == "chart"

    def points(self, piece: Piece) -> int:
        """The armour points of a piece's material."""
        is_hard = piece.material in (*METAL, "shield")
        return int(self.figures.named(f"base_{piece.material}_points")) if is_hard else 0

    def soft_points(self) -> int:
        """What leather with no points of its own takes off a light blow."""
        return self.figures.base_leather_points

    def magic_points(self, piece: Piece) -> int:
        return piece.magic

    def plain_points(self, piece: Piece) -> int:
        return (self.points(piece) if piece.points is None else piece.points) + piece.bonus

    def piece_points(self, piece: Piece) -> int:
        return self.plain_points(piece) + self.magic_points(piece)

    def cover(self, pieces: Sequence[Piece]) -> Cover:
        metal = sum(self.plain_points(piece) for piece in pieces if piece.material in METAL)
        leather = [piece for piece in pieces if piece.material in SOFT]
        soft = not metal and any(piece.points is None for piece in leather)
        return Cover(sum(map(self.piece_points, pieces)), metal, soft * self.soft_points(), bool(leather))

    def burden(self, piece: Piece) -> int:
        return 0

    def shield_points(self, piece: Piece | None) -> int:
        return self.piece_points(piece) if piece else 0

    def armour_parts(self, view: View, blow: Blow, location: Location) -> Modifiers:
        victim = view.creature(blow.target)
        cover = victim.cover[location]
        # An effect has its victim for an attacker, and is no punch.
        punch = blow.weapon(view).unarmed and blow.attacker != blow.target
        fists = self.against_fists(cover) if punch else 0
        return (
            *part(f"wfrp.armour_on.{victim.term(location)}", -cover.points, self.armour_rule),
            *part("wfrp.part.shield", -self.shield_points(shield(view, blow.target)), "WB-32"),
            *part("wfrp.part.fists_on_armour", -fists, "WB-17"),
            *part("wfrp.part.parried", -blow.parried, "WB-14"),
        )

    def against_fists(self, cover: Cover) -> int:
        given = self.figures
        return (given.unarmed_metal - 1) * cover.metal + given.unarmed_leather * cover.leather

    def force_parts(self, view: View, blow: Blow) -> Modifiers:
        """What the attacker adds to the damage die."""
        weapon, strength = blow.weapon(view), characteristic(view, blow.attacker, "S")
        own = Modifier("wfrp.stat.S", strength, "WB-12")
        edge = Modifier("wfrp.part.weapon", weapon.damage, "WB-28", weapon.name)
        if blow.kind != "shot":
            unarmed = self.unarmed_force(view.creature(blow.attacker)) if weapon.unarmed else ()
            mighty = view.creature(blow.attacker).skills.strike_mighty_blow
            return (own, *nonzero(edge, *unarmed, *([self.mighty_blow(blow)] if mighty else [])))
        if weapon.strength is not None:
            own = Modifier("wfrp.part.weapon", weapon.strength, "WB-45", weapon.name)
        bands = {b: self.figures.named(f"{b}_range_damage") for b in BANDS if b in blow.circumstances}
        return (own, *nonzero(edge, *[Modifier(f"wfrp.part.{b}", n, "WB-45") for b, n in bands.items()]))

    def unarmed_force(self, creature: Creature) -> Modifiers:
        bonus = self.figures.street_fighter_damage * creature.skills.street_fighter
        fists = Modifier("wfrp.part.unarmed", self.figures.unarmed_damage, "WB-17")
        return fists, Modifier("wfrp.part.brawling", bonus, "WB-17")

    def mighty_blow(self, blow: Blow) -> Modifier:
        return Modifier("wfrp.part.mighty", self.figures.mighty_blow, "WB-22")

    def soaks(self, creature: Creature) -> bool:
        """Whether Toughness comes off the damage."""
        return True

    def stun_parts(self, view: View, blow: Blow) -> Modifiers:
        """What a blow to stun has beyond the attacker's Strength."""
        return ()

    def stun_bonus(self, creature: Creature) -> int:
        return self.figures.strike_to_stun * creature.skills.strike_to_stun

    def heavily_wounded(self, view: View, who: Who) -> bool:
        return view.fighter(who).wounds < min(self.figures.heavy_wounds, view.creature(who).stats["W"])

    def after_wound(self, play: Play, blow: Blow, damage: int, excess: int) -> list[Step]:
        """What follows a blow that did `damage`, `excess` of it past the last Wound."""
        return critical(play, blow, excess) if excess else []


class Hit(Auto, tag="Hit"):
    blow: Blow

    def run(self, play: Play) -> None:
        blow = self.blow
        if play.fighter(blow.target).beyond_harm:
            return
        effect = rules(play).effect(play, blow)
        if isinstance(effect, Damage) and blow.location == RANDOM:
            play.then(Locate(blow))
            return
        if blow.kind != "counter":
            play.mark("wfrp.result.hit", blow.attacker)
        told = "wfrp.told.hit_at" if isinstance(effect, Damage) else "wfrp.told.hit"
        location = play.creature(blow.target).term(blow.location)
        play.tell(told, "WB-11", who=blow.attacker, target=blow.target, location=location)
        play.then(effect)


class Locate(BlowRoll[str], tag="Locate"):
    """A hit that came with no attack roll to reverse."""

    def plan(self, view: View) -> Chart[str]:
        locations = figures(view).locations
        rows = locations.near_chart if rules(view).may_shift(view, self.blow) else locations.chart
        return Chart(self.blow.attacker, "wfrp.roll.location", "WB-11", rows=rows)

    def apply(self, play: Play, outcome: str) -> None:
        play.then(Hit(self.blow.at(outcome)))


class DamageRolled(NamedTuple):
    total: int
    # The dice show the most that they can, which may earn additional damage.
    top: bool


def _damage_rolled(dice: Dice, shown: int, modifier: int) -> DamageRolled:
    damage = shown + dice.bonus + modifier
    is_top = shown == dice.number * dice.sides
    return DamageRolled(damage if is_top else max(damage, 0), is_top)


@lru_cache(maxsize=256)
def _damage_odds(dice: Dice, modifier: int) -> tuple[tuple[DamageRolled, float], ...]:
    throws, ways = dice.sides**dice.number, Counter[DamageRolled]()
    for shown, chance in sum_odds((dice.sides,) * dice.number):
        ways[_damage_rolled(dice, shown, modifier)] += round(chance * throws)
    return tuple([(roll, count / throws) for roll, count in ways.items()])


class DamageDice(Plan[DamageRolled], kw_only=True):
    """The dice and their modifiers, read together with whether the dice themselves show their top."""

    adjusted_as = "sum"

    dice: Dice

    def missing(self, faces: Sequence[int]) -> tuple[int, ...]:
        return (self.dice.sides,) * (self.dice.number - len(faces))

    def read(self, faces: Sequence[int]) -> DamageRolled:
        return _damage_rolled(self.dice, sum(faces), total(self.modifiers))

    def outcomes(self) -> Sequence[tuple[DamageRolled, float]]:
        return _damage_odds(self.dice, total(self.modifiers))

    def facts(self, faces: Sequence[int]) -> Json:
        return Sum(self.who, self.label, self.rule, self.modifiers, (self.dice,), at_least=0).facts(faces)


class Damage(BlowRoll[DamageRolled], tag="Damage"):
    def plan(self, view: View) -> DamageDice:
        blow, game = self.blow, rules(view)
        soaked = characteristic(view, blow.target, "T") * game.soaks(view.creature(blow.target))
        parts = (
            *game.force_parts(view, blow),
            *part("wfrp.stat.T", -soaked, "WB-12"),
            *game.armour_parts(view, blow, blow.struck),
        )
        return DamageDice(blow.attacker, "wfrp.roll.damage", "WB-12", parts, dice=game.figures.damage_dice)

    def apply(self, play: Play, outcome: DamageRolled) -> None:
        if outcome.top:
            play.then(ConfirmSix(self.blow, outcome.total))
        else:
            wound(play, self.blow, outcome.total)


class ConfirmSix(BlowRoll[Verdict], tag="ConfirmSix"):
    so_far: int

    def plan(self, view: View) -> Test:
        return Test(self.blow.attacker, "wfrp.roll.confirm", "WB-13", tested(view, self.blow.attacker, "WS"))

    def apply(self, play: Play, outcome: Verdict) -> None:
        if outcome.passed:
            play.then(ExtraDamage(self.blow, self.so_far))
        else:
            wound(play, self.blow, self.so_far)


class ExtraDamage(BlowRoll[int], tag="ExtraDamage"):
    so_far: int

    def plan(self, view: View) -> Sum:
        target, given = self.blow.target, figures(view)
        toughness, dice = view.creature(target).stats["T"], (given.extra_die,)
        enough = max(view.fighter(target).wounds + WORST, toughness + 1, given.light_blow + 1)
        parts = (Modifier("wfrp.part.so_far", self.so_far, "WB-12"),)
        return Sum(self.blow.attacker, "wfrp.roll.extra", "WB-13", parts, dice, 0, enough, open_ended=True)

    def apply(self, play: Play, outcome: int) -> None:
        wound(play, self.blow, outcome)


def wound(play: Play, blow: Blow, damage: int) -> None:
    """Deal a blow's `damage`, from which Toughness and armour points have been taken."""
    game, target = rules(play), blow.target
    if play.fighter(target).beyond_harm:
        return
    soft = damage > 0 and play.creature(target).cover[blow.struck].soft
    if soft and damage - total(game.armour_parts(play, blow, blow.struck)) <= game.figures.light_blow:
        play.tell("wfrp.told.softened", "WB-32", points=min(soft, damage))
        damage -= soft
    if damage <= 0:
        play.tell("wfrp.told.unhurt", "WB-12", who=target)
        return
    if (times := blow.multiplier(play)) > 1:
        damage *= times
        play.tell("wfrp.told.doubled", game.helpless_rule, damage=damage)
    take_damage(play, blow, damage)


def take_damage(play: Play, blow: Blow, damage: int) -> None:
    target, victim = blow.target, play.fighter(blow.target)
    lost = min(damage, victim.wounds)
    play.update(target, wounds=victim.wounds - lost)
    if lost:
        play.tell("wfrp.told.wounded", "WB-37", who=target, lost=lost, left=victim.wounds - lost)
    if lost and blow.kind != "shot" and not victim.out:
        play.update(target, edge=victim.edge - lost)
        play.update(blow.attacker, edge=play.fighter(blow.attacker).edge + lost)
    play.then(*rules(play).after_wound(play, blow, damage, damage - lost))
