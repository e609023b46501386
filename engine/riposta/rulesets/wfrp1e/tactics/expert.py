"""The tactic that plays to win, and the tempers that add morale or a favourite stance to it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from riposta.core.play import by_layout
from riposta.core.rules import Who
from riposta.core.turns import Action, Choice
from riposta.core.weighing.prospects import MOST_FOES, is_duel, losing
from ..base.defence import DefenceChoice
from ..base.injuries import LocationChoice, StrikeAt
from ..base.movement import Flee, StandUp
from ..base.special_attacks import LetGo
from ..base.turn import Surrender, Turn
from ..fighter import INACTIVE, View, attacks_left, rules
from ..house.clinch import ClinchChoice, JoinChoice, StayOut
from ..house.opposed import CounterChoice, GuardChoice
from ..house.skills import TakeStance
from ..positions import distance, in_reach, opponents, reach
from .estimates import best_actions, melee_paces, worth
from .manoeuvres import from_afar
from .plain import plain, rearming
from .sparring import END, Melee
from .tempers import TEMPERS, Temper

# How many can fight one foe without getting in each other's way.
_ROOM = 4
# What a blow keeps of its worth if it makes the fighter one more opponent.
_NEW_FOE = 0.8


def expert(view: View, choice: Choice, temper: Temper) -> Action:
    wishes = _turn(view, choice, temper) if isinstance(choice, Turn) else _reactions(view, choice, temper)
    for wish in wishes:
        if not choice.refusal(view, wish):
            return wish
    return plain(view, choice)


def _melee(view: View, who: Who, foe: Who, temper: Temper) -> Melee:
    """It pays to wait for a blow only from a foe who is sure to strike: two who weigh might wait for ever."""
    finely = is_duel(view) and max(view.creature(who).stats["A"], view.creature(foe).stats["A"]) == 1
    comes_on = view.setup.entrants[foe].tactic not in TEMPERS and view.fighter(foe).engaged == (who,)
    waits = comes_on and temper.stance != "offensive" and (is_duel(view) or foe in view.waiting)
    return Melee(waits, not temper.stance, finely)


def _reactions(view: View, choice: Choice, temper: Temper) -> Sequence[Action]:
    who = choice.who
    if isinstance(choice, LocationChoice):
        return [StrikeAt("head"), StrikeAt("body")]
    if isinstance(choice, JoinChoice):
        return [StayOut()]
    if isinstance(choice, GuardChoice | CounterChoice | DefenceChoice):
        foe = choice.blow.attacker
    elif isinstance(choice, ClinchChoice) and view.fighter(who).clinch:
        foe = view.fighter(who).clinch[0]
    else:
        return []
    return best_actions(view, choice, foe, _melee(view, who, foe, temper)) if view.hostile(who, foe) else []


def _turn(view: View, turn: Turn, temper: Temper) -> Iterator[Action]:
    who, fighter = turn.who, view.fighter(turn.who)
    if _is_beaten(view, who, temper):
        # At 0 Wounds any parting blow is a critical hit.
        if not fighter.wounds and any(not view.creature(foe).animal for foe in opponents(view, who)):
            yield Surrender()
        yield Flee()
    if fighter.prone:
        yield StandUp()
    if fighter.has("routed"):
        yield Flee()
    if attacks_left(view, who) and not (view.creature(who).harmless or fighter.has(*INACTIVE)):
        near = opponents(view, who)
        if temper.stance and near:
            yield TakeStance(temper.stance)
        yield from _fight(view, turn, near, temper) if near else from_afar(view, turn, not temper.stance)
    yield END


def _is_beaten(view: View, who: Who, temper: Temper) -> bool:
    creature = view.creature(who)
    if not temper.runs_at or creature.harmless:
        return bool(temper.runs_at)
    return view.fighter(who).wounds < temper.runs_at * creature.stats["W"] and losing(view, who)


def _fight(view: View, turn: Turn, near: list[Who], temper: Temper) -> Iterator[Action]:
    who, fighter = turn.who, view.fighter(turn.who)
    if fighter.holding is not None and len(near) > 1:
        yield LetGo()
    for foe in _targets(view, who, near):
        scene = _melee(view, who, foe, temper)
        # One exchange is too short a view to see what a weapon is worth.
        if not scene.finely:
            yield from rearming(view, who)
        exposure = 2 if len(near) > len(view.fighter(foe).engaged) else 1
        actions = best_actions(view, turn, foe, scene, exposure)
        # Nothing to be done about this foe, from a clinch, does not end the turn while there are others.
        yield from actions[: actions.index(END)] if END in actions and fighter.clinch else actions


def _targets(view: View, who: Who, near: list[Who]) -> list[Who]:
    """The fighter's own opponents and others whom a free step reaches, best first."""
    if is_duel(view):
        return near
    clinch = view.fighter(who).clinch
    step = 0 if clinch else rules(view).free_step(view, who)
    others = (
        foe
        for foe in _a_step_away(view, who, step)
        if foe not in near and len(view.fighter(foe).engaged) < _ROOM
    )
    foes = [*near[:MOST_FOES], *islice(others, MOST_FOES)]
    if len(foes) == 1:
        return foes
    gains = {
        foe: round(worth(view, who, foe) * pace * (1 if foe in near else _NEW_FOE), 9)
        for foe, pace in zip(foes, melee_paces(view, who, foes), strict=True)
    }
    return sorted(foes, key=lambda foe: (foe in clinch, -gains[foe]))


@by_layout
def _a_step_away(view: View, who: Who, step: float) -> list[Who]:
    around = view.foes_around(who, max(step, reach(view))) if view.field else view.foes(who)
    return [
        foe
        for foe in around
        if (distance(view, who, foe) <= step and view.sees(who, foe)) or in_reach(view, who, foe)
    ]
