"""How fighters act when nobody steers them.

A way of fighting lists its wishes for the turn, best first, and the first legal one is taken.
"""

from collections.abc import Callable, Iterable

from riposta.core.events import Who
from riposta.core.ruleset import Tactic
from riposta.core.steps import Action, Choice
from riposta.rulesets.czas_wasni.deeds import Deed
from riposta.rulesets.czas_wasni.fighter import Scene
from riposta.rulesets.czas_wasni.tactics import manoeuvres
from riposta.rulesets.czas_wasni.tactics.basics import plain
from riposta.rulesets.czas_wasni.tactics.reactions import react
from riposta.rulesets.czas_wasni.tactics.sensible import sensible
from riposta.rulesets.czas_wasni.turns import EndTurn, Turn


def _tactic(wishes: Callable[[Scene, Who], Iterable[Deed]]) -> Tactic:
    def choose(view: Scene, choice: Choice) -> Action:
        if not isinstance(choice, Turn):
            return react(view, choice)
        return next((wish for wish in wishes(view, choice.who) if not choice.refusal(view, wish)), EndTurn())

    return choose


TACTICS = {
    "plain": _tactic(plain),
    "sensible": _tactic(sensible),
    "close-in": _tactic(manoeuvres.close_in),
    "keep-away": _tactic(manoeuvres.keep_away),
    "ride-down": _tactic(manoeuvres.ride_down),
    "flee": _tactic(manoeuvres.flee),
}
