"""What the actions of a turn share: what they cost, and the commonest refusals (CW-4)."""

from typing import ClassVar, Literal

from riposta.core import turns
from riposta.core.turns import Refusal, Who, refuse
from ..fighter import View
from ..mounts.riding import actions_of

Cost = Literal["partial", "full", "move", "whole-turn", "free"]


class TurnAction(turns.TurnAction):
    """Unless it `keeps_spell` or is a move, it breaks the spell that the fighter is casting (CW-17)."""

    takes: ClassVar[Cost]
    keeps_spell: ClassVar[bool] = False

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        """Whether it has any bearing on this fighter. If not, it is neither offered nor legal."""
        return True


def actions_left(view: View, who: Who) -> int:
    spent = view.fighter(who).spent
    left = 0 if spent.full else actions_of(view, who) - spent.partial
    return left if left > 0 else 0


def absent(view: View, target: Who, rule: str) -> Refusal:
    return refuse("cw.refusal.out", rule, target=target) if view.fighter(target).out else None


def lying_down(view: View, who: Who) -> Refusal:
    return refuse("cw.refusal.prone", "CW-24") if view.fighter(who).prone else None
