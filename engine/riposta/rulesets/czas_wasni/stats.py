"""Current stats and tests (CW-1, CW-29 to CW-31, CR-1, CR-3, CR-4)."""

from functools import lru_cache

from riposta.core.rules import Modifier, Modifiers, Who, nonzero, total
from .creature import Creature, Stat
from .fighter import Combatant, Test, View


@lru_cache(maxsize=2048)
def wound_penalty(creature: Creature, left: int) -> int:
    most, worst = creature.wounds, 0
    for percent, penalty in creature.rules.wound_penalties:
        if penalty < worst and (most - left) * 100 >= most * percent:
            worst = penalty
    return worst


def exhaustion_penalty(creature: Creature, points: int) -> int:
    return creature.rules.exhaustion_penalty * points


def stat_parts(creature: Creature, fighter: Combatant, stat: Stat) -> Modifiers:
    """A stat as armour, wounds and exhaustion leave it."""
    return _stat_parts(creature, stat, fighter.wound_penalty, fighter.exhaustion, False)


@lru_cache(maxsize=2048)
def _stat_parts(creature: Creature, stat: Stat, penalty: int, exhaustion: int, exposed: bool) -> Modifiers:
    base, limit = creature.stats[stat], creature.dexterity_limit
    parts = [Modifier(f"cw.stat.{stat}", base, "CW-1")]
    if stat == "dexterity" and limit is not None and limit < base:
        parts.append(Modifier("cw.modifier.armour-limit", limit - base, "CW-29"))
    if penalty:
        parts.append(Modifier("cw.modifier.wounds", penalty, "CW-30"))
    if exhaustion:
        parts.append(Modifier("cw.modifier.exhaustion", exhaustion_penalty(creature, exhaustion), "CW-31"))
    if (value := total(parts)) < 0:
        parts.append(Modifier("cw.modifier.floor", -value, "CR-3"))
    if exposed:
        value, rules = total(parts), creature.rules
        capped = min(value, rules.full_attack_dexterity)
        lowered = capped if rules.full_attack == "cap-at-20" else value - capped
        parts += nonzero(Modifier("cw.modifier.exposed", lowered - value, "CW-8"))
    return tuple(parts)


def current_parts(view: View, who: Who, stat: Stat) -> Modifiers:
    """A stat as tests and movement use it: Full Attack lowers Dexterity too (CW-8, CR-8)."""
    fighter = view.fighter(who)
    exposed = stat == "dexterity" and fighter.stance == "full-attack"
    return _stat_parts(view.creature(who), stat, fighter.wound_penalty, fighter.exhaustion, exposed)


def current(view: View, who: Who, stat: Stat) -> int:
    return total(current_parts(view, who, stat))


def stat_test(view: View, who: Who, stat: Stat, name: str, rule: str, *situation: Modifier) -> Test:
    return Test(who, f"cw.roll.{name}", rule, (*current_parts(view, who, stat), *nonzero(*situation)))
