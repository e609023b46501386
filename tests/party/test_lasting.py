"""What fights, rest and edits do to a party."""

import pytest

from riposta import load
from tests.bridge.seat import Seat, guards
from tests.party.parties import ADA, BRUNO, COACHMAN, DWARF, after, ask, fight_of, hurt, party, sides, states


def test_wounds_supplies_and_death_last_but_passing_conditions_do_not():
    heroes = party(ADA, {"creature": "guard"})
    seat = hurt(
        fight_of(heroes), wounds=11, exhaustion=4, ammunition=[7], prone=True, witnesses=["orc", "guard"]
    )
    heroes = after(heroes, hurt(seat, 1, wounds=0))
    lasting = {"wounds": 11, "exhaustion": 4, "ammunition": [7], "witnesses": ["guard"]}
    assert states(heroes) == [lasting, {"wounds": 0, "out": "dead"}]
    assert list(sides(fight_of(heroes))) == ["ada", "orc"]
    assert after(heroes, fight_of(heroes)) == heroes


def test_in_wfrp_fate_injuries_and_broken_gear_last():
    heroes = party(DWARF, COACHMAN, ruleset="wfrp1e")
    seat = hurt(
        fight_of(heroes), wounds=0, fate=1, conditions=["one-eyed", "routed"], shield=3, out="unconscious"
    )
    hurt(seat, 1, weapons=[{"ammunition": 1, "lost": "dropped"}, {"lost": "broken"}])
    heroes = after(heroes, seat)
    assert states(heroes) == [
        {"wounds": 0, "fate": 1, "conditions": ["one-eyed"], "shield": 3},
        {"weapons": [{"ammunition": 1}, {"lost": "broken"}]},
    ]
    told = [
        [text for one in body["tallies"] for text in one["told"]]
        for body in ask("show", party=heroes)["bodies"]
    ]
    assert told[1] == ["Blunderbuss 1/4", "Coach whip: broken"]
    assert {"an eye lost", "Fate points 1", "Shield 3/14"} <= set(told[0])
    assert states(ask("rest", party=heroes, amounts={"wounds": 4, "supplies": None})) == [
        {"wounds": 4, "fate": 1, "conditions": ["one-eyed"]},
        {},
    ]
    assert states(ask("rest", party=heroes, amounts={"wounds": None, "injuries": None}))[0] == {
        "fate": 1,
        "shield": 3,
    }


@pytest.mark.parametrize(
    ("happens", "horse", "next_time"),
    [
        ({"gm": "set", "who": 1, "state": {"wounds": 3}}, {"wounds": 3}, [40, 3]),
        ({"gm": "set", "who": 1, "state": {"wounds": 0}}, {"wounds": 0, "out": "dead"}, [40]),
        ({"gm": "set", "who": 0, "state": {"riding": ""}}, {}, [40, 45]),
        ({"gm": "edit", "who": 1, "side": "Foes"}, {"out": "left"}, [40]),
    ],
)
def test_a_rider_goes_on_whatever_became_of_the_horse(happens, horse, next_time):
    seat = fight_of(party(BRUNO)).play(happens)
    for heroes in (after(party(BRUNO), seat), seat.ask("party.of_fight", name="Ours")):
        assert (states(heroes, "mount"), fight_of(heroes).wounds[:-1]) == ([horse], next_time)


@pytest.mark.parametrize("state", [{}, {"riding": ""}, {"riding": "bruno-mount"}])
def test_a_horse_listed_beside_its_rider_as_the_first_release_carried_it_is_not_doubled(state):
    horse = fight_of(party(BRUNO)).fight["entries"][0]["roster"]["fighters"][1]["creature"]
    carried = party(
        {**BRUNO, "id": "bruno", "state": state},
        {"id": "bruno-mount", "creature": horse, "state": {"wounds": 8}},
    )
    assert fight_of(ask("whole", party=carried)).wounds[:-1] == [40, 8]


def test_a_fight_with_no_party_makes_one_of_its_players():
    seat = hurt(Seat(guards()), wounds=11, prone=True)
    [ada] = seat.ask("party.of_fight", name="Ours")["fighters"]
    assert (ada["name"], ada["state"], "tactic" in ada) == ("Ada", {"wounds": 11}, False)


def test_two_open_fights_add_up_and_neither_heals():
    heroes = party(ADA)
    first, second, idle = (fight_of(heroes) for _ in range(3))
    heroes = after(heroes, hurt(first, wounds=32 - 10, ammunition=[20 - 15]))
    assert after(heroes, idle) == heroes
    assert states(after(heroes, hurt(second, wounds=32 - 5, ammunition=[20 - 9]))) == [
        {"wounds": 17, "ammunition": [0]}
    ]
    assert states(after(heroes, hurt(second, wounds=2)))[0]["wounds"] == 1
    assert states(after(heroes, hurt(second, wounds=0)))[0]["out"] == "dead"


def test_injuries_of_two_fights_add_up():
    heroes = party({**DWARF, "state": {"conditions": ["shaken"]}}, ruleset="wfrp1e")
    first, second = fight_of(heroes), fight_of(heroes)
    heroes = after(heroes, hurt(first, conditions=["shaken", "limping"], fate=1))
    assert states(after(heroes, hurt(second, conditions=["one-eyed"], fate=1))) == [
        {"fate": 0, "conditions": ["limping", "one-eyed"]}
    ]


