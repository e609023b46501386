"""How two fighters of this game spar, so that the core can weigh their actions."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from riposta.core.glances import by_glance
from riposta.core.machine import by_tactic
from riposta.core.rules import Roll, Who
from riposta.core.state import Setup
from riposta.core.turns import Action, Choice, first_legal
from riposta.core.weighing import gains
from riposta.core.weighing.bouts import FOE, ME, Decision, Footing, Harm
from riposta.core.weighing.gains import Life, Stakes
from riposta.core.weighing.prospects import ROUGHLY, haste, is_duel, price, rough
from riposta.core.weighing.sparring import Cast, Sparring, real
from ..attack.melee import Attack
from ..creature import Creature
from ..damage import Damage, points_to_faint
from ..fighter import NOTHING, Aiming, Dropped, Spent, View, first_weapon, free_raises, rules_of, turns_aimed
from ..magic.casting import Cast as CastSpell
from ..position.prone import Stand
from ..position.reach import Side
from ..raises import WEIGHED_RAISES
from ..shooting import Band, Shoot
from ..social import DEFENCES, SocialAttack
from ..stances import Aim, FullAttack, FullDefence
from ..stats import exhaustion_penalty
from ..turn.items import Draw, PickUp, ready_weapons, stowed
from ..turn.menu import EndTurn, Turn
from .traits import has_missiles, no_warrior

_TURN = (Turn(ME),)
_END = EndTurn()
_GAUGES = ("wounds", "exhaustion")
# More arrows than a bout looks ahead to.
_PLENTY = 9
# A fighter with one wound left still takes a whole blow to finish, which is the slack. The first wounds count
# most, as they sap the stats, and more so in a duel. To one who is far behind, little counts but a kill.
Curve = tuple[int, float]
_DUEL_CURVE, _CROWD_CURVE, _DESPERATE_CURVE = (3, 2), (8, 1.5), (20, 1)
_FAR_BEHIND = 2
_DUEL_STEP, _CROWD_STEP = 1.1, 1.2
# Penalties are rounded to this, and count up to one step past the worst that wounds or fear bring.
_PENALTY_STEP = 10
_LEAST_THREAT = 0.01
_FAIR_GUARD = 30
# Threats are measured on somebody with so many wounds that no one blow would fell them.
_STURDY = 100
_LONGEST_AIM, _LONGEST_SPELL = 1, 6


class Scene(NamedTuple):
    """One way of getting at the foe: a blow from that `side`, a shot at that `band`, a spell or a demand.

    `number` is the spell's, from 1, or the row of the social table for the demand to surrender.
    A duel is weighed `finely`.
    """

    means: Literal["melee", "shot", "spell", "talk"] = "melee"
    side: Side = "front"
    band: Band = "medium"
    number: int = 0
    finely: bool = False


class _Left:
    """Wounds, or points of exhaustion, until a fighter drops."""

    def __init__(self, points: int, curve: Curve = _CROWD_CURVE) -> None:
        self._points, (self._slack, self._steepness) = points, curve

    def share(self, amount: int) -> float:
        spared = 0 if amount >= self._points else 1 - amount / (self._points + self._slack)
        return round(1 - float(spared**self._steepness), 9)


Left = lru_cache(maxsize=4096)(_Left)


class _Sparring(Sparring[Scene]):
    fields = (
        *("wound_penalty", "stance", "weapon", "dropped", "prone", "braved", "mount", "rider"),
        *("spent", "ammunition", "aiming", "spell_points", "casting"),
    )

    def footing(self, view: View, who: Who, cast: Sequence[Who], scene: Scene) -> Footing:
        fighter, means, is_me = view.fighter(who), scene.means, who == cast[ME]
        other, penalty = view.creature(cast[is_me]), 0
        # Whoever is struck from behind has no Defence for a penalty or a stance to tell on.
        is_open = scene.side == "rear" and not (is_me or scene.finely)
        if scene.finely or not (is_me or is_open) or means in ("shot", "talk"):
            # Exhaustion and fear tell on a Defence as wounds do.
            fear = other.rules.fear_defence if fighter.fears and not is_me else 0
            penalty = _rounded(view.creature(who), fighter.wound_penalty + fear, fighter.exhaustion)
        armed = means == "melee" or (is_me and means == "shot")
        mount, rider = (fighter.mount, fighter.rider) if len(cast) > 2 else (None, None)
        either = (
            penalty,
            "" if is_open else fighter.stance,
            fighter.weapon if armed else 0,
            fighter.dropped and tuple([Dropped(lying.weapon) for lying in fighter.dropped if armed]),
            fighter.prone,
            (other.species,) if other.fearsome else (),
            cast.index(mount) if mount in cast else None,
            cast.index(rider) if rider in cast else None,
        )
        spent, none_left = fighter.spent, (0,) * len(view.creature(who).weapons)
        spent = spent if spent is NOTHING else _spent(spent)
        if is_me and means == "shot":
            aiming = fighter.aiming
            aim = Aiming(FOE, aiming.turns) if aiming and aiming.target == cast[FOE] else None
            return (*either, spent, tuple([left and _PLENTY for left in fighter.ammunition]), aim, 0, None)
        if is_me and means == "spell":
            casting, cost = fighter.casting, view.creature(who).spells[scene.number - 1].cost
            return (
                *either,
                spent,
                none_left,
                None,
                cost,
                casting if casting and casting.spell + 1 == scene.number else None,
            )
        return (*either, spent, none_left, None, 0, None)

    def options(self, view: View, choice: Choice, scene: Scene) -> Iterator[Action]:
        if not isinstance(choice, Turn):
            yield by_tactic(view, choice)
            return
        if view.fighter(ME).prone:
            yield Stand()
        if scene.means == "spell":
            yield CastSpell(scene.number, FOE)
        elif scene.means == "talk":
            yield from [
                SocialAttack(FOE, "surrender", appeal=how, modifiers=(scene.number,)) for how in DEFENCES
            ]
        else:
            yield from _with_weapons(view, scene)
        yield _END

    def answer(self, view: View, choice: Choice, scene: Scene) -> Action:
        if scene.means == "melee" or not isinstance(choice, Turn):
            return by_tactic(view, choice)
        return first_legal(view, choice, (Stand(), _END))

    def harm(self, view: View, step: Roll[Any]) -> Harm | None:
        if not isinstance(step, Damage):
            return None
        return Harm(min(step.target, FOE), tuple(step.plan(view).outcomes()), _GAUGES.index(step.deals))


SPARRING = _Sparring()
# What `footing` reads of anyone, and of the one who weighs.
_ANYONES = ("wound_penalty", "exhaustion", "fears", "stance", "weapon", "dropped", "prone", "spent")
_FOES, _OWN = attrgetter(*_ANYONES), attrgetter(*_ANYONES, "ammunition", "aiming", "casting")
_VITALS = attrgetter("wounds", "exhaustion")


@lru_cache(maxsize=2048)
def _rounded(creature: Creature, penalty: int, exhaustion: int) -> int:
    rules, penalty = creature.rules, penalty + exhaustion_penalty(creature, exhaustion)
    worst = min(rules.fear_defence, *[each for _, each in rules.wound_penalties]) - _PENALTY_STEP
    return max((penalty + _PENALTY_STEP // 2) // _PENALTY_STEP * _PENALTY_STEP, worst)


def _with_weapons(view: View, scene: Scene) -> Iterator[Action]:
    fighter, weapons, shoots = view.fighter(ME), view.creature(ME).weapons, scene.means == "shot"
    ready = ready_weapons(view, ME, missile=shoots)
    drawn = [Draw(n) for n in stowed(view, ME) if bool(weapons[n].range) == shoots]
    if not any(ready):
        yield from (*[PickUp(lying.weapon) for lying in fighter.dropped], *drawn)
        ready = [] if drawn and not fighter.dropped and not fighter.stance else ready
    for weapon in ready:
        if shoots:
            free = free_raises(view, ME, FOE)
            yield from [Shoot(FOE, free + n, weapon=weapon, range=scene.band) for n in WEIGHED_RAISES]
            yield from [Aim(FOE)] if turns_aimed(view, ME, FOE) < _LONGEST_AIM else []
        else:
            yield from _in_melee(scene.side, weapon, braces=not _would_stall(view))
    held = weapons[fighter.weapon]
    yield from [draw for draw in drawn if shoots or weapons[draw.weapon].damage.highest > held.damage.highest]


@lru_cache(maxsize=64)
def _in_melee(side: Side, weapon: int, braces: bool) -> tuple[Action, ...]:
    attacks = [Attack(FOE, n, side=side, weapon=weapon) for n in WEIGHED_RAISES]
    return (*attacks, FullAttack(), *[FullDefence()] * braces)


def _would_stall(view: View) -> bool:
    """A strong Full Defence may be the best answer to itself, and then nobody would ever strike."""
    is_strong = rules_of(view, ME).full_defence_dice.highest > _FAIR_GUARD
    return is_strong and view.fighter(FOE).stance == "full-defence"


@lru_cache(maxsize=256)
def _spent(spent: Spent) -> Spent:
    return spent._replace(move=spent.move and "move", shot=False)


def _cast(view: View, who: Who, foe: Who) -> Cast:
    mounts = (view.fighter(who).mount, view.fighter(foe).mount)
    return (who, foe) if mounts == (None, None) else (who, foe, *[m for m in mounts if m is not None])


@lru_cache(maxsize=4096)
def _lives(wounds: int, breath: int, step: float, curve: Curve) -> tuple[Life, ...]:
    return Left(rough(wounds, step), curve), Left(rough(breath), curve)


def _stakes(view: View, who: Who, foe: Who, scene: Scene, exposure: float, weapon: int) -> Stakes:
    creature, left, breath = view.creature(who), view.fighter(foe).wounds, points_to_faint(view, foe)
    if not scene.finely:
        # In a duel, the bout's own odds set the price.
        cost = _price(view.setup, who, foe) if exposure and not is_duel(view) else None
        theirs = _lives(left, breath, _CROWD_STEP, _CROWD_CURVE)
        return _rough_stakes(creature, theirs, scene, weapon, haste(view), exposure, cost)
    own = view.fighter(who).wounds
    mine = _lives(own, points_to_faint(view, who), ROUGHLY, _DUEL_CURVE)
    theirs = _lives(left, breath, _DUEL_STEP, _DESPERATE_CURVE if own * _FAR_BEHIND <= left else _DUEL_CURVE)
    return Stakes(mine, theirs, 1, haste(view), exposure, fine=True)


@lru_cache(maxsize=8192)
def _rough_stakes(
    creature: Creature,
    theirs: tuple[Life, ...],
    scene: Scene,
    weapon: int,
    haste: float,
    exposure: float,
    cost: float | None,
) -> Stakes:
    # Far enough ahead to see a weapon drawn or a spell finished.
    if scene.means == "spell":
        rounds = min((creature.spells[scene.number - 1].casting_time - 1) // creature.actions, _LONGEST_SPELL)
    elif scene.means == "melee":
        rounds = int(not weapon or bool(creature.weapons[weapon].range))
    else:
        rounds = int(scene.means == "shot")
    mine = _lives(creature.wounds, creature.stats["endurance"], ROUGHLY, _CROWD_CURVE)
    return Stakes(mine, theirs, rounds, haste, exposure, price=cost)


@lru_cache(maxsize=4096)
def _price(setup: Setup, who: Who, foe: Who) -> float:
    return price(threat(setup, who, foe), threat(setup, foe, who))


def _glance(view: View, who: Who, foe: Who, scene: Scene) -> Hashable:
    fighter, other = view.fighter(who), view.fighter(foe)
    pair = (
        view.creature(who),
        view.creature(foe),
        scene,
        _OWN(fighter),
        _FOES(other),
        fighter.aiming and foe,
    )
    if fighter.mount is None and other.mount is None:
        return pair
    return pair, *[(each, view.creature(each), _FOES(view.fighter(each))) for each in _cast(view, who, foe)]


@by_glance(_glance)
def _decision(view: View, who: Who, foe: Who, scene: Scene) -> Decision:
    return SPARRING.decision(view, _cast(view, who, foe), scene, _TURN)


def best_actions(view: View, who: Who, foe: Who, scene: Scene, exposure: float) -> Iterator[Action]:
    """All that beats ending the turn, best first, with `exposure` times this foe's blows to fear."""
    waiting = (FOE,) if not scene.finely or foe in view.waiting else ()
    stakes = _stakes(view, who, foe, scene, exposure, view.fighter(who).weapon)
    for action in gains.ranked(_decision(view, who, foe, scene), waiting, stakes):
        if action is _END:
            return
        yield real(action, _cast(view, who, foe))


