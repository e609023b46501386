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
        figure = next(f for f in block["sheet"]["protection"] if f["key"] == "head")
        return figure["value"], figure.get("changed")

    assert head({}, {"armour": "off"}) == (5, None)
    assert head({"armour": "off"}, {}) == (1, "the author has 5")


def test_only_the_figures_that_a_tables_rules_change_are_marked():
    """A jerkin covers only the body, and the author's leather stops 2."""
    request = {"op": "book.stat_blocks", "ruleset": "wfrp1e", "printed": {}}
    jerkin = perform(request | {"settings": {"leather_points": "0"}})["leather-jerkin"]
    assert [(f["key"], f["text"], f["changed"]) for f in jerkin["derived"]] == [
        ("body", "0", "the author has 2")
    ]
    assert [(f["key"], f["text"]) for f in jerkin["authors"]] == [("body", "2")]

    ogre = {"op": "library.check", "creature": riposta.load("ogre")}
    sheet = perform(ogre | {"settings": {"large_defence": "-25"}})["sheet"]
    figures = [f for part in ("stats", "derived", "attacks", "protection", "traits") for f in sheet[part]]
    assert [f["key"] for f in figures if "changed" in f] == ["defence", "hiding"]
    assert next(f["text"] for f in figures if f["key"] == "hiding") == "−25"
    assert "authors" not in perform(ogre | {"settings": {"flank_defence": "-10"}})["sheet"]
