"""Best play as advice for one side, or past the budget a ranking of its tactics."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from riposta.analysis.best_play import Game, Policy, game_of
from riposta.analysis.budget import DUEL_STATES, OverBudget
from riposta.analysis.duel import graph_odds, visits_of
from riposta.analysis.odds import Odds
from riposta.analysis.simulation import simulation
from riposta.analysis.work import Work, as_part, fresh_seed
from riposta.core.state import Fight
from riposta.core.steps import TURN, Action

if TYPE_CHECKING:
    from concurrent.futures import Executor

RANKING_FIGHTS = 2000
_BANDS = 4
_HABITS = 12

Shares = list[tuple[Action, float]]


class Situation(NamedTuple):
    """With wounds left in these ranges, what best play does on its turns: each action's share of them."""

    own: range
    foe: range
    actions: Shares


@dataclass(frozen=True)
class Advice:
    """For `side`, against a foe who plays their best if `best_foe`, else by their tactic. All of it is exact.

    - `odds`: by whether this side, and whether the foe, plays their best
    - `choices`: by topic, the share of such choices at which best play takes each action
    - `situations`: the same for turns, by wounds left
    - `habits`: the odds of taking one action whenever it is open and else following the tactic, best first
    """

    side: str
    best_foe: bool
    odds: dict[tuple[bool, bool], Odds]
    choices: dict[str, Shares]
    situations: list[Situation]
    habits: list[tuple[Action, Odds]]


@dataclass(frozen=True)
class TacticRanking:
    """The simulated odds of each tactic for `side`, best first. `usual` is the one that it has now."""

    side: str
    usual: str
    tactics: list[tuple[str, Odds]]


def advice(
    fight: Fight,
    side: int = 0,
    best_foe: bool = True,
    fights: int | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    budget: int = DUEL_STATES,
) -> Work[Advice | TacticRanking]:
    """For the first side (0) or the second (1) of a fight of two."""
    try:
        game = yield from game_of(fight, budget)
    except OverBudget:
        return (yield from rank_tactics(fight, fight.setup.sides[side], fights, seed, executor))
    own, foe = game.sides[side], game.sides[1 - side]
    policies, odds = {}, {}
    for number, free in enumerate([[], [own], [foe], [own, foe]]):
        case = (own in free, foe in free)
        policies[case] = (yield from as_part(game.best_policy(free), number, 5)) if free else {}
        odds[case] = yield from as_part(
            graph_odds(game.under(policies[case]), lengths=False), number + 1, 5, 0
        )
    policy = policies[True, best_foe]
    visits, _ = yield from as_part(visits_of(game.under(policy)), 4, 5, 0)
    taken = {node: count for node, count in enumerate(visits) if count and game.choosers.get(node) == own}
    choices = _choices(game, policy, taken)
    habits = yield from as_part(_habits(game, own, policies[False, best_foe], choices), 4, 5)
    return Advice(own, best_foe, odds, choices, _situations(game, policy, taken, own), habits)


def rank_tactics(
    fight: Fight, side: str, fights: int | None, seed: int | None, executor: Executor | None
) -> Work[TacticRanking]:
    names, seed, ranked = list(fight.setup.ruleset.tactics), fresh_seed(seed), []
    for number, name in enumerate(names):
        work = simulation(_with_tactic(fight, side, name), fights or RANKING_FIGHTS, seed, executor)
        ranked.append((name, (yield from as_part(work, number, len(names)))))
    usual = next(entrant.tactic for entrant in fight.setup.entrants if entrant.side == side)
    return TacticRanking(side, usual, sorted(ranked, key=lambda each: -each[1].score(side)))


def _with_tactic(fight: Fight, side: str, tactic: str) -> Fight:
    setup = fight.setup
    entrants = tuple(each._replace(tactic=tactic) if each.side == side else each for each in setup.entrants)
    listed = [
        {**each, "tactic": tactic} if each["side"] == side else each for each in setup.roster["fighters"]
    ]
    return replace(
        fight, setup=replace(setup, entrants=entrants, roster={**setup.roster, "fighters": listed})
    )


def _shares(game: Game, policy: Policy, visits: dict[int, float]) -> Shares:
    uses: dict[Action, float] = defaultdict(float)
    for node, count in visits.items():
        uses[game.graph.sites[node].actions[policy.get(node, 0)]] += count
    whole = sum(uses.values())
    return sorted([(action, count / whole) for action, count in uses.items()], key=lambda use: -use[1])


def _choices(game: Game, policy: Policy, taken: dict[int, float]) -> dict[str, Shares]:
    by_topic: dict[str, dict[int, float]] = defaultdict(dict)
    for node, count in taken.items():
        by_topic[game.graph.sites[node].step.topic][node] = count
    return {topic: _shares(game, policy, visits) for topic, visits in by_topic.items()}


def _situations(game: Game, policy: Policy, taken: dict[int, float], side: str) -> list[Situation]:
    graph, fight = game.graph, game.graph.machine.fight
    ours = [entrant.side == side for entrant in fight.setup.entrants]
    leaders = (ours.index(True), ours.index(False))
    bands = [_bands(fight.fighters[who].wounds) for who in leaders]
    cells: dict[tuple[range, ...], dict[int, float]] = {
        (own, foe): {} for own in bands[0] for foe in bands[1]
    }
    for node, count in taken.items():
        if graph.sites[node].step.topic == TURN:
            left = [graph.machine.play.standing(who, graph.states[node])[1] for who in leaders]
            cell = [
                next((b for b in each if n >= b.start), each[-1]) for n, each in zip(left, bands, strict=True)
            ]
            cells[tuple(cell)][node] = count
    return [Situation(own, foe, _shares(game, policy, visits)) for (own, foe), visits in cells.items()]


def _bands(wounds: int) -> list[range]:
    """Wounds left, from the most down, parted where a quarter, a half and three quarters are lost."""
    tops = sorted({wounds * part // _BANDS for part in range(_BANDS + 1)}, reverse=True)
    return [range(low + 1, high + 1) for high, low in pairwise(tops)] or [range(1)]


def _habits(
    game: Game, side: str, foes: Policy, choices: dict[str, Shares]
) -> Work[list[tuple[Action, Odds]]]:
    sites = {node: game.graph.sites[node] for node, chooser in game.choosers.items() if chooser == side}
    used = sorted([use for shares in choices.values() for use in shares], key=lambda use: -use[1])
    offered = [action for site in dict.fromkeys(sites.values()) for action in site.actions]
    actions = list(dict.fromkeys([*[action for action, _ in used], *offered]))[:_HABITS]
    habits = []
    for number, action in enumerate(actions):
        places = {site: site.actions.index(action) for site in set(sites.values()) if action in site.actions}
        policy = {**foes, **{node: places.get(site, 0) for node, site in sites.items()}}
        odds = yield from as_part(graph_odds(game.under(policy), lengths=False), number, len(actions))
        habits.append((action, odds))
    return sorted(habits, key=lambda habit: -habit[1].score(side))
