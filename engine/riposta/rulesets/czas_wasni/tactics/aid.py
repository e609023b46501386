"""What a fighter could do for their own side: heal, and lift those whom their armour pins down."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple

from riposta.core.rules import Dice, Who
from riposta.core.state import Setup
from riposta.core.turns import Action
from riposta.core.weighing.prospects import LATER, Prospect
from ..fighter import View
from ..magic.casting import Cast
from ..mounts.riding import only_carries
from ..movement.paths import walking_distance
from ..position.prone import HelpUp, needs_help
from ..position.reach import distance, reach_of
from ..turn.items import Use
from .footwork import going_to, stride
from .sparring import Left, threat
from .traits import badly_hurt


class _Cure(NamedTuple):
    dice: Dice
    turns: float
    reach: float
    kind: type[Cast | Use]
    number: int


def aid(view: View, who: Who, may_go: bool, foe: Who) -> Iterator[Prospect]:
    """A friend counts for their share of the side's threat to that foe."""
    creature = view.creature(who)
    cures = list(_cures(view, who)) if creature.spells or creature.items else []
    lifts = _may_be_pinned(view.setup, who) and not creature.quadruped and view.fighter(who).mount is None
    if not (cures or lifts):
        return
    friends = [who, *view.allies(who)]

    def weight(friend: Who) -> float:
        side = [threat(view.setup, each, foe) for each in friends if not only_carries(view, each)]
        return 0 if only_carries(view, friend) else threat(view.setup, friend, foe) / round(sum(side), 9)

    def prospect(friend: Who, share: float, reach: float, action: Action) -> Prospect:
        if not view.field or (distance(view, who, friend) <= reach and view.sees(who, friend)):
            return weight(friend) * share, (action,)
        metres = walking_distance(view, who, friend) if may_go else inf
        if metres == inf:
            return 0, ()
        later = LATER ** max(ceil(metres / stride(view, who)) - 1, 0)
        return weight(friend) * share * later, (action, *going_to(view, who, friend, metres))

    for friend in friends:
        if lifts and needs_help(view, friend) and friend != who:
            yield prospect(friend, 1, reach_of(view, who), HelpUp(friend))
        for cure in cures:
            left, mean = view.fighter(friend).wounds, (cure.dice.lowest + cure.dice.highest) // 2
            # What is used up is missed in the next fight, so it is kept for bad wounds.
            if view.creature(friend).wounds - left >= mean and (
                cure.kind is Cast or badly_hurt(view, friend)
            ):
                share = Left(left + mean).share(mean) / cure.turns
                yield prospect(friend, share, cure.reach, cure.kind(cure.number, friend))


@lru_cache(maxsize=256)
def _may_be_pinned(setup: Setup, who: Who) -> bool:
    return any(setup.creatures[friend].heavy for friend in setup.friends[who])


def ready_cure(view: View, who: Who) -> list[Action]:
    """A long spell of healing may be begun before it is needed, and its target named when it is finished."""
    cures = () if view.fighter(who).casting else _cures(view, who)
    return [Cast(cure.number, who) for cure in cures if cure.kind is Cast and cure.turns > 1]


def _cures(view: View, who: Who) -> Iterator[_Cure]:
    fighter, creature = view.fighter(who), view.creature(who)
    for number, spell in enumerate(creature.spells, 1):
        done = fighter.casting.actions if fighter.casting and fighter.casting.spell == number - 1 else 0
        if spell.heals and (done or spell.cost <= fighter.spell_points):
            turns = max(spell.casting_time - done, 1) / creature.actions
            yield _Cure(spell.heals, turns, spell.range or inf, Cast, number)
    for number, item in enumerate(creature.items, 1):
        if item.heals and item.uses is not None and fighter.items[number - 1]:
            yield _Cure(item.heals, 1 / creature.actions, reach_of(view, who), Use, number)
