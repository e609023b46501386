"""How a fighter goes for the foe they have picked, and when they had better let the foe come."""

from collections.abc import Iterator

from riposta.core.rules import Who
from riposta.core.turns import Action
from ..fighter import View
from ..movement.moves import Approach
from ..movement.paths import walking_distance
from ..movement.speed import allowance, flying
from ..position.reach import engaged_with
from ..shooting import loaded_weapon
from ..stances import Aim
from ..turn.actions import actions_left
from . import footwork, means
from .traits import badly_hurt, no_warrior


def close_with(view: View, who: Who, foe: Who, foes: list[Who], is_patient: bool) -> Iterator[Action]:
    """By the foe's blind side if a friend has their attention, or by cover if the way is long.

    `foes` are all that the fighter minds.
    """
    metres = walking_distance(view, who, foe)
    if metres > footwork.stride(view, who):
        yield from [Aim(foe)] if is_patient and _may_await(view, who, foe, foes) else []
        yield from footwork.taking_cover(view, who, shooters_among(view, foes), foe)
        yield from [Approach(foe)] if _may_walk(view, who, foe, metres) else []
    elif any(other != who for other in engaged_with(view, foe)):
        yield from footwork.round_to(view, who, foe)
    elif metres > allowance(view, who):
        is_late = not actions_left(view, who) and _may_walk(view, who, foe, metres)
        yield from [Approach(foe)] if is_late or _would_be_alone(view, who, foe, foes) else []
    yield from footwork.going_to(view, who, foe, metres)
    if flying(view, who):
        # The foe is nearer than the shortest flight, but their far side may not be.
        yield from footwork.round_to(view, who, foe, any_side=True)


def shooters_among(view: View, foes: list[Who]) -> list[Who]:
    """Those who strike from afar, where there are walls to hide behind."""
    return [foe for foe in foes if means.range_of(view, foe)] if view.field and view.field.walls else []


def _would_be_alone(view: View, who: Who, foe: Who, foes: list[Who]) -> bool:
    """Whoever runs in ahead of all their friends is soon between two foes, and struck from behind."""
    friends = [
        friend
        for friend in view.allies(who)
        if not (no_warrior(view.creature(friend)) or loaded_weapon(view, friend))
    ]
    if not friends or any(footwork.arrives(view, friend, foe, 1) for friend in friends):
        return False
    free = [each for each in foes if each != foe and not engaged_with(view, each)]
    return any(footwork.arrives(view, each, foe, 1) for each in free)


def _may_await(view: View, who: Who, foe: Who, foes: list[Who]) -> bool:
    """Whoever runs up and falls short is struck first, so the foe gets one turn to make that mistake."""
    if view.fighter(who).aiming or engaged_with(view, foe):
        return False
    comers = [each for each in foes if not _fights_from_afar(view, each)]
    if len(foes) - len(comers) > sum([_fights_from_afar(view, each) for each in view.allies(who)]):
        return False
    near = [each for each in comers if not engaged_with(view, each) and footwork.arrives(view, each, who, 2)]
    return bool(near) and not any(footwork.arrives(view, each, who, 1) for each in near)


def _may_walk(view: View, who: Who, foe: Who, metres: float) -> bool:
    """A run that ends in no blow only tires and leaves friends behind, if a walk brings the blow as soon."""
    may_leave = _fights_from_afar(view, foe) or view.fighter(foe).fears or badly_hurt(view, foe)
    return not may_leave and metres - allowance(view, who) <= footwork.stride(view, who)


def _fights_from_afar(view: View, who: Who) -> bool:
    return bool(loaded_weapon(view, who) or means.castable(view, who))