def pace(view: View, who: Who, foe: Who, scene: Scene) -> float:
    """The share of what the foe has left that the fighter would take in a turn."""
    stakes = _stakes(view, who, foe, scene, 0, view.fighter(who).weapon)
    return gains.pace(_decision(view, who, foe, scene), stakes)


def _fresh_glance(view: View, who: Who, foe: Who, scene: Scene) -> Hashable:
    own = scene.finely and _VITALS(view.fighter(who))
    return view.creature(who), view.creature(foe), scene, own, _VITALS(view.fighter(foe))


@by_glance(_fresh_glance)
def fresh_pace(view: View, who: Who, foe: Who, scene: Scene) -> float:
    """The same in melee, were both as they enter a fight but for what they have left."""
    stakes = _stakes(view, who, foe, scene, 0, first_weapon(view.creature(who)))
    return gains.pace(SPARRING.opening(view.setup, (who, foe), scene, _TURN), stakes)


@lru_cache(maxsize=4096)
def threat(setup: Setup, foe: Who, who: Who) -> float:
    """The foe's best `pace` against the fighter, both fresh. Even the harmless must be beaten in the end."""
    creature, target = setup.entrants[foe].creature, setup.entrants[who].creature
    victim = (Left(_STURDY), Left(rough(_STURDY * (target.stats["endurance"] + 1) / target.wounds)))
    scenes = [Scene("spell", number=n) for n in harmful_spells(creature)]
    scenes += [] if no_warrior(creature) else [Scene()]
    scenes += [Scene("shot")] if has_missiles(creature) else []
    stakes = Stakes(victim, victim, 1, 0, 0)
    paces = [gains.pace(SPARRING.opening(setup, (foe, who), scene, _TURN), stakes) for scene in scenes]
    return _LEAST_THREAT + max(paces, default=0)


@lru_cache(maxsize=256)
def harmful_spells(creature: Creature) -> tuple[int, ...]:
    return tuple([n for n, spell in enumerate(creature.spells, 1) if spell.damage or spell.condition])
