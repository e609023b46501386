"""Small duels modelled in icepool from the rules' text, with none of the engine's code."""

from functools import cache
from typing import NamedTuple

import pytest
from icepool import Die, coin, d6, d100
from pytest import approx

from riposta.analysis.duel import duel_odds
from tests.analysis.fights import SUDDEN_DEATH, cw, duel, wfrp


def chance(percent):
    return coin(min(max(percent, 0), 100), 100).simplify()


class Swordsman(NamedTuple):
    wounds: int
    strength: int
    dexterity: int
    dice: int
    armour: int
    attacks: int

    def now(self, stat, left):
        return max(0, stat - 10 * min(3, 4 * (self.wounds - left) // self.wounds))


def czas_wasni_model(pair, criticals):
    def turn(who, left, attacks):
        me, foe = pair[who], pair[1 - who]
        if not attacks or not all(left):
            return Die([left])
        damage = (me.dice @ d6 + me.now(me.strength, left[who]) // 5 - foe.armour).clip(0)

        def defended(roll):
            if roll <= foe.now(foe.dexterity, left[1 - who]):
                return 0 if criticals and roll <= 5 else None
            return 2 if criticals and roll >= 96 else 1

        def after(harm):
            hurt = max(0, left[1 - who] - harm)
            return turn(who, (left[0], hurt) if who == 0 else (hurt, left[1]), attacks - 1)

        results = {0: Die([left]), None: after(0), 1: damage.map(after), 2: (2 * damage).map(after)}
        return d100.map(lambda roll: results[defended(roll)]).simplify()

    turn = cache(turn)

    def one_round(a, b):
        first = int(pair[1].now(pair[1].dexterity, b) > pair[0].now(pair[0].dexterity, a))
        halfway = turn(first, (a, b), pair[first].attacks)
        return halfway.map(lambda left: turn(1 - first, left, pair[1 - first].attacks), star=False).simplify()

    return Die([(pair[0].wounds, pair[1].wounds)]).map(one_round, star=True, repeat="inf")


@pytest.mark.parametrize("criticals", [True, False])
@pytest.mark.parametrize(
    "pair",
    [
        (Swordsman(8, 30, 45, 1, 4, 1), Swordsman(7, 22, 50, 2, 3, 1)),
        (Swordsman(6, 25, 24, 1, 5, 2), Swordsman(8, 41, 60, 1, 2, 1)),
    ],
)
def test_czas_wasni(pair, criticals):
    ends = czas_wasni_model(pair, criticals)
    creatures = [
        cw(
            s.wounds,
            f"{s.dice}d6",
            s.armour,
            5 if s.attacks > 1 else 1,
            strength=s.strength,
            dexterity=s.dexterity,
        )
        for s in pair
    ]
    odds = duel_odds(duel(*creatures, criticals="on" if criticals else "off"))
    for who in (0, 1):
        left = ends.marginals[who]
        assert odds.wins[1 - who] == approx(float(left.probability(0)), abs=1e-9)
        assert odds.wounds_left(who) == approx({n: float(left.probability(n)) for n in left if n}, abs=1e-9)


class Man(NamedTuple):
    """He has a sword, one Attack, and no armour or skills. `lead` is Wounds dealt less taken this round."""

    wounds: int
    out: str = ""
    prone: bool = False
    spent: bool = False
    winning: bool = False
    lead: int = 0


class Bout(NamedTuple):
    men: tuple
    clinch: bool = False

    def but(self, who, **changes):
        return self._replace(
            men=tuple(m._replace(**changes) if n == who else m for n, m in enumerate(self.men))
        )

    @property
    def over(self):
        return any(man.out for man in self.men)


class HouseRules:
    """WH-2, WH-7 to WH-9, WH-19 and WH-23, over WB-8, WB-10, WB-12, WB-13, WB-37 and WB-40."""

    def __init__(self, *stats):
        self.stats = stats
        self.turn, self.hit = cache(self.turn), cache(self.hit)

    def test(self, percent, passed, failed):
        return chance(percent).if_else(Die([passed]), Die([failed])).simplify()

    def hit(self, bout, who):
        # Three more dice are enough to kill outright, so the rest of an open-ended roll makes no difference.
        six = self.test(self.stats[who]["WS"], 6 + d6.explode(depth=2), 6)
        rolled = d6.map(lambda face: six if face == 6 else face)
        return rolled.map(lambda n: self.wound(bout, who, n + self.stats[who]["S"])).simplify()

    def wound(self, bout, who, damage):
        victim, theirs = bout.men[1 - who], self.stats[1 - who]
        lost = min(damage, victim.wounds)
        bout = bout.but(1 - who, wounds=victim.wounds - lost, lead=victim.lead - lost)
        bout = bout.but(who, lead=bout.men[who].lead + lost)
        reeling = theirs["W"] - victim.wounds + damage > theirs["T"]
        alive = self.test(theirs["WP"] if reeling else 100, bout, bout.but(1 - who, out="unconscious"))
        deadly = (0, 50, 60, 70, 80, 91, 100)[min(damage - lost, 6)]
        return self.test(deadly, bout.but(1 - who, out="dead"), alive)

    def heave(self, bout):
        free = bout._replace(clinch=False)
        loses = [self.test(self.stats[n]["I"], free, free.but(n, prone=True)) for n in (0, 1)]
        first, second = (10 * stats["S"] for stats in self.stats)
        return self.test(first, self.test(second, bout, loses[1]), self.test(second, loses[0], bout))

    def turn(self, bout, who):
        if bout.over:
            return Die([bout])
        return (self.heave(bout) if bout.clinch else Die([bout])).map(lambda b: self.act(b, who), star=False)

    def act(self, bout, who):
        me, foe = bout.men[who], bout.men[1 - who]
        if me.spent or (bout.clinch and not me.prone):
            return bout
        bout = bout.but(who, spent=True)
        if me.prone:
            return bout.but(who, prone=False)
        counter = bout if foe.spent or foe.prone else self.hit(bout.but(1 - who, spent=True), 1 - who)
        defence = self.stats[1 - who]["WS"]
        passed = self.test(defence, bout, self.hit(bout, who))
        failed = self.test(defence, counter, self.heave(bout._replace(clinch=True)))
        return self.test(self.stats[who]["WS"] + 10 * me.winning + 20 * foe.prone, passed, failed)

    def one_round(self, bout):
        if bout.over:
            return bout
        speeds = [stats["I"] + 10 * man.winning for stats, man in zip(self.stats, bout.men, strict=True)]
        led_by = [
            self.turn(bout, n).map(lambda b, n=n: self.turn(b, 1 - n), star=False).map(self.rest, star=False)
            for n in (0, 1)
        ]
        level, (first, second) = led_by[speeds[1] > speeds[0]], (stats["I"] for stats in self.stats)
        return self.test(first, self.test(second, level, led_by[0]), self.test(second, led_by[1], level))

    def rest(self, bout):
        if bout.over:
            return Bout(tuple(Man(0, man.out) for man in bout.men))
        return bout._replace(men=tuple(m._replace(spent=False, winning=m.lead > 0, lead=0) for m in bout.men))


def test_wfrp():
    pair = (
        {"WS": 50, "S": 2, "T": 3, "W": 4, "I": 30, "WP": 40},
        {"WS": 40, "S": 3, "T": 2, "W": 3, "I": 35, "WP": 50},
    )
    start = Bout(tuple(Man(stats["W"]) for stats in pair))
    ends = Die([start]).map(HouseRules(*pair).one_round, star=False, repeat="inf")
    odds = duel_odds(duel(wfrp(**pair[0]), wfrp(**pair[1]), **SUDDEN_DEATH))
    for who in (0, 1):
        outs = ends.map(lambda bout, who=who: bout[0][who][1], star=False)
        assert odds.out(who) == approx({why: float(outs.probability(why)) for why in outs if why}, abs=1e-9)
        assert odds.wins[who] == approx(float(outs.probability("")), abs=1e-9)
