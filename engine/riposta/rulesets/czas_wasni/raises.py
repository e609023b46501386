"""Raises: what they buy and what they cost (CW-33, CR-11 to CR-13)."""

from functools import lru_cache
from typing import Literal, NamedTuple

from riposta.core.rules import Dice, Modifier, Roll, Sum, Who, message
from riposta.core.turns import Field, Option
from .fear import come_into_sight
from .fighter import Play, View, rules_of
from .mounts.riding import put
from .movement.paths import pushed
from .position.reach import place_of
from .settings import Rules

# The numbers of raises that tactics and best play choose among.
WEIGHED_RAISES = range(5)
Called = Literal[
    "", "arm", "leg", "cheek", "hand", "foot", "finger", "eye", "ear", "hair", "clothes", "trick"
]
HARMLESS: tuple[Called, ...] = ("hair", "clothes", "trick")


@lru_cache(maxsize=8)
def raise_fields(rules: Rules) -> tuple[Field, ...]:
    called = [
        Option(part, message("cw.called-shot", called=part, n=n) if part else message("core.none"))
        for part, n in rules.called_shots.items()
    ]
    return (
        Field("raises", "number", high=rules.most_strike_raises),
        Field("haste", "number", high=rules.most_strike_raises),
        Field("push", "flag"),
        Field("called", "pick", tuple(called)),
    )


class Raises(NamedTuple):
    """Raises declared for damage, for initiative, for a push and for a called shot."""

    damage: int = 0
    haste: int = 0
    push: bool = False
    called: Called = ""

    def number(self, rules: Rules) -> int:
        return self.damage + self.haste + rules.push_raises * self.push + rules.called_shots[self.called]


@lru_cache(maxsize=64)
def raise_dice(rules: Rules, raises: int) -> Dice:
    """The damage that so many raises add."""
    number, sides, bonus = rules.raise_damage
    return Dice(number * raises, sides, bonus * raises)


def defence_bonus(rules: Rules, raises: int) -> Modifier:
    return Modifier("cw.modifier.raises", rules.raise_defence * raises, "CW-33", str(raises))


def unopposed(rules: Rules, raises: int) -> Modifier:
    """What raises do to a test that nobody defends against (CR-12)."""
    return Modifier("cw.modifier.raises", rules.unopposed_raise * raises, "CR-12", str(raises))


def collect(play: Play, who: Who, target: Who, raises: Raises) -> None:
    """What the raises of a blow that has landed bring, but for their damage."""
    if raises.called:
        harmless = raises.called in HARMLESS
        play.tell(f"cw.raise.{'harmless' if harmless else 'called'}", "CR-13", who=who, called=raises.called)
    if raises.haste:
        bonus = rules_of(play, who).raise_initiative * raises.haste
        play.update(who, initiative_bonus=play.fighter(who).initiative_bonus + bonus)
        play.tell("cw.raise.haste", "CR-13", who=who, bonus=bonus)
    if raises.push:
        play.then(Push(who, target))


class Push(Roll[int], tag="Push"):
    who: Who
    target: Who

    def plan(self, view: View) -> Sum:
        dice = rules_of(view, self.who).push_metres
        return Sum(self.who, "cw.roll.push", "CW-33", dice=(dice,), at_least=0)

    def apply(self, play: Play, outcome: int) -> None:
        metres = float(outcome)
        if play.field:
            start = place_of(play, self.target)
            end = pushed(play, self.target, place_of(play, self.who).bearing(start), metres)
            metres = round(start.distance(end), 1)
            put(play, self.target, end)
            come_into_sight(play, self.target)
        play.tell("cw.raise.pushed", "CW-33", who=self.target, metres=metres)
