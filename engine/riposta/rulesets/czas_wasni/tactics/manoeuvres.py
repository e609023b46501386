"""Ways of fighting: close in, shoot and keep away, ride down, flee."""

from collections.abc import Iterator

from riposta.core.events import Who
from riposta.rulesets.czas_wasni.deeds import Deed, actions_left
from riposta.rulesets.czas_wasni.escaping import Flee, Retreat
from riposta.rulesets.czas_wasni.fighter import Scene
from riposta.rulesets.czas_wasni.flight import Land, TakeOff
from riposta.rulesets.czas_wasni.health import points_to_faint
from riposta.rulesets.czas_wasni.moving import Approach
from riposta.rulesets.czas_wasni.positions import distance, engaged_with, place_of, reach_of, reaches
from riposta.rulesets.czas_wasni.riding import carrier
from riposta.rulesets.czas_wasni.shooting import bystander, loaded_weapon
from riposta.rulesets.czas_wasni.speed import allowance, flying
from riposta.rulesets.czas_wasni.stances import FullDefence
from riposta.rulesets.czas_wasni.standing import Stand
from riposta.rulesets.czas_wasni.tactics.basics import draw, recover
from riposta.rulesets.czas_wasni.tactics.weighing import best_attack, best_shot, quarry

# A fighter stops running this many points short of fainting.
_BREATH = 10


def _fresh(view: Scene, who: Who) -> bool:
    return not flying(view, who) and points_to_faint(view, carrier(view, who)) > _BREATH


def _strike(view: Scene, who: Who, foes: list[Who]) -> Iterator[Deed]:
    if actions_left(view, who) and (near := [foe for foe in foes if reaches(view, who, foe)]):
        yield from draw(view, who, missile=False)
        yield best_attack(view, who, min(near, key=lambda foe: view.fighter(foe).wounds))


def _volley(view: Scene, who: Who, foes: list[Who]) -> Iterator[Deed]:
    """Shoot, by preference where no shot can stray."""
    if actions_left(view, who) and (weapon := loaded_weapon(view, who)):
        for foe in sorted(foes, key=lambda foe: bystander(view, who, foe) is not None):
            yield best_shot(view, who, foe, weapon)


def _advance(view: Scene, who: Who, foe: Who) -> Iterator[Deed]:
    """Walk if that is enough or all that is possible, and take wing if the foe has."""
    if flying(view, foe) and place_of(view, foe).z > reach_of(view, who):
        yield TakeOff()
    if not view.fighter(who).spent.move:
        if distance(view, who, foe) - reach_of(view, who) > allowance(view, who) + 0.01 and _fresh(view, who):
            yield Approach(foe, run=True)
        yield Approach(foe)


def close_in(view: Scene, who: Who) -> Iterator[Deed]:
    yield from recover(view, who)
    foes = quarry(view, who)
    yield from _strike(view, who, foes)
    if not foes or any(reaches(view, who, foe) for foe in foes):
        return
    yield from _advance(view, who, foes[0])
    yield from _volley(view, who, foes)
    if flying(view, foes[0]):
        yield from draw(view, who, missile=True)
    elif flying(view, who):
        yield Land()
    if not loaded_weapon(view, who):
        yield FullDefence()


def keep_away(view: Scene, who: Who) -> Iterator[Deed]:
    """Step out of melee, shoot, and fall back before anyone who could get here next turn."""
    yield from recover(view, who)
    foes = quarry(view, who)
    if engaged_with(view, who):
        yield from [Retreat()] if loaded_weapon(view, who) else []
        yield from close_in(view, who)
        return
    yield from draw(view, who, missile=True)
    if not loaded_weapon(view, who):
        yield from [] if view.fighter(who).spent.shot else close_in(view, who)
        return
    yield from _volley(view, who, foes)
    if view.field and foes and not view.fighter(who).spent.move:
        if actions_left(view, who):
            yield Approach(foes[0])
        elif distance(view, who, foes[0]) <= 2 * allowance(view, foes[0]) + reach_of(view, foes[0]):
            yield Retreat()


def ride_down(view: Scene, who: Who) -> Iterator[Deed]:
    """Charge and strike; next turn strike and wheel away from slower foes, to charge again."""
    yield from close_in(view, who)
    near = engaged_with(view, who)
    if (
        near
        and not actions_left(view, who)
        and all(allowance(view, foe) < allowance(view, who) for foe in near)
    ):
        yield Retreat()


def stand_ground(view: Scene, who: Who) -> Iterator[Deed]:
    """Fight whoever can be fought from here."""
    yield from recover(view, who)
    foes = quarry(view, who)
    yield from _volley(view, who, foes)
    yield from _strike(view, who, foes)
    yield FullDefence()


def give_ground(view: Scene, who: Who) -> Iterator[Deed]:
    """For the frightened, who must get away but may fight first."""
    yield from stand_ground(view, who)
    yield Retreat()


def flee(view: Scene, who: Who) -> Iterator[Deed]:
    if view.fighter(who).prone:
        yield Stand()
    if view.field and _fresh(view, who):
        yield Flee(run=True)
    yield Flee(leaving=None if view.field else view.first_foe(who))
    yield from stand_ground(view, who)
