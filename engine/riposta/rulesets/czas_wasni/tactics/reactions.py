"""Choices outside a fighter's own turn: what tactics do, and what a person may settle in advance."""

from riposta.core.steps import Action, Choice, Option
from riposta.locales import message
from riposta.rulesets.czas_wasni.deeds import Reaction
from riposta.rulesets.czas_wasni.facing import Facing, KeepFacing, TurnAround
from riposta.rulesets.czas_wasni.fighter import Scene
from riposta.rulesets.czas_wasni.holding import Hold, Holding, LetGo
from riposta.rulesets.czas_wasni.positions import engaged_with, side_of
from riposta.rulesets.czas_wasni.riding import only_carries
from riposta.rulesets.czas_wasni.social_defence import Distraction, Stubbornness

STANDING_CHOICES = {
    reaction.topic: [Option([{"do": a.kind}], message(f"cw.action.{a.kind}")) for a in reaction.answers]
    for reaction in (Holding, Facing, Stubbornness, Distraction)
}


def react(view: Scene, choice: Choice) -> Action:
    assert isinstance(choice, Reaction)
    who, fighter = choice.who, view.fighter(choice.who)
    if isinstance(choice, Facing):
        occupied = fighter.casting or any(
            side_of(view, who, foe) == "front" for foe in engaged_with(view, who)
        )
        return KeepFacing() if occupied and side_of(view, who, choice.foe) == "flank" else TurnAround()
    if isinstance(choice, Holding):
        archer = view.creature(who).weapons[fighter.weapon].range
        return LetGo() if archer or fighter.casting or fighter.fears or only_carries(view, who) else Hold()
    return choice.answers[0]
