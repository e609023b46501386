"""What every tactic does before it can fight, and the plain one, which then only attacks."""

from collections.abc import Iterator

from riposta.core.events import Who
from riposta.rulesets.czas_wasni.blows import too_busy
from riposta.rulesets.czas_wasni.deeds import Deed
from riposta.rulesets.czas_wasni.fighter import Scene
from riposta.rulesets.czas_wasni.flight import Land
from riposta.rulesets.czas_wasni.items import Draw, PickUp, stowed
from riposta.rulesets.czas_wasni.melee import Attack, ready_weapons
from riposta.rulesets.czas_wasni.mounting import Dismount
from riposta.rulesets.czas_wasni.moving import Approach
from riposta.rulesets.czas_wasni.positions import engaged_with, reaches
from riposta.rulesets.czas_wasni.riding import only_carries
from riposta.rulesets.czas_wasni.shooting import Shoot, loaded, loaded_weapon
from riposta.rulesets.czas_wasni.speed import flying
from riposta.rulesets.czas_wasni.standing import Stand


def recover(view: Scene, who: Who) -> Iterator[Deed]:
    """Get back to where attacking is possible."""
    fighter = view.fighter(who)
    if fighter.prone:
        yield Stand()
    if flying(view, who) and ("aerial-combat" not in view.creature(who).skills or too_busy(view, who)):
        yield Land()
    if too_busy(view, who):
        yield Dismount()
    for lying in fighter.dropped:
        yield PickUp(lying.weapon)


def draw(view: Scene, who: Who, missile: bool) -> Iterator[Deed]:
    """Take a weapon of that kind in hand, unless one is ready."""
    if not (loaded_weapon(view, who) if missile else ready_weapons(view, who)[0]):
        weapons = view.creature(who).weapons
        yield from (
            Draw(n) for n in stowed(view, who) if bool(weapons[n].range) == missile and loaded(view, who, n)
        )


def _opponent(view: Scene, who: Who) -> Who | None:
    foe = view.first_foe(who)
    if foe is None or not (view.field or view.creature(foe).steed):
        return foe
    foes = view.foes(who)
    foes = [foe for foe in foes if not view.creature(foe).steed] or foes
    return next((foe for foe in foes if reaches(view, who, foe)), foes[0])


def plain(view: Scene, who: Who) -> Iterator[Deed]:
    """Every action is an attack on the first foe, with the weapon in hand for as long as it serves."""
    if only_carries(view, who) or (foe := _opponent(view, who)) is None:
        return
    yield from recover(view, who)
    if view.creature(who).weapons[view.fighter(who).weapon].range and (bow := loaded_weapon(view, who)):
        yield Shoot(foe, weapon=bow)
        if not engaged_with(view, who):
            yield from [Approach(foe)] if view.field and not view.fighter(who).spent.shot else []
            return
    yield from draw(view, who, missile=False)
    yield Attack(foe, weapon=ready_weapons(view, who)[0])
    if view.field:
        yield Approach(foe)
