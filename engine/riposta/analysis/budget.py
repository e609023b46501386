"""How much work an exact answer may take."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from riposta.core.errors import Problem, RipostaError
from riposta.locales import message

if TYPE_CHECKING:
    from riposta.analysis.fast.machine import Machine

ACTION_STEPS = 20_000
DUEL_STATES = 200_000


class OverBudget(RipostaError):
    """There are too many futures to count exactly."""

    def __init__(self, budget: int) -> None:
        super().__init__(Problem(message("odds.error.budget", budget=budget)))
        self.budget = budget


def outgrows(machine: "Machine", states: Sequence[int], done: int, budget: int) -> bool:
    return len(states) > budget
