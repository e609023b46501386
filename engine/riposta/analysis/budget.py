"""How much work an exact answer may take."""

from collections.abc import Sequence
from math import prod
from typing import TYPE_CHECKING

from riposta.core.errors import Problem, RipostaError
from riposta.locales import message

if TYPE_CHECKING:
    from riposta.analysis.fast.machine import Machine

ACTION_STEPS = 20_000
DUEL_STATES = 200_000

# Work is measured in results remembered.
_WORK_PER_STATE = 8
_BRIEF_TRY = 3000
# Fighters' own states do not all occur together, but in the library's duels one pairing in 100 at least does.
_RARELY_COMBINED = 100


class OverBudget(RipostaError):
    """There are too many futures to count exactly."""

    def __init__(self, budget: int) -> None:
        super().__init__(Problem(message("odds.error.budget", budget=budget)))
        self.budget = budget


def outgrows(machine: "Machine", states: Sequence[int], done: int, budget: int) -> bool:
    """Whether a graph with these states so far, `done` of them explored, will plainly pass the budget."""
    setup, play = machine.fight.setup, machine.play
    if machine.packing.size > _WORK_PER_STATE * budget + _BRIEF_TRY:
        return True
    if machine.packing.size > _BRIEF_TRY and setup.ruleset.sprawls(setup.settings):
        return True
    plainly = _RARELY_COMBINED * budget
    if done.bit_count() != 1 or len(states) ** len(play.everyone) <= plainly:
        return False
    each = [len({state & mask for state in states}) for mask in map(play.mask, play.everyone)]
    return prod(each) > plainly
