from pytest import approx

from riposta.analysis.duel import duel_odds
from tests.analysis.toy import fighter, toy_fight


def test_first_blood_is_a_geometric_series():
    odds = duel_odds(toy_fight(fighter(50, 1), fighter(50, 1)))
    assert (*odds.wins, odds.draw, odds.rounds) == approx((2 / 3, 1 / 3, 0, 4 / 3))


def test_two_who_cannot_hit_draw_for_ever():
    odds = duel_odds(toy_fight(fighter(0, 1), fighter(0, 1)))
    assert (odds.wins, odds.draw, odds.rounds) == ((0, 0), 1, None)
