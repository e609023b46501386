"""What a fighter could use on a foe from where they stand."""

from collections.abc import Iterator
from math import inf
from typing import get_args

from riposta.core.play import by_layout
from riposta.core.rules import Who
from riposta.core.weighing.bouts import chance_to_pass
from riposta.core.weighing.prospects import is_duel, losing
from ..attack.defence import Defence
from ..creature import Spell
from ..fighter import View
from ..magic.casting import Bolt, MagicDefence
from ..position.reach import Side, distance, engaged_with, side_of
from ..shooting import band_of, bystander, loaded
from ..social import understands
from .sparring import Scene, harmful_spells
from .traits import badly_hurt, has_missiles, unshakeable

# The rows of the social table for a demand to surrender: to a foe who is beaten, and to one who is not.
_BEATEN, _UNBEATEN = 20, -30
_EARSHOT = 20
# What a hindrance is worth, as a share of its victim. A bout cannot tell, as friends make the most of it.
_HINDRANCES = {"prone": 0.3, "frightened": 0.4, "disarmed": 0.2}
_PINNED = 0.8
_MELEE = {
    (side, duel): Scene("melee", side, finely=duel) for side in get_args(Side) for duel in (False, True)
}


def melee(view: View, who: Who, foe: Who, side: Side | None = None) -> Scene:
    """A foe turns to meet a blow unless busy with another, and even then once, to save their back."""
    if side == "front" or engaged_with(view, foe) in ([], [who]):
        return _MELEE["front", is_duel(view)]
    side = side or side_of(view, foe, who)
    return _MELEE["flank" if side == "rear" and not view.fighter(foe).turned else side, is_duel(view)]


@by_layout
def screened(view: View, who: Who, foe: Who) -> bool:
    """Whether an arrow for the foe may find a friend."""
    stray = bystander(view, who, foe)
    return stray is not None and not view.hostile(who, stray)


def shot(view: View, who: Who, foe: Who, bow: int) -> Scene | None:
    if not view.field:
        return Scene("shot")
    band = band_of(view.creature(who).weapons[bow], distance(view, who, foe))
    return Scene("shot", band=band) if band and not screened(view, who, foe) else None


def castable(view: View, who: Who) -> list[tuple[int, Spell]]:
    """The harmful spells that the fighter has paid for or can, with their numbers."""
    fighter, creature = view.fighter(who), view.creature(who)
    begun = fighter.casting.spell + 1 if fighter.casting else 0
    spells = [(number, creature.spells[number - 1]) for number in harmful_spells(creature)]
    return [(n, spell) for n, spell in spells if n == begun or spell.cost <= fighter.spell_points]


def range_of(view: View, who: Who) -> float:
    """How far the fighter can strike from afar, if at all."""
    creature = view.creature(who)
    if not (creature.spells or has_missiles(creature)):
        return 0
    weapons = enumerate(creature.weapons)
    shots = [weapon.range.long for n, weapon in weapons if weapon.range and loaded(view, who, n)]
    return max([*shots, *[spell.range or inf for _, spell in castable(view, who)]], default=0)


def spells(view: View, who: Who, metres: float) -> Iterator[Scene]:
    return (Scene("spell", number=n) for n, spell in castable(view, who) if metres <= (spell.range or inf))


def only_hinders(spell: Spell) -> bool:
    return not spell.damage and spell.condition in _HINDRANCES


def hindering(view: View, who: Who, foe: Who, spell: Spell) -> float:
    """What a spell that `only_hinders` gains in a turn."""
    victim, creature = view.fighter(foe), view.creature(foe)
    already = {"prone": victim.prone, "frightened": victim.fears}
    if already.get(spell.condition, creature.weapons[victim.weapon].natural):
        return 0
    worth = _PINNED if spell.condition == "prone" and creature.heavy else _HINDRANCES[spell.condition]
    if spell.defence == "physical":
        worth *= 1 - chance_to_pass(Defence(Bolt(who, foe, "front", spell)).plan(view))
    elif spell.defence != "none":
        worth *= 1 - chance_to_pass(MagicDefence(who, foe, spell).plan(view))
    return worth * view.creature(who).actions / spell.casting_time


def demand(view: View, who: Who, foe: Who, metres: float) -> Scene | None:
    """No dice talk a player's character into surrender."""
    listener = view.creature(foe)
    if metres > _EARSHOT or listener.player or unshakeable(listener) or not understands(view, foe, who):
        return None
    return Scene("talk", number=_BEATEN if badly_hurt(view, foe) and losing(view, foe) else _UNBEATEN)
