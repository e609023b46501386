"""What the engine is measured against: code for one duel only, written to be as fast as Python allows.

The duel is two Czas Waśni guards: Dexterity 45, Strength 40, a 4d6 sword, armour 10, criticals on.
Whoever has the smaller wound penalty strikes first, and the first guard on a tie.
"""

from bisect import bisect
from collections import Counter
from itertools import accumulate, product
from operator import mul
from random import Random

MOST_DAMAGE = 44


def _tiers(wounds):
    """By wounds left, how many of the three penalties apply."""
    return [min(3, 4 * (wounds - left) // wounds) for left in range(wounds + 1)]


def _blows():
    """By the attacker's tier and the defender's, the chance of each number of wounds from one attack."""
    sums = Counter(map(sum, product(range(1, 7), repeat=4)))
    table = [[[0.0] * (MOST_DAMAGE + 1) for _ in range(4)] for _ in range(4)]
    for mine, theirs in product(range(4), repeat=2):
        odds, defence = table[mine][theirs], (45 - 10 * theirs) / 100
        odds[0] = defence
        for rolled, ways in sums.items():
            damage = max(0, rolled + (40 - 10 * mine) // 5 - 10)
            odds[damage] += (0.95 - defence) * ways / 1296
            odds[2 * damage] += 0.05 * ways / 1296
    return table


def float_dp(wounds):
    """The first guard's chance of winning, and the mean number of rounds.

    One pass over the pairs of wounds left finds how often each guard strikes there, first or second in the
    round. What arrives at a pair is four dot products over the pairs above it.
    """
    tiers, blows = _tiers(wounds), _blows()
    # By the attacker's tier and the defender's wounds: the chance of coming down to those from each above.
    falls = [
        [
            [
                row[tiers[above]][above - left]
                for above in range(left + 1, min(left + MOST_DAMAGE, wounds) + 1)
            ]
            for left in range(wounds + 1)
        ]
        for row in blows
    ]
    kills = [[sum(row[tiers[left]][left:]) for left in range(wounds + 1)] for row in blows]
    b_firsts, b_seconds = ([[] for _ in range(wounds + 1)] for _ in range(2))
    win, rounds, start = 0.0, 0.0, 1.0
    for a in range(wounds, 0, -1):
        tier_a, a_first, a_second = tiers[a], [], []
        for b in range(wounds, 0, -1):
            tier_b, b_first, b_second = tiers[b], b_firsts[b], b_seconds[b]
            by_a, by_b = falls[tier_a][b], falls[tier_b][a]
            miss_a, miss_b = blows[tier_a][tier_b][0], blows[tier_b][tier_a][0]
            b_due, a_due = sum(map(mul, by_a, a_first)), sum(map(mul, by_b, b_first))
            start += sum(map(mul, by_a, a_second)) + sum(map(mul, by_b, b_second))
            opens = (start + a_due * miss_a + b_due * miss_b) / (1 - miss_a * miss_b)
            if tier_a <= tier_b:
                a_opens, b_opens, b_due = opens, 0.0, b_due + opens * miss_a
            else:
                a_opens, b_opens, a_due = 0.0, opens, a_due + opens * miss_b
            a_first.insert(0, a_opens)
            a_second.insert(0, a_due)
            b_first.insert(0, b_opens)
            b_second.insert(0, b_due)
            win += (a_opens + a_due) * kills[tier_a][b]
            rounds += opens
            start = 0.0
    return win, rounds


def duel_loop(fights, wounds=30, seed=1):
    """The first guard's share of wins, the attacks made, and how often each length and each end came up.

    An attack is one random number, looked up in a table that holds the Defence and the damage together.
    """
    random, tiers = Random(seed).random, _tiers(wounds)
    bounds = [[list(accumulate(odds))[:-1] for odds in row] for row in _blows()]
    table = [[bounds[mine][theirs] for theirs in tiers] for mine in tiers]
    lengths, a_left, b_left, cut_short = [0] * 1000, [0] * (wounds + 1), [0] * (wounds + 1), 0
    for _ in range(fights):
        a = b = wounds
        rounds = 1
        while True:
            if tiers[a] <= tiers[b]:
                b -= bisect(table[a][b], random())
                if b <= 0:
                    a_left[a] += 1
                    cut_short += 1
                    break
                a -= bisect(table[b][a], random())
                if a <= 0:
                    b_left[b] += 1
                    break
            else:
                a -= bisect(table[b][a], random())
                if a <= 0:
                    b_left[b] += 1
                    cut_short += 1
                    break
                b -= bisect(table[a][b], random())
                if b <= 0:
                    a_left[a] += 1
                    break
            rounds += 1
        lengths[rounds] += 1
    attacks = 2 * sum(map(mul, lengths, range(1000))) - cut_short
    return sum(a_left) / fights, attacks, lengths, a_left, b_left


def icepool_duel(wounds, depth):
    """The first guard's chance of winning within `depth` rounds, as a user of icepool would write it."""
    from functools import cache

    from icepool import Die, d6, d100

    tiers = _tiers(wounds)

    @cache
    def blow(mine, theirs):
        damage = (4 @ d6 + (40 - 10 * mine) // 5 - 10).clip(0)
        defence = d100.map(lambda roll: 0 if roll <= 45 - 10 * theirs else 2 if roll >= 96 else 1)
        return (defence * damage).simplify()

    @cache
    def struck(attacker, defender):
        return (defender - blow(tiers[attacker], tiers[defender])).clip(0) if attacker else Die([defender])

    @cache
    def one_round(a, b):
        if not (a and b):
            return a, b
        if tiers[a] <= tiers[b]:
            return struck(a, b).map(lambda left: struck(left, a).map(lambda mine: (mine, left)))
        return struck(b, a).map(lambda left: struck(left, b).map(lambda theirs: (left, theirs)))

    ends = Die([(wounds, wounds)]).map(one_round, star=True, repeat=depth)
    return float(ends.marginals[1].probability(0))


def first_wins(baseline, size):
    return baseline(size)[0]
