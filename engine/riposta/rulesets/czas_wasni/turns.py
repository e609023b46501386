"""A fighter's turn: its menu of actions, and how it begins and ends (CW-4)."""

from collections.abc import Iterable
from dataclasses import dataclass

from riposta.core.errors import Problem, refuse
from riposta.core.events import Who
from riposta.core.steps import TURN, Action, Auto, Choice, Offer
from riposta.rulesets.czas_wasni.concentration import break_spell
from riposta.rulesets.czas_wasni.deeds import FREE, MOVE, Deed, actions_left, pay, unaffordable
from riposta.rulesets.czas_wasni.facing import Face
from riposta.rulesets.czas_wasni.fear import Rally
from riposta.rulesets.czas_wasni.fighter import NOTHING, Scene, Stage
from riposta.rulesets.czas_wasni.items import Draw, PickUp, Use
from riposta.rulesets.czas_wasni.melee import Attack
from riposta.rulesets.czas_wasni.shooting import Shoot
from riposta.rulesets.czas_wasni.stances import Aim, FullAttack, FullDefence

WEIGHED_RAISES = range(5)


@dataclass(frozen=True)
class EndTurn(Deed):
    kind = "end"
    rule = "CW-4"
    takes = FREE
    keeps_spell = True

    @classmethod
    def offers(cls, view: Scene, who: Who) -> Iterable[Offer]:
        return [Offer(cls())]

    def perform(self, play: Stage, who: Who) -> None:
        play.update(who, spent=NOTHING)


DEEDS: tuple[type[Deed], ...] = (
    Shoot,
    Attack,
    FullAttack,
    FullDefence,
    Aim,
    PickUp,
    Draw,
    Use,
    Face,
    EndTurn,
)


@dataclass(frozen=True)
class StartTurn(Auto):
    who: Who

    def run(self, play: Stage) -> None:
        who, fighter = self.who, play.fighter(self.who)
        if fighter.rider is not None:
            return
        if fighter.stance or fighter.unaware or fighter.spent != NOTHING:
            play.update(who, stance="", unaware=False, spent=NOTHING)
        play.then(Turn(who))
        if fighter.fears:
            play.then(Rally(who))


@dataclass(frozen=True)
class Turn(Choice):
    topic = TURN
    rule = "CW-4"

    def offers(self, view: Scene) -> Iterable[Offer]:
        return [offer for deed in DEEDS for offer in deed.offers(view, self.who)]

    def refusal(self, view: Scene, action: Action) -> Problem | None:
        if not isinstance(action, Deed):
            return refuse("cw.refusal.not-now", self.rule)
        return unaffordable(view, self.who, action) or action.objection(view, self.who)

    def apply(self, play: Stage, action: Action) -> None:
        assert isinstance(action, Deed)
        if not isinstance(action, EndTurn):
            play.then(GoOn(self.who))
        if not action.keeps_spell and action.price() != MOVE:
            break_spell(play, self.who)
        pay(play, self.who, action)
        action.perform(play, self.who)

    def strategies(self, view: Scene) -> Iterable[Action]:
        """Damage raises, the two stances, and getting a weapon back in hand."""
        foes = view.foes(self.who)
        strikes = [kind(foe, n) for kind in (Shoot, Attack) for foe in foes for n in WEIGHED_RAISES]
        lying = [PickUp(dropped.weapon) for dropped in view.fighter(self.who).dropped]
        weighed = [*strikes, FullAttack(), FullDefence(), *lying]
        return [action for action in weighed if not self.refusal(view, action)] or [EndTurn()]


@dataclass(frozen=True)
class GoOn(Auto):
    """After an action the turn goes on while anything is left. Only on a map does a move keep it open."""

    who: Who

    def run(self, play: Stage) -> None:
        fighter = play.fighter(self.who)
        if not fighter.out and (actions_left(play, self.who) or (play.field and not fighter.spent.move)):
            play.then(Turn(self.who))
        else:
            EndTurn().perform(play, self.who)
