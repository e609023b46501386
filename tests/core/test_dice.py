from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riposta.core.dice import Dice, sum_odds
from riposta.core.errors import RipostaError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4k6", (4, 6, 0)),
        ("4d6", (4, 6, 0)),
        ("4K6+2", (4, 6, 2)),
        ("k100", (1, 100, 0)),
        ("d%", (1, 100, 0)),
        ("2k10 - 1", (2, 10, -1)),
        (" 2 D 10 − 1 ", (2, 10, -1)),
        ("100k100+1000", (100, 100, 1000)),
    ],
)
def test_dice_are_read_as_people_write_them(text, expected):
    assert Dice.parse(text) == expected


@pytest.mark.parametrize(
    "text", ["", "4", "k", "4k", "0k6", "4k0", "4k1", "101k6", "4k101", "k6+1001", "4k6+", "4k6 2", "٤k6"]
)
def test_what_is_not_dice_is_refused_and_quoted(text):
    with pytest.raises(RipostaError) as caught:
        Dice.parse(text)
    assert text in str(caught.value)


def test_polish_writes_a_k():
    assert (Dice(4, 6, 2).text("en"), Dice(2, 10, -1).text("pl")) == ("4d6+2", "2k10-1")


@given(st.integers(1, 100), st.integers(2, 100), st.integers(-1000, 1000), st.sampled_from(["en", "pl"]))
def test_written_dice_read_back(number, sides, bonus, lang):
    dice = Dice(number, sides, bonus)
    assert Dice.parse(dice.text(lang)) == dice


@given(st.lists(st.integers(2, 8), max_size=4))
def test_the_spread_of_a_sum_is_that_of_every_throw(sides):
    throws = [sum(faces) for faces in product(*[range(1, die + 1) for die in sides])]
    counted = {total: count / len(throws) for total, count in Counter(throws).items()}
    assert dict(sum_odds(tuple(sides))) == pytest.approx(counted)
