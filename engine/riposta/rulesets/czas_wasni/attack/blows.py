"""What melee attacks and shots share: the blow, its raises and its criticals (CW-5, CW-33, CW-34)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from riposta.core.rules import Modifier, Who
from riposta.core.turns import Field, Refusal, pick, refuse
from ..creature import Weapon
from ..damage import Damage, drop_weapon
from ..fighter import Play, View, rules_of
from ..mounts.riding import carrier, size_of, steerer, too_busy
from ..position.facing import turns_unasked
from ..position.reach import Side, side_of
from ..raises import HARMLESS, Called, Raises, collect, defence_bonus, raise_dice, raise_fields
from ..settings import Rules
from ..social import sways
from ..turn.actions import TurnAction, absent, actions_left
from ..turn.items import pick_weapon
from .defence import Threat


def targets(view: View, who: Who) -> list[Who]:
    """Foes; and friends too, for someone who may have been talked into it (CW-11)."""
    friends = [ally for ally in view.allies(who) if ally != carrier(view, who)] if sways(view, who) else []
    return [*view.foes(who), *friends]


def side_field(view: View) -> tuple[Field, ...]:
    return () if view.field else (pick("cw.side", get_args(Side)),)


def strike_fields(view: View, who: Who, ready: Sequence[int]) -> tuple[Field, ...]:
    weapon = [pick_weapon(view, who, ready)] if len(ready) > 1 else []
    return (*raise_fields(rules_of(view, who)), *side_field(view), *weapon)


def size_modifier(view: View, who: Who) -> Modifier:
    return _size_modifier(rules_of(view, who), size_of(view, who))


@lru_cache(maxsize=64)
def _size_modifier(rules: Rules, size: int) -> Modifier:
    return Modifier("cw.modifier.attacker-size", rules.against_blows[size], "CW-27")


def cannot_attack(view: View, who: Who, by_mount: bool = False) -> Refusal:
    """In the air, whichever of rider and mount strikes needs Aerial Combat."""
    body = carrier(view, who)
    if view.fighter(body).airborne and not view.creature(body if by_mount else who).knows("aerial-combat"):
        return refuse("cw.refusal.aerial-combat", "CW-21")
    if view.fighter(who).spent.attacks_lost:
        return refuse("cw.refusal.attacks-lost", "CW-34")
    return too_busy(view, who)


def startle(play: Play, target: Who) -> None:
    """An attack on a mount or its rider makes it bolt, unless the rider has Mounted Combat (CW-28)."""
    rider = steerer(play, target)
    if too_busy(play, rider):
        play.update(rider, bolting=True)


def tell_hit(play: Play, target: Who, critical: bool, rule: str) -> None:
    play.mark("cw.mark.hit", target)
    if critical:
        play.mark("cw.mark.critical-hit", target)
    play.tell("cw.critical.hit" if critical else "cw.attack.hit", "CW-34" if critical else rule, who=target)


def tell_miss(play: Play, target: Who, rule: str) -> None:
    play.mark("cw.mark.defended", target)
    play.tell("cw.attack.defended", rule, who=target)


def fumble(play: Play, who: Who, droppable: bool) -> None:
    """A critical miss. What cannot be dropped costs the turn's attacks instead."""
    fighter = play.fighter(who)
    play.mark("cw.mark.critical-miss", who)
    if droppable and fighter.weapon and rules_of(play, who).critical_miss == "drop-weapon":
        name = play.creature(who).weapons[fighter.weapon].name
        play.tell("cw.critical.dropped", "CW-34", who=who, weapon=name)
        drop_weapon(play, who)
    else:
        key = "cw.critical.attacks-lost" if actions_left(play, who) else "cw.critical.nothing-lost"
        play.tell(key, "CW-34", who=who)
        play.update(who, spent=fighter.spent._replace(attacks_lost=True))


@lru_cache(maxsize=256)
def _raised(rules: Rules, raises: Raises, free: int) -> tuple[Modifier, ...]:
    return (defence_bonus(rules, max(raises.number(rules) - free, 0)),)


class Blow(Threat, tag="Blow"):
    """`striker` is the attacker or their mount, and `free` the raises that give the target no bonus."""

    striker: Who
    weapon: int
    raises: Raises
    free: int = 0

    def modifiers(self, view: View) -> tuple[Modifier, ...]:
        return _raised(rules_of(view, self.who), self.raises, self.free)

    def damage(self, view: View, critical: bool) -> Damage:
        weapon, extra = self._weapon(view), self.raises.damage
        dice = (weapon.damage, raise_dice(rules_of(view, self.who), extra)) if extra else (weapon.damage,)
        return Damage(self.striker, self.target, dice, weapon.deals, weapon.strength_bonus, critical=critical)

    def land(self, play: Play, critical: bool) -> None:
        tell_hit(play, self.target, critical, self.rule)
        collect(play, self.who, self.target, self.raises)
        if self.raises.called not in HARMLESS:
            play.then(self.damage(play, critical))

    def miss(self, play: Play, critical: bool) -> None:
        tell_miss(play, self.target, self.rule)
        if critical:
            fumble(play, self.who, self.striker == self.who and not self._weapon(play).natural)

    def _weapon(self, view: View) -> Weapon:
        # The game master may edit a creature while its blow waits for dice.
        weapons = view.creature(self.striker).weapons
        return weapons[self.weapon if self.weapon < len(weapons) else 0]


class Strike(TurnAction):
    """An attack with a weapon. `raises` are for damage and `haste` for initiative."""

    takes = "partial"

    target: Who
    raises: int = 0
    haste: int = 0
    push: bool = False
    called: Called = ""
    side: Side = "front"
    weapon: int = 0

    @property
    def declared(self) -> Raises:
        return Raises(self.raises, self.haste, self.push, self.called)

    def unfit(self, view: View, who: Who, free: int = 0, by_mount: bool = False) -> Refusal:
        """What forbids a blow and a shot alike."""
        if self.target == who:
            return refuse("cw.refusal.self", self.rule)
        if problem := absent(view, self.target, self.rule) or cannot_attack(view, who, by_mount):
            return problem
        rules = rules_of(view, who)
        if self.declared.number(rules) - free > rules.max_free_raises and self.undefended(view, who):
            return refuse("cw.refusal.free-raises", "CR-12", most=rules.max_free_raises)
        return None

    def undefended(self, view: View, who: Who) -> bool:
        if view.fighter(self.target).prone:
            return True
        if not view.field:
            return self.side == "rear"
        behind = side_of(view, self.target, who) == "rear"
        return behind and not turns_unasked(view, steerer(view, self.target), who)