def test_a_prepared_fight_catches_up_and_counts_only_its_own_wounds():
    heroes = party(ADA, {"creature": "guard"}, {"creature": "knight"})
    prepared = fight_of(heroes)
    heroes = after(heroes, hurt(hurt(fight_of(heroes), wounds=20), 1, wounds=0))
    heroes = ask("correct", party=heroes, who="knight", key=["out"], value="left")
    behind = prepared.ask("party.catch_up", party=heroes)
    assert behind["untouched"]
    prepared.play(*behind["replies"])
    assert [(one["wounds"], one["out"]) for one in prepared.view["fighters"][:2]] == [(20, ""), (0, "dead")]
    assert prepared.view["fighters"][2]["out"] == "left"
    assert prepared.ask("party.catch_up", party=heroes) == {"replies": [], "untouched": True}
    assert states(after(heroes, hurt(prepared, wounds=20 - 6))) == [{"wounds": 14}, *states(heroes)[1:]]
    prepared.fight["at"] = 0
    assert after(heroes, prepared) == heroes


def test_a_state_follows_an_edited_creature_by_the_names_of_its_gear():
    was = load("adventurer")
    sling = {**was["weapons"][1], "name": "Sling", "ammunition": 5}
    edited = {**was, "wounds": 15, "weapons": [sling, *was["weapons"]], "items": []}
    member = {
        "creature": edited,
        "was": was,
        "state": {"wounds": 20, "ammunition": [7], "items": [1], "weapon": 2},
    }
    assert states(ask("show", party=party(member))["party"]) == [{"ammunition": [5, 7]}]


def test_renamed_gear_keeps_what_is_left_of_it_but_other_gear_starts_full():
    def after_edit(**bow):
        was = load("adventurer")
        weapons = [one | bow if "ammunition" in one else one for one in was["weapons"]]
        edited = {**was, "weapons": weapons, "items": [was["items"][0] | {"name": "Gran's brew"}]}
        member = {"creature": edited, "was": was, "state": {"ammunition": [7], "items": [1]}}
        return states(ask("show", party=party(member))["party"])

    assert after_edit(name="Old Faithful") == [{"ammunition": [7], "items": [1]}]
    assert after_edit(name="Sling", damage="1d6") == [{"items": [1]}]


@pytest.mark.parametrize(
    ("state", "then"),
    [
        ({}, {}),
        ({"wounds": 32 - 10, "ammunition": [20 - 3]}, {"wounds": 50 - 10, "ammunition": [30 - 3]}),
        ({"wounds": 0, "out": "dead"}, {"wounds": 0, "out": "dead"}),
    ],
)
def test_a_maximum_raised_between_fights_is_no_loss(state, then):
    def archer(wounds, arrows):
        [bow, _] = load("archer")["weapons"]
        return {**load("archer"), "wounds": wounds, "weapons": [{**bow, "ammunition": arrows}]}

    member = {"creature": archer(50, 30), "was": archer(32, 20), "state": state}
    [fighter] = ask("show", party=party(member))["party"]["fighters"]
    assert fighter.get("state", {}) == then


def test_a_creature_made_stronger_during_a_fight_loses_only_what_the_fight_took():
    seat = hurt(fight_of(party(ADA)), wounds=32 - 10)
    stronger = {"creature": {**load("adventurer"), "wounds": 50}, "name": "Ada"}
    assert states(after(party(stronger), seat)) == [{"wounds": 40}]


def test_what_the_game_master_rewrites_in_a_fight_stays():
    seat = fight_of(party(ADA)).play(
        {"gm": "edit", "who": 0, "name": "Adela", "creature": {**load("adventurer"), "wounds": 20}}
    )
    [body] = ask("show", party=after(party(ADA), seat))["bodies"]
    assert (body["id"], body["name"], body["wounds"], body["max_wounds"]) == ("ada", "Adela", 20, 20)


def test_rest_gives_the_chosen_what_is_granted_up_to_full_and_raises_nobody():
    tired = {"wounds": 20, "exhaustion": 9, "ammunition": [25], "items": [0]}
    heroes = party(
        {**ADA, "state": tired},
        {**BRUNO, "mount": {"wounds": 5}},
        {"creature": "guard", "state": {"wounds": 0}},
    )
    rested = ask("rest", party=heroes, amounts={"wounds": 15, "exhaustion": 4, "supplies": None})
    assert states(rested) == [{"exhaustion": 5, "ammunition": [25]}, {}, {"wounds": 0}]
    assert states(rested, "mount")[1] == {"wounds": 20}
    rested = ask("rest", party=heroes, amounts={"wounds": None}, who=["bruno-mount"])
    assert (states(rested)[0], states(rested, "mount")[1]) == (tired, {})


def test_the_game_master_can_bring_back_the_dead():
    heroes = party({**ADA, "state": {"wounds": 0, "out": "dead"}})
    assert states(ask("correct", party=heroes, who="ada", key=["out"], value="")) == [{"wounds": 1}]
