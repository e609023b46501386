"""What bouts say of a real fight: the best answers to a choice, and how fast a fighter fells a foe."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from riposta.core.rules import Who
from riposta.core.state import Setup
from riposta.core.turns import Action, Choice
from riposta.core.weighing import gains
from riposta.core.weighing.bouts import FOE, ME, Decision
from riposta.core.weighing.gains import Stakes
from riposta.core.weighing.prospects import haste, is_duel, price, rough
from riposta.core.weighing.sparring import Cast, own_steps, real
from ..base.changing_weapons import melee_spares
from ..base.defence import DefenceChoice
from ..base.turn import Turn
from ..creature import Creature
from ..fighter import View, attacks_left
from ..house.clinch import ClinchChoice
from ..house.opposed import CounterChoice, GuardChoice
from .endurance import Endurance, endurance, gauges
from .sparring import IN_MATCH, IN_MELEE, Match, Melee

_TURN = (Turn(ME),)
_FINE_ROUNDS = 2
# With more, there are too many ways to spend them for even a duellist to look a round ahead.
_MOST_ATTACKS = 2
# A bout leaves no wounds, so it cannot see that a blow given up for a parry might have won the round.
_PARRY_HASTE = 0.04
# The threat of a harmless foe, who must still be beaten in the end.
_LEAST_THREAT = 0.01


def best_actions(view: View, choice: Choice, foe: Who, scene: Melee, exposure: float = 1) -> Sequence[Action]:
    """The answers to the choice, best first, as if only this foe were there."""
    who, cast, is_turn = choice.who, (choice.who, foe), isinstance(choice, Turn)
    looks_ahead = is_duel(view) and view.creature(who).stats["A"] <= _MOST_ATTACKS
    rest = view.agenda[:-1] if looks_ahead and not is_turn else ()
    agenda = own_steps((*rest, choice if scene.finely or is_turn else _plainly(choice)), cast)
    if not agenda:
        return []
    if looks_ahead:
        waiting = tuple([cast.index(each) for each in view.waiting])
        rounds = _FINE_ROUNDS if scene.finely else 1
        hurry = _PARRY_HASTE if isinstance(choice, DefenceChoice) else haste(view)
        stakes = Stakes(gauges(_life(view, who)), gauges(_life(view, foe)), rounds, hurry, fine=scene.finely)
    else:
        # An Attack that is not spent now is worth what it does in the fighter's own turn.
        keeps = who in view.waiting and attacks_left(view, who)
        waiting = (ME,) if keeps else (FOE,) if is_turn or isinstance(choice, ClinchChoice) else ()
        # A parry of the base game may be paid for in the next round.
        rounds = int(isinstance(choice, DefenceChoice) and not keeps)
        stakes = _stakes_in_crowd(view.setup, who, foe, rounds, haste(view), exposure)
    decision = IN_MELEE.decision(view, cast, scene, agenda)
    return _really_ranked(decision, waiting, stakes, cast)


@lru_cache(maxsize=16_384)
def _really_ranked(
    decision: Decision, waiting: tuple[Who, ...], stakes: Stakes, cast: Cast
) -> Sequence[Action]:
    return tuple([real(action, cast) for action in gains.ranked(decision, waiting, stakes)])


@lru_cache(maxsize=4096)
def _stakes_in_crowd(setup: Setup, who: Who, foe: Who, rounds: int, haste: float, exposure: float) -> Stakes:
    """The best blow is much the same whatever the Wounds, so both count as unhurt."""
    risk = price(threat(setup, who, foe), threat(setup, foe, who))
    return Stakes(gauges(_whole(setup, who)), gauges(_whole(setup, foe)), rounds, haste, exposure, price=risk)


@lru_cache(maxsize=1024)
def _plainly(choice: Choice) -> Choice:
    """Without the details of a blow that make no odds to the answer."""
    if isinstance(choice, GuardChoice | CounterChoice | DefenceChoice):
        blow = choice.blow._replace(location="body", shifts=(), circumstances=(), mighty=0)
        return replace(choice, blow=blow)
    return choice


def _whole(setup: Setup, who: Who) -> Endurance:
    creature = setup.creatures[who]
    return endurance(creature, creature.stats["W"])


def _life(view: View, who: Who) -> Endurance:
    return _roughly(view.creature(who), view.fighter(who).wounds)


@lru_cache(maxsize=2048)
def _roughly(creature: Creature, wounds: int) -> Endurance:
    most = creature.stats["W"]
    return endurance(creature, most if wounds >= most else wounds and min(rough(wounds), most - 1))


def worth(view: View, who: Who, foe: Who) -> float:
    """What it gains to take a whole life's share from the foe: more from the dangerous and from the hurt."""
    return _worth(view.setup, who, foe, view.fighter(foe).wounds)


@lru_cache(maxsize=4096)
def _worth(setup: Setup, who: Who, foe: Who, wounds: int) -> float:
    return threat(setup, foe, who) * _whole(setup, foe).blows / _roughly(setup.creatures[foe], wounds).blows


@lru_cache(maxsize=4096)
def threat(setup: Setup, foe: Who, who: Who) -> float:
    """The share of a life that the foe would take in a turn of melee, were both fresh."""
    match = Match((_sidearm(setup.creatures[foe]), _sidearm(setup.creatures[who])))
    return _pace(setup, foe, who, match) + _LEAST_THREAT


def melee_paces(view: View, who: Who, foes: Iterable[Who]) -> Iterator[float]:
    """The share of each one's whole life that a turn of blows takes, once a weapon is drawn for them."""
    weapon = view.fighter(who).weapon
    if not weapon or view.creature(who).arms[weapon].range:
        weapon = next(iter(melee_spares(view, who)), 0)
    for foe in foes:
        victim = view.fighter(foe)
        clinched = bool(victim.clinch) and who not in victim.clinch
        yield _melee_pace(view.setup, who, foe, weapon, victim.hampered, clinched)


@lru_cache(maxsize=8192)
def _melee_pace(setup: Setup, who: Who, foe: Who, weapon: int, down: bool, clinched: bool) -> float:
    return _pace(setup, who, foe, Match((weapon, _sidearm(setup.creatures[foe])), down, clinched))


def shot_pace(view: View, who: Who, foe: Who, weapon: int, shot: tuple[str, ...]) -> float:
    """The share of a whole life that one shot takes."""
    return _pace(view.setup, who, foe, Match((weapon, 0), shot=shot))


@lru_cache(maxsize=8192)
def _pace(setup: Setup, who: Who, foe: Who, match: Match) -> float:
    stakes = Stakes(gauges(_whole(setup, who)), gauges(_whole(setup, foe)), rounds=0, haste=0, exposure=0)
    return gains.pace(IN_MATCH.opening(setup, (who, foe), match, _TURN), stakes)


@lru_cache(maxsize=256)
def _sidearm(creature: Creature) -> int:
    """The weapon that the creature takes into a melee."""
    arms = enumerate(creature.arms)
    return next((number for number, weapon in arms if number and not (weapon.range or weapon.off_hand)), 0)
