"""What the moments of a bout are worth, given what each fighter has left."""

from collections.abc import Hashable
from functools import lru_cache
from math import log
from typing import NamedTuple, Protocol

from riposta.core.events import Who
from riposta.core.steps import Action
from riposta.core.weighing.bouts import FOE, LOST, WON, Decision, Harm, Hurt, Moment, Opened, Pause, Ways

# Floats are added in one order and compared rounded, so that every platform makes the same choice.
_DIGITS = 9
_USUAL_ROUNDS = 4
_ODDS_STEP = 1.2
_WORST_ODDS = 20


class Life(Hashable, Protocol):
    """What a fighter has left."""

    def share(self, amount: int) -> float:
        """How much of their strength a blow takes, from 0 to 1."""


class Stakes(NamedTuple):
    """`mine` and `theirs` have a life for each gauge. Blows against the first fighter count `exposure` times.

    `haste` is the chance of losing to each round that passes, and `rounds` how many more are looked at.
    `price` is what losing costs where winning gains 1; in a duel the bout's own odds set it.
    Unless they are `fine`, only what is done before the next dice is weighed, and the usual is done after.
    """

    mine: tuple[Life, ...]
    theirs: tuple[Life, ...]
    rounds: int
    haste: float
    exposure: float = 1.0
    fine: bool = False
    price: float | None = None


class _Scales:
    """Worth, where winning the bout is `win` and losing it `loss`. The `usual` ones take no better option."""

    def __init__(self, stakes: Stakes, win: float, loss: float, usual: bool) -> None:
        self._stakes, self._win, self._loss, self._usual = stakes, win, loss, usual
        self._known: dict[tuple[tuple[Who, ...], int], dict[Moment, float]] = {}
        self._later = self if usual or stakes.fine else _scales(stakes, win, loss, True)

    def worth(self, ways: Ways, waiting: tuple[Who, ...], rounds: int) -> float:
        if self._later is not self and not (len(ways) == 1 and isinstance(ways[0][0], Decision)):
            return self._later.worth(ways, waiting, rounds)
        known = self._known.get((waiting, rounds))
        if known is None:
            known = self._known[waiting, rounds] = {WON: self._win, LOST: self._loss}
        whole = 0.0
        for moment, chance in ways:
            value = known.get(moment)
            if value is None:
                value = known[moment] = self._moment(moment, waiting, rounds)
            whole += chance * value
        return whole

    def _moment(self, moment: Moment, waiting: tuple[Who, ...], rounds: int) -> float:
        if isinstance(moment, Hurt):
            share = self._share(moment)
            end = self._win if moment.harm.who == FOE else self._loss
            return share * end + (1 - share) * self.worth(moment.after, waiting, rounds)
        if isinstance(moment, Decision):
            if self._usual:
                return self.worth(moment.usual, waiting, rounds)
            return max([self.worth(ways, waiting, rounds) for ways in moment.options.values()], default=0.0)
        if isinstance(moment, Opened):
            return self._moment(moment.pause, moment.order, rounds)
        assert isinstance(moment, Pause)
        if waiting:
            return self.worth(moment.next(waiting[0]), waiting[1:], rounds)
        haste = self._stakes.haste
        return rounds and haste * self._loss + (1 - haste) * self.worth(moment.next(None), (), rounds - 1)

    def _share(self, hurt: Hurt) -> float:
        stakes, harm = self._stakes, hurt.harm
        life = (stakes.theirs if harm.who == FOE else stakes.mine)[harm.gauge]
        if life not in hurt.shares:
            hurt.shares[life] = share_of(harm, life)
        return hurt.shares[life] if harm.who == FOE else min(hurt.shares[life] * stakes.exposure, 1.0)


_scales = lru_cache(maxsize=1024)(_Scales)


@lru_cache(maxsize=4096)
def share_of(harm: Harm, life: Life) -> float:
    """The mean share of that life which the harm takes."""
    whole, knockout = 0.0, harm.knockout
    for amount, chance in harm.amounts:
        if amount > 0:
            whole += chance * (knockout + (1 - knockout) * _taken(life, amount))
    return whole


@lru_cache(maxsize=8192, typed=True)
def _taken(life: Life, amount: int) -> float:
    return life.share(amount)


@lru_cache(maxsize=16_384)
def ranked(decision: Decision, waiting: tuple[Who, ...], stakes: Stakes) -> list[Action]:
    """The options, from the one that most improves the odds of the bout. Equals stay as listed."""
    if len(decision.actions) < 2:
        return decision.actions
    start = decision.bout.pause(decision.footings if stakes.fine else decision.bout.fresh)
    price = _usual_odds(start, stakes) if stakes.price is None else stakes.price
    scales = _scales(stakes, 1.0, -price, False)
    gains = {
        a: round(scales.worth(ways, waiting, stakes.rounds), _DIGITS) for a, ways in decision.options.items()
    }
    return sorted(gains, key=lambda action: -gains[action])


@lru_cache(maxsize=4096)
def _usual_odds(pause: Pause, stakes: Stakes) -> float:
    """Wins for each loss with the usual options, which is the price of risk: to stall gains nothing."""
    start, rounds = ((pause, 1.0),), _USUAL_ROUNDS if stakes.fine else 1
    wins = _scales(stakes, 1.0, 0.0, True).worth(start, (), rounds)
    losses = _scales(stakes, 0.0, 1.0, True).worth(start, (), rounds)
    odds = min(max(wins / losses, 1 / _WORST_ODDS), _WORST_ODDS) if losses else _WORST_ODDS
    return _ODDS_STEP ** round(log(odds, _ODDS_STEP))


@lru_cache(maxsize=16_384)
def pace(decision: Decision, stakes: Stakes) -> float:
    """The share of the foe's life that the best options take in a turn, whatever the risk."""
    wins = _scales(stakes, 1.0, 0.0, False).worth(((decision, 1.0),), (), stakes.rounds)
    share = wins
    for _ in range(4):
        goes_on, turns = (1 - share) * (1 - stakes.haste), 1.0
        for _ in range(stakes.rounds):
            turns = 1 + goes_on * turns
        share = wins / turns
    return round(share, _DIGITS)
