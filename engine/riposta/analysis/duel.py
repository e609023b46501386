"""Exact odds of a whole fight, with every fighter following a tactic."""

from collections import defaultdict
from dataclasses import dataclass

from riposta.analysis.budget import DUEL_STATES, OverBudget
from riposta.analysis.components import components, solve
from riposta.core.chance import Exhaustive
from riposta.core.machine import AnyPlay, apply_choice, branches, by_tactic, finish_steps, open_next, pending
from riposta.core.machine import ending as ended
from riposta.core.play import Play, View
from riposta.core.state import End, Fight
from riposta.core.steps import Roll


@dataclass(frozen=True)
class DuelOdds:
    """`wins` by side. `rounds` is the mean number begun, or None where the fight may never end."""

    wins: tuple[float, ...]
    draw: float
    rounds: float | None


def duel_odds(fight: Fight, budget: int = DUEL_STATES) -> DuelOdds:
    """Raises `OverBudget` for a fight of more than `budget` states."""
    states, numbers = [fight], {fight: 0}
    edges: list[dict[int, float]] = []
    for state in states:
        edges.append(defaultdict(float))
        for probability, play in _moves(state):
            finish_steps(play)
            after = play.freeze()
            if numbers.setdefault(after, len(states)) == len(states):
                states.append(after)
            edges[-1][numbers[after]] += probability
        if len(states) > budget:
            raise OverBudget(budget)
    visits = [1.0] + [0.0] * len(states)
    ends: dict[str | None, float] = defaultdict(float)
    rounds, endless = float(fight.round), False
    for members in reversed(list(components([list(row) for row in edges]))):
        rows: dict[int, dict[int, float]] = {member: {} for member in members}
        if all(target in rows for member in members for target in edges[member]):
            end = ended(View(states[members[0]]))
            ends[end.winner if end else None] += sum(visits[member] for member in members)
            endless = endless or not end
            continue
        for member in members:
            for target in edges[member].keys() & rows.keys():
                rows[target][member] = edges[member][target]
        for member, count in solve(rows, {member: visits[member] for member in members}).items():
            rounds += 0 if states[member].agenda or states[member].waiting else count
            for target, probability in edges[member].items():
                visits[target] += count * probability
    return DuelOdds(tuple(ends[side] for side in fight.setup.sides), ends[None], None if endless else rounds)


def _moves(fight: Fight) -> list[tuple[float, AnyPlay]]:
    play: AnyPlay = Play(fight, telling=False)
    step = pending(play) if play.agenda else ended(play)
    if isinstance(step, End):
        return []
    if isinstance(step, Roll):
        return [(answer.probability, after) for answer, after in branches(fight, step, Exhaustive())]
    if step is None:
        open_next(play)
    else:
        apply_choice(play, step, by_tactic(play, step))
    return [(1.0, play)]
