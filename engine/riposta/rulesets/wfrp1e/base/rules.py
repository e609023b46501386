"""The whole base game, as one object that layers override."""

from collections.abc import Callable, Mapping
from functools import cached_property

from riposta.core.events import Who
from riposta.core.steps import Step
from riposta.rulesets.wfrp1e.base.attack import Attack, AttackRules
from riposta.rulesets.wfrp1e.base.damage import DamageRules
from riposta.rulesets.wfrp1e.base.defence import DefenceRules
from riposta.rulesets.wfrp1e.base.fleeing import FallBack, Flee
from riposta.rulesets.wfrp1e.base.grapple import LetGo, hold_contest
from riposta.rulesets.wfrp1e.base.handling import Draw, PickUp, StandUp
from riposta.rulesets.wfrp1e.base.improvise import Improvise
from riposta.rulesets.wfrp1e.base.missiles import Reload, Shoot
from riposta.rulesets.wfrp1e.base.moving import Approach, Move, MovementRules
from riposta.rulesets.wfrp1e.base.rounds import RoundRules
from riposta.rulesets.wfrp1e.base.turn import Deed, EndTurn, Surrender, TurnRules
from riposta.rulesets.wfrp1e.fighter import View
from riposta.rulesets.wfrp1e.figures import FIGURES


class BaseRules(RoundRules, TurnRules, MovementRules, AttackRules, DefenceRules, DamageRules):
    def __init__(
        self, settings: Mapping[str, str], build: Callable[[Mapping[str, str]], "BaseRules"]
    ) -> None:
        self.settings = settings
        self._build = build
        self.figures = {figure.name: int(settings[figure.name]) for figure in FIGURES}

    def switched(self, **changes: str) -> "BaseRules":
        return self._build({**self.settings, **changes})

    def deeds(self) -> tuple[type[Deed], ...]:
        """What a fighter can do on their turn."""
        return (
            *(Attack, Shoot, Reload, StandUp, PickUp, Draw, LetGo, Approach, Move, FallBack, Flee),
            *(Improvise, Surrender, EndTurn),
        )

    @cached_property
    def menu(self) -> tuple[type[Deed], ...]:
        return tuple(sorted(self.deeds(), key=lambda deed: deed.shelf))

    def turn_openers(self, view: View, who: Who) -> list[Step]:
        """What happens by itself at the start of a turn."""
        return hold_contest(view, who)
