"""A hidden fighter's stats, dice, menu and spells reach neither the Table's players nor Foundry's."""

import json
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from riposta.formats.tabletops.foundry import export
from riposta.library import load
from tests.bridge.foundry.table import Table, token
from tests.bridge.seat import Seat
from tests.thorough import sized

HIDDEN = 1
# The players have none of these numbers, roll none of them, and have no dice with 7 sides.
SPELL = {"name": "Nightfall", "cost": 113, "casting_time": 2, "damage": "2d7", "range": 30}
MAGE, WATCHMAN = load("guard"), load("watchman")
MONSTERS = {
    "guard": {
        **MAGE,
        "name": "Lurker",
        "wounds": 987,
        "stats": {**MAGE["stats"], "dexterity": 93},
        "weapons": [{**MAGE["weapons"][0], "damage": "1d7"}],
        "spell_points": 731,
        "spells": [SPELL],
    },
    "watchman": {**WATCHMAN, "name": "Lurker", "stats": {**WATCHMAN["stats"], "W": 177, "WS": 93, "I": 97}},
}
SECRETS = re.compile(r"Nightfall|(?<![.\d])(9[0-8]\d|731|618|505|113|93|97|1[4-7]\d)\b|\d[dk]7\b")
each_game = pytest.mark.parametrize("game", MONSTERS)
# Shrinking a whole fight takes minutes.
FIGHTS = settings(max_examples=sized(4, 10), deadline=None, phases=[Phase.generate])


def leaks(shown):
    """Anything of the hidden fighter's in what a door gives to players."""
    found = [
        match[0]
        for match in SECRETS.finditer(re.sub(r'"facing": \d+', "", json.dumps(shown, ensure_ascii=False)))
    ]
    for part in objects_in(shown):
        if part.get("who") == HIDDEN:
            found += [
                key for key in ("roll", "faces", "sides", "offers", "wounds", "figures") if part.get(key)
            ]
            is_roll = part.get("key") == "core.roll"
            found += [part["text"]] if is_roll and re.search(r"\d", part["text"]) else []
    return found


def objects_in(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(inner)


def any_reply(data, question):
    if question["type"] == "roll":
        return {
            "dice": [
                data.draw(st.sampled_from([*range(1, min(sides, 90)), sides])) for sides in question["sides"]
            ]
        }
    # These bring in a person's own words and numbers, or end the fight too soon.
    dull = ("improvise", "surrender", "flee", "social")
    legal = [o["action"] for o in question["offers"] if not o["refusal"] and o["action"]["do"] not in dull]
    return data.draw(st.sampled_from([{"auto": True}, *[{"action": action} for action in legal]]))


def table_fight(game):
    fighters = [
        {"creature": game, "name": "Ada", "side": "Party", "person": True},
        {"creature": MONSTERS[game], "side": "Foes", "person": True},
    ]
    return Seat(fighters, ruleset=MONSTERS[game]["ruleset"])


def at_the_table(seat, **request):
    shown = seat.ask("table.show", **request)
    return [shown["view"], shown["lines"], shown["wounds_before"], seat.ask("table.report", **request)]


@each_game
@FIGHTS
@given(lang=st.sampled_from(["en", "pl"]), data=st.data())
def test_nothing_reaches_the_tables_players(game, lang, data):
    seat = table_fight(game)
    for _ in range(25):
        assert leaks([at_the_table(seat, veiled=True, lang=lang), seat.ask("table.glimpse", lang=lang)]) == []
        if (question := seat.view["question"])["type"] == "end":
            break
        seat.play(any_reply(data, question))


def foundry_combat(game):
    lurker = {**token("Lurker", game, 6, facing=270), "actor": export(MONSTERS[game])}
    ada, bruno = token("Ada", game, 5, facing=90, disposition=1), token("Bruno", game, 5, y=6)
    return Table(ada, lurker, bruno, hidden=["Lurker"])


@each_game
@FIGHTS
@given(data=st.data())
def test_nothing_reaches_foundrys_players_not_even_the_name(game, data):
    combat = foundry_combat(game)
    for _ in range(25):
        players, awaits = combat.moment["players"], combat.moment["awaits"]
        assert (leaks(players), "Lurker" in json.dumps(players)) == ([], False)
        assert [
            line for told in players.values() for line in told["lines"] if line.get("who") == HIDDEN
        ] == []
        if awaits["type"] == "nothing":
            break
        combat.reply(**any_reply(data, combat.moment["told"]["en"]["question"] or awaits))


@each_game
def test_the_game_master_is_shown_what_the_check_looks_for(game):
    seat = table_fight(game)
    while seat.view["question"]["type"] != "choice":
        seat.play([1])
    assert {"offers", "wounds", "93"} <= {*leaks(at_the_table(seat))}
    assert {"wounds", "93"} <= {*leaks(foundry_combat(game).moment["told"])}


def test_a_hidden_spell_is_cast_without_its_name_and_the_players_wait_for_its_dice():
    seat = table_fight("guard")
    seat.play({"action": {"do": "cast", "spell": 1, "target": 0}}, {"action": {"do": "end"}})
    assert "Nightfall" in leaks(at_the_table(seat))
    assert leaks(at_the_table(seat, veiled=True)) == []
    assert any(text.startswith("Lurker begins ?") for text in seat.texts(veiled=True))


def test_players_are_not_asked_for_a_hidden_fighters_dice():
    seat = table_fight("guard").play({"action": {"do": "attack", "target": 0}}, [99])
    assert seat.view["question"]["text"] == "Lurker, damage: roll 1d7"
    waiting = {"type": "hidden", "text": "Lurker: the game master’s move."}
    assert seat.ask("table.show", veiled=True)["view"]["question"] == waiting


def test_the_owner_of_a_hidden_token_gets_its_menu_and_cards_of_others_keep_their_numbers():
    combat = foundry_combat("guard")
    assert (
        combat.moment["players"]["en"]["question"]["type"],
        combat.moment["owner"]["en"]["question"]["who"],
    ) == ("hidden", HIDDEN)
    combat.reply(**{"pass": True})
    combat.reply(action={"do": "attack", "target": "Bruno"})
    while combat.moment["awaits"]["type"] == "choice":
        combat.reply(auto=True)
    while combat.moment["awaits"]["sides"] == [100]:
        combat.reply(dice=[80])
    combat.reply(dice=[6, 6, 6, 6])
    texts = [line["text"] for line in combat.moment["players"]["en"]["lines"]]
    assert texts[:2] == [f"Ada, damage: {24 + 8 - 10}", "Bruno loses 22 wounds (8 of 30 left)."]
