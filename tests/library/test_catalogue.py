"""The library as lists: their figures are the rules', and their ids are the same in both languages."""

from functools import cache

import pytest

from riposta import library
from riposta.bridge import perform


def catalogue(**request):
    return perform({"op": "library.catalogue", **request})["lists"]


def by_id(lists):
    return {entry["id"]: entry for one in lists for entry in one["entries"]}


@cache
def printed(lang):
    return catalogue(lang=lang)


@pytest.mark.parametrize(
    ("entry", "key", "text", "number"),
    [
        ("man-at-arms", "WS", "46", 46),
        ("man-at-arms", "damage", "1d6+4", 3.5 + 4),
        ("barrow-chieftain", "damage", "1d6+6", 3.5 + 4 + 2),
        ("watchman", "armour", "2", 2),
        ("warhorse", "move", "12 m", 12),
        ("giant-rat", "size", "Very small", 1),
        ("halberd", "hit", "−10", -10),
        ("light-crossbow", "range", "32/64/300", 32),
        ("knife", "damage", "2d6", 7),
    ],
)
def test_a_cell_has_its_words_and_the_number_that_it_sorts_by(entry, key, text, number):
    cell = by_id(printed("en"))[entry]["cells"][key]
    assert (cell["text"].lower(), cell["number"]) == (text.lower(), number)


def test_every_entry_is_listed_and_every_cell_has_a_column_of_its_type():
    assert by_id(printed("en")).keys() == {entry.id for entry in library.entries()}
    for one in printed("en"):
        types = {column["key"]: column["type"] for column in one["columns"]}
        assert one["listed"] and set(one["listed"]) <= types.keys()
        for entry in one["entries"]:
            for key, cell in entry["cells"].items():
                assert types[key] == ("choice" if "choices" in cell else "number"), (entry["id"], key)


def test_what_an_address_holds_has_no_language():
    def ids(lang):
        return {
            name: (
                entry["keywords"],
                list(entry["tags"]),
                {
                    key: (cell.get("number"), list(cell.get("choices", ())))
                    for key, cell in entry["cells"].items()
                },
            )
            for name, entry in by_id(printed(lang)).items()
        }

    assert ids("pl") == ids("en")
    assert by_id(printed("pl"))["envoy"]["cells"]["languages"]["choices"]["elvish"] == "elfi"


def test_figures_follow_the_settings():
    entries = by_id(catalogue(ruleset="wfrp1e", settings={"wfrp1e": {"armour": "off"}}))
    armour = entries["watchman"]["cells"]["armour"]
    assert armour == {"text": "0/1", "number": 0, "changed": "the author has 2"}
    assert entries["helmet"]["cells"]["points"]["number"] == 1


def test_only_the_figures_that_a_table_has_changed_are_marked():
    ours = {"wfrp1e": {"melee_weapons": [{"type": "sword", "damage": 2}]}}
    entries = by_id(catalogue(lang="pl", settings=ours))

    def marks(name):
        return {key: cell["changed"] for key, cell in entries[name]["cells"].items() if "changed" in cell}

    # The watchman has a sword and Strength 3.
    assert marks("watchman") == {"damage": "u autora 1k6+3"}
    assert marks("grey-wolf") == marks("guard") == {}


def test_the_readers_own_join_their_lists_and_a_bad_one_says_why():
    head = {"format": 1, "ruleset": "wfrp1e"}
    own = {
        "own.1": library.load("bog-zombie", "pl") | {"name": "Wujek"},
        "own.2": head | {"kind": "weapon", "name": "Pike", "type": "spear", "damage": 1},
        "own.3": head | {"kind": "creature", "name": "Half-made"},
        "own.4": library.load("ogre"),
    }
    entries = by_id(catalogue(ruleset="wfrp1e", own=own))
    assert list(entries["own.1"]["tags"]) == ["undead"]
    assert [entries["own.2"]["cells"][key]["number"] for key in ("damage", "initiative")] == [1, 10]
    assert entries["own.3"]["cells"] == {} and "stats" in entries["own.3"]["problems"][0]
    assert "own.4" not in entries
