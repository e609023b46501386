"""How fighters act when nobody steers them."""

from riposta.core.ruleset import Tactic
from riposta.core.steps import Action, Choice
from riposta.rulesets.czas_wasni.fighter import Scene
from riposta.rulesets.czas_wasni.items import PickUp
from riposta.rulesets.czas_wasni.melee import Attack
from riposta.rulesets.czas_wasni.shooting import Shoot
from riposta.rulesets.czas_wasni.turns import EndTurn, Turn


def plain(view: Scene, choice: Choice) -> Action:
    if not isinstance(choice, Turn):
        return next(iter(choice.offers(view))).action
    who = choice.who
    foe = next((w for w in view.everyone if view.hostile(who, w) and not view.fighter(w).out), who)
    wishes = [*[PickUp(lying.weapon) for lying in view.fighter(who).dropped], Shoot(foe), Attack(foe)]
    return next((wish for wish in wishes if not choice.refusal(view, wish)), EndTurn())


TACTICS: dict[str, Tactic] = {"plain": plain, "sensible": plain}
