"""Every entry can be played, and the creatures are as strong as their descriptions say."""

from itertools import pairwise

import pytest

import riposta
from riposta import library
from riposta.bridge import perform
from tests.thorough import sized


def duels(game):
    """Paired off, every creature both weighs a foe and is weighed by one.

    Those of WFRP with one Attack meet each other, since only such duels are weighed finely.
    """
    names = [entry.id for entry in library.entries(game, "creature")]
    names.sort(key=lambda name: library.load(name).get("stats", {}).get("A", 0))
    for pair in zip(names[::2], [*names, names[0]][1::2], strict=True):
        fighters = [{"creature": name, "tactic": "sensible"} for name in pair]
        yield {"format": 1, "ruleset": game, "name": " v ".join(pair), "fighters": fighters}


@pytest.mark.parametrize("game", ["czas-wasni", "wfrp1e"])
def test_every_creature_and_encounter_is_fought_to_a_win(game):
    for encounter in [*duels(game), *[library.load(e.id) for e in library.entries(game, "encounter")]]:
        assert riposta.simulate(encounter, fights=sized(1, 3), seed=1).draw == 0, encounter["name"]


@pytest.mark.parametrize(
    "ladder",
    [
        ["giant-rat", "peasant", "bandit", "guard", "knight", "giant", "dragon"],
        ["townsman", "watchman", "man-at-arms", "templar"],
        ["grey-wolf", "bear", "wyvern"],
        ["ossuary-skeleton", "man-at-arms", "barrow-chieftain", "manor-vampire"],
        ["goatling", "watchman", "ram-headed-raider", "tusked-warleader"],
        ["drain-skulker", "warren-spearman", "rafter-cutthroat", "warren-tyrant"],
    ],
)
def test_each_usually_beats_the_one_before(ladder):
    for weaker, stronger in pairwise(ladder):
        assert riposta.simulate(weaker, stronger, fights=200, seed=1).wins[1] > 0.5, stronger


def test_stat_blocks_follow_the_settings():
    def head(settings, printed):
        request = {"op": "book.stat_blocks", "ruleset": "wfrp1e", "settings": settings, "printed": printed}
        block = perform(request)["halberdier"]
        return next(f["value"] for f in block["sheet"]["protection"] if f["key"] == "head"), block[
            "is_authors"
        ]

    assert (head({}, {"armour": "off"}), head({"armour": "off"}, {})) == ((5, True), (1, False))
