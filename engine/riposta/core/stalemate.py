"""Finding out that a fight will never get anywhere: by the rules, or only by its tactics."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from riposta.core.chance import Answer, Chance, Exhaustive
from riposta.core.effects import may_harm
from riposta.core.machine import Decide, apply_choice, branches, pending, settle
from riposta.core.plans import Plan
from riposta.core.play import AnyView, View
from riposta.core.state import End, Fight
from riposta.core.steps import Choice, Roll
from riposta.core.tracking import GuardedPlay, Untracked

SEARCH_LIMIT = 3000
_GLANCE = 100
QUIET_ROUNDS = 8


def deadlocked(view: AnyView) -> bool:
    """Whether the rules leave nobody any way to hurt a foe, now or later. In doubt, the answer is no."""
    can_hurt = view.setup.ruleset.can_hurt
    pairs = ((who, foe) for who in view.present() for foe in view.foes(who))
    return not (view.adjustments or any(can_hurt(view, *pair) for pair in pairs) or may_harm(view))


def standstill(fight: Fight, decide: Decide, quiet: int | None) -> End | None:
    """The end of a fight that would only run on. For `quiet` rounds, nobody has been hurt or been asked.

    That is None as play begins. Looking ahead is dear, so it waits for a quiet spell, then one twice as long.
    """
    is_due = quiet is not None and quiet >= QUIET_ROUNDS and quiet.bit_count() == 1
    if not (is_due or quiet is None):
        return None
    if deadlocked(View(fight)):
        # With no blow struck, somebody may yet run or give up.
        return End(None, "stalemate") if is_due or hopeless(fight, decide, _GLANCE) else None
    return End(None, "no-progress") if is_due and hopeless(fight, decide) else None


def hopeless(fight: Fight, decide: Decide, limit: int = SEARCH_LIMIT) -> bool:
    """Whether no dice at all can wound anyone or put them out, as long as `decide` makes the choices.

    The answer is no when a person has a say, when a rule reads what is not tracked, such as the round, or
    when there are over `limit` futures. Going deep first soon finds a wound, if there is one.
    """
    chance = _Shuffled()
    start, seen, trail = healths(fight), {fight}, [_futures(fight, decide, chance)]
    with suppress(Untracked):
        while trail and len(seen) < limit:
            for future in trail[-1]:
                if future is None or healths(future) != start:
                    return False
                if future not in seen:
                    seen.add(future)
                    trail.append(_futures(future, decide, chance))
                    break
            else:
                trail.pop()
        return not trail
    return False


def healths(fight: Fight) -> list[tuple[str, int]]:
    """Why each fighter is out, if they are, and their wounds left."""
    return [(fighter.out, fighter.wounds) for fighter in fight.fighters]


class _Shuffled(Exhaustive):
    """In a fixed order, the first outcome might be a parry every time."""

    def __init__(self) -> None:
        self._sample = Random(0).sample

    def answers(self, plan: Plan[Any]) -> Sequence[Answer]:
        return self._sample(every := super().answers(plan), len(every))


def _futures(fight: Fight, decide: Decide, chance: Chance) -> Iterator[Fight | None]:
    """The moments that may come next; None for the end, or for a person's choice."""
    play = GuardedPlay(fight)
    step = pending(play)
    if isinstance(step, Roll):
        yield from (settle(after).moment() for _, after in branches(fight, step, chance))
    elif isinstance(step, Choice) and (action := decide(play, step)) is not None:
        apply_choice(play, step, action)
        yield settle(play).moment()
    else:
        yield None
