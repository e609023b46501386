"""What a hit does, and what adds to its damage or takes from it."""

from collections.abc import Sequence

from riposta.core.events import Who
from riposta.core.modifiers import Modifier, nonzero
from riposta.core.steps import Step
from riposta.rulesets.wfrp1e.armour import METAL, SOFT, Cover, Piece
from riposta.rulesets.wfrp1e.base.blow import Blow
from riposta.rulesets.wfrp1e.base.criticals import critical
from riposta.rulesets.wfrp1e.base.feats import SecondHit, SeizeTest, StunForce
from riposta.rulesets.wfrp1e.base.hits import Damage, Hit
from riposta.rulesets.wfrp1e.creature import Creature
from riposta.rulesets.wfrp1e.fighter import Play, View, characteristic
from riposta.rulesets.wfrp1e.hands import shield

RANGE_DAMAGE = {"long": -1, "extreme": -2}
HEAVY_BELOW_WOUNDS = 2


class DamageRules:
    armour_rule = "WB-32"
    wound_rule = "WB-37"
    figures: dict[str, int]

    def hit(self, blow: Blow) -> Step:
        """The step that a blow goes on to once nothing can stop it."""
        return Hit(blow)

    def effect(self, view: View, blow: Blow) -> Step:
        """What a hit does, by its aim."""
        if blow.aim == "disarm":
            return SecondHit(blow)
        if blow.aim == "stun":
            return StunForce(blow)
        return SeizeTest(blow) if blow.aim == "grapple" else Damage(blow)

    def may_shift(self, view: View, blow: Blow) -> bool:
        skilled = view.creature(blow.attacker).skills.strike_to_injure
        return skilled and blow.kind != "shot" and view.settings["criticals"] == "chart"

    def points(self, piece: Piece) -> int:
        """The armour points of a piece's material."""
        return int(piece.material in (*METAL, "shield"))

    def magic_points(self, piece: Piece) -> int:
        return piece.magic

    def piece_points(self, piece: Piece) -> int:
        return (
            (self.points(piece) if piece.points is None else piece.points)
            + piece.bonus
            + self.magic_points(piece)
        )

    def cover(self, pieces: Sequence[Piece]) -> Cover:
        metal = sum(
            self.piece_points(piece) - self.magic_points(piece) for piece in pieces if piece.material in METAL
        )
        leather = [piece for piece in pieces if piece.material in SOFT]
        soft = not metal and any(piece.points is None and not self.points(piece) for piece in leather)
        return Cover(sum(map(self.piece_points, pieces)), metal, soft, bool(leather))

    def burden(self, piece: Piece) -> int:
        return 0

    def shield_points(self, piece: Piece | None) -> int:
        return self.piece_points(piece) if piece else 0

    def armour_parts(self, view: View, blow: Blow, location: str) -> tuple[Modifier, ...]:
        cover = view.creature(blow.target).cover[location]
        return nonzero(
            Modifier(f"wfrp.armour_on.{location}", -cover.points, self.armour_rule),
            Modifier("wfrp.part.shield", -self.shield_points(shield(view, blow.target)), "WB-32"),
            Modifier(
                "wfrp.part.fists_on_armour", -self.against_fists(cover) * blow.weapon(view).unarmed, "WB-17"
            ),
            Modifier("wfrp.part.parried", -blow.parried, "WB-14"),
        )

    def against_fists(self, cover: Cover) -> int:
        return cover.metal + self.figures["unarmed_leather"] * cover.leather

    def force_parts(self, view: View, blow: Blow) -> tuple[Modifier, ...]:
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
        bands = [band for band in RANGE_DAMAGE if band in blow.circumstances]
        return (own, *nonzero(edge), *[Modifier(f"wfrp.part.{b}", RANGE_DAMAGE[b], "WB-45") for b in bands])

    def unarmed_force(self, creature: Creature) -> tuple[Modifier, ...]:
        bonus = self.figures["street_fighter_damage"] * creature.skills.street_fighter
        return (
            Modifier("wfrp.part.unarmed", self.figures["unarmed_damage"], "WB-17"),
            Modifier("wfrp.part.brawling", bonus, "WB-17"),
        )

    def mighty_blow(self, blow: Blow) -> Modifier:
        return Modifier("wfrp.part.mighty", self.figures["mighty_blow"], "WB-22")

    def soaks(self, creature: Creature) -> bool:
        """Whether Toughness comes off the damage."""
        return True

    def stun_bonus(self, creature: Creature) -> int:
        return 20 * creature.skills.strike_to_stun

    def heavily_wounded(self, view: View, who: Who) -> bool:
        return view.fighter(who).wounds < min(HEAVY_BELOW_WOUNDS, view.creature(who).stats["W"])

    def after_wound(self, play: Play, blow: Blow, damage: int, excess: int) -> list[Step]:
        """What follows a blow that did `damage`, `excess` of it past the last Wound."""
        return critical(play, blow, excess) if excess else []
