"""Examples as the build and the browser run them. A guard has Dexterity 45 and 30 wounds, and deals 4d6+8."""

import pytest
import yaml

from riposta import Fight, library
from riposta.bridge import perform
from riposta.core.errors import RipostaError
from riposta.locales import translate
from riposta.publish.examples import prepared, printed
from riposta.resources import resource
from tests.guard_duel import guard_duel

BLOW = {"id": "blow", "by": "guard", "do": "attack", "target": "thief"}
REPLY = {"by": "thief", "do": "attack", "target": "guard"}
THIEF = {"name": {"en": "Thief", "pl": "Złodziej"}, "stats": {"dexterity": 60}, "armour": []}
FIGHTERS = [{"id": "guard", "creature": "guard"}, {"id": "thief", "creature": "guard", "with": THIEF}]


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setenv("RIPOSTA_CACHE", str(tmp_path / "cache"))

    def make(lang="en", rules=None, **keys):
        example = {"name": "Test", "fighters": FIGHTERS, "script": [BLOW], **keys}
        file = tmp_path / "test.yml"
        file.write_text(yaml.safe_dump({k: v for k, v in example.items() if v is not None}), "utf-8")
        return printed(file, "czas-wasni", lang, rules and {"czas-wasni": rules})

    return make


def ask(operation, data, **request):
    return perform({"op": f"example.{operation}", "example": data["example"], **request})


def rolls(run):
    return [line["roll"] for line in run["lines"] if "roll" in line]


def turns(run):
    return [line["text"] for line in run["lines"] if line["kind"] == "turn"]


def harm(odds):
    return 1 - dict(odds["fighters"][0]["lost"])[0]


def test_fixed_dice_give_the_sum_worked_by_hand(build):
    run = build(dice=[61, 1, 2, 3, 4])["result"]["run"]
    defence, damage = rolls(run)
    assert (defence["target"], defence["passed"], damage["total"]) == (60, False, 10 + 8)
    assert [fighter["wounds"] for fighter in run["fighters"]] == [30, 12]
    assert [line["wounds"] for line in run["lines"] if "wounds" in line] == [[30, 12]]


def test_odds_follow_the_readers_value(build):
    data = build(inputs=["thief.stats.dexterity"])
    assert harm(data["odds"][0]) == pytest.approx(0.40)
    assert harm(ask("odds", data, values={"thief.stats.dexterity": 25})[0]) == pytest.approx(0.75)


def test_the_line_of_harm_is_about_the_target_though_a_counter_hurts_the_attacker_more(tmp_path, monkeypatch):
    monkeypatch.setenv("RIPOSTA_CACHE", str(tmp_path))
    odds = printed(resource("site") / "wfrp1e/examples/armour.yml", "wfrp1e", "en")["odds"][0]
    assert max(odds["fighters"], key=lambda one: one["mean_lost"])["name"] == "Ruffian"
    assert odds["line"][0].startswith("Man-at-arms: ")


def test_the_line_of_odds_begins_with_the_results_that_answer_the_question(build):
    """Against Dexterity 60 a hit is the less likely result, and death in one blow the least."""
    assert build(odds="hit")["odds"][0]["line"][:2] == ["Thief is hit\u00a040%", "Thief defends\u00a060%"]
    fate, wounds = build(odds="dead harm")["odds"][0]["line"]
    assert fate.startswith("Thief: dead") and wounds.startswith("avg. wounds")


def test_odds_span_turns_and_leave_out_the_scene(build):
    scene = {"gm": "set", "who": "thief", "state": {"wounds": 29}}
    odds = build(script=[scene, BLOW, BLOW], settings={"criticals": False})["odds"][0]
    assert harm(odds) == pytest.approx(1 - 0.6**2)


def test_the_build_finds_dice_that_show_what_is_promised_in_both_languages(build):
    english, polish = (build(lang, shows=["CW-34"])["result"]["run"] for lang in ("en", "pl"))
    assert rolls(english)[0]["critical"]
    assert rolls(english)[0]["faces"] == rolls(polish)[0]["faces"]
    assert polish["fighters"][1]["name"] == "Złodziej"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ([{"play": "turn"}], []),
        ([{"play": "round"}], ["Thief", "Guard"]),
        ([{"play": "turn", "times": 3}], ["Thief", "Guard", "Thief"]),
        ([BLOW, {"play": "round"}], []),
        ([REPLY, {"play": "round"}], ["Thief", "Guard"]),
        ([BLOW, REPLY], ["Guard", "Thief"]),
        ([{"skip": "round"}, {"play": "round"}], ["Thief", "Guard"]),
    ],
)
def test_steps_play_the_turns_that_they_name(build, script, expected):
    """The thief is quicker, and every blow is defended. A lone turn has no heading."""
    run = build(script=script, dice=[20] * 9, odds=False)["result"]["run"]
    assert turns(run) == expected
    assert len(rolls(run)) == max(len(expected), 1)


def test_an_empty_script_shows_only_initiative(build):
    assert [line["rule"] for line in build(script=[])["result"]["run"]["lines"]] == ["CW-2"]


def test_a_refusal_is_shown_with_its_rule_and_otherwise_takes_its_place(build):
    lying = [{**FIGHTERS[0], "state": {"prone": True}}, FIGHTERS[1]]
    lines = build(fighters=lying, script=[{**BLOW, "refused": True}])["result"]["run"]["lines"]
    assert [(line["kind"], line["rule"]) for line in lines] == [("refusal", "CW-24")]
    lines = build(fighters=lying, script=[{**BLOW, "otherwise": {"do": "end"}}])["result"]["run"]["lines"]
    assert "refusal" not in [line["kind"] for line in lines]


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"shows": ["CW-28"], "seed": 1}, "does not show CW-28"),
        ({"script": [{**BLOW, "refused": True}], "seed": 1}, "is legal"),
        ({"script": [{**BLOW, "do": "juggle"}]}, "is refused"),
        ({"script": [{"play": "hour"}]}, "is not a step"),
        ({"inputs": ["nobody.wounds"]}, "nobody.wounds"),
        ({"inputs": ["thief.stats.luck"]}, "stats.luck"),
        ({"inputs": ["thief.weapons"]}, "needs `options`"),
        ({"inputs": ["blow.spin"], "seed": 1}, "blow.spin"),
        ({"name": {"en": "Only English"}}, "must have just en and pl"),
        ({"titel": "Test"}, "titel"),
        ({"fighters": [FIGHTERS[0], {**FIGHTERS[1], "with": {"wounds": -1}}]}, "wounds"),
    ],
)
def test_a_wrong_or_stale_example_fails_the_build(build, keys, complaint):
    with pytest.raises((ValueError, RipostaError), match=complaint):
        build(**keys)


def test_inputs_take_labels_and_limits_from_the_schema_and_the_action(build):
    paths = ["thief.stats.dexterity", "guard.weapons.0.damage", "thief.state.wounds", "blow.raises"]
    dexterity, damage, wounds, raises = build("pl", inputs=paths)["result"]["inputs"]
    assert (dexterity["label"], dexterity["value"], dexterity["high"]) == ("Złodziej: Zręczność", 60, 95)
    assert (damage["value"], wounds["high"], raises["type"], raises["value"]) == ("4k6", 30, "number", 0)


def test_an_example_that_holds_no_option_starts_with_the_first(build):
    options = [{"label": str(points), "value": [{"name": "Hide", "points": points}]} for points in (3, 5)]
    data = build(inputs=[{"path": "thief.armour", "options": options}], dice=[61, 1, 2, 3, 4])
    assert rolls(data["result"]["run"])[1]["total"] == 18 - 3
    assert rolls(ask("run", data, values={"thief.armour": options[1]["value"]})["run"])[1]["total"] == 18 - 5


def test_another_creature_brings_its_own_values_and_is_what_downloads(build):
    data = build(inputs=["thief.stats.dexterity"])
    mine = library.load("guard") | {"name": "Żółć", "wounds": 7}
    result = ask("run", data, creatures={"thief": mine})
    assert (result["inputs"][0]["value"], result["run"]["start"][1]["wounds"]) == (45, 7)
    saved = ask(
        "creature", data, creatures={"thief": mine}, values={"thief.stats.dexterity": 5}, fighter="thief"
    )
    assert saved == mine | {"stats": mine["stats"] | {"dexterity": 5}}


def test_another_creature_keeps_only_the_state_that_fits_it(build):
    hurt = {"id": "thief", "creature": "orc", "state": {"wounds": 5, "weapon": 2, "prone": True}}
    run = ask("run", build(fighters=[FIGHTERS[0], hurt]), creatures={"thief": library.load("guard")})["run"]
    assert run["start"][1]["wounds"] == 30
    assert [condition["rule"] for condition in run["start"][1]["conditions"]] == ["CW-24"]


def test_site_settings_apply_unless_the_example_has_its_own(build):
    site = {"criticals": "off", "dropped_long_ago": "on"}
    assert not rolls(ask("run", build(dice=[100]), settings=site)["run"])[0]["critical"]
    own = build(dice=[100], settings={"criticals": True})
    assert rolls(ask("run", own, settings=site)["run"])[0]["critical"]


def test_the_compared_run_has_the_same_dice_and_its_own_settings(build):
    result = build(dice=[100, 1, 1, 1, 1], compare={"settings": {"criticals": False}})["result"]
    assert [result[run]["fighters"][1]["wounds"] for run in ("run", "compare")] == [30 - 24, 30 - 12]


def test_a_whole_fight_is_the_one_that_its_seed_gives_anywhere(build):
    fighters = [{"id": "a", "creature": "guard"}, {"id": "b", "creature": "guard"}]
    data = build(fighters=fighters, script=None, seed=7)
    encounter = {"format": 1, "ruleset": "czas-wasni", "name": "Test", "fighters": fighters}
    fight = Fight(encounter, seed=7)
    fight.play()
    assert rolls(data["result"]["run"])
    assert data["odds"][0]["wins"][0] == pytest.approx(guard_duel().wins, abs=1e-6)
    shown = perform({"op": "table.show", **ask("handover", data)})
    assert [line for entry in shown["lines"] for line in entry] == fight.lines


def test_the_table_can_go_on_from_every_round_of_a_story(build):
    data = build(script=None, story=True, dice=[20] * 4)
    handed, rounds = ask("handover", data), data["result"]["run"]["rounds"]
    assert len(rounds) > 2
    for number, begun in enumerate(rounds, 1):
        fight = perform({"op": "table.adopt", **handed, "at": begun["at"]})
        view = perform({"op": "table.show", "fight": fight})["view"]
        assert (view["round"], view["question"]["topic"]) == (number, "turn")


def test_choices_stand_in_for_the_tactics_only_with_the_printed_dice(build):
    data = build(
        script=None, seed=1, choices=[{"by": who, "do": "full-defence"} for who in ("thief", "guard")]
    )
    runs = (data["result"]["run"], ask("run", data, seed=1)["run"])
    assert [sum("into Full Defence" in line["text"] for line in run["lines"]) for run in runs] == [2, 0]


def gist(run):
    return [run["lines"][n] for n in run["gist"]]


def test_a_closed_example_leads_with_the_roll_it_names_or_else_with_why_there_was_none(build):
    data = build(dice=[61, 1, 2, 3, 4], lead="damage")
    assert rolls({"lines": gist(data["result"]["run"])}) == rolls(data["result"]["run"])[1:]
    defended = ask("run", data, values={"thief.stats.dexterity": 95})["run"]
    assert [roll["passed"] for roll in rolls({"lines": gist(defended)})] == [True]
    assert "Thief is hit\u00a040%" in data["odds"][0]["line"]


def test_a_tables_own_book_prints_its_figures(build):
    data = build(script=[{**BLOW, "side": "flank"}], dice=[45, 1, 1, 1, 1], rules={"flank_defence": "-10"})
    assert (rolls(data["result"]["run"])[0]["target"], data["settings"]) == (50, {"flank_defence": "-10"})
    assert harm(data["odds"][0]) == pytest.approx(0.5)


def test_kept_dice_stay_when_the_rest_are_rolled_again(build):
    data = build(dice=[61, 1, 2, 3, 4], keep=1)
    again = [rolls(ask("run", data, seed=seed)["run"]) for seed in range(5)]
    assert {tuple(defence["faces"]) for defence, _ in again} == {(61,)}
    assert len({damage["total"] for _, damage in again}) > 1


def wfrp_example(name, lang="en"):
    return {
        "example": prepared(
            resource("site").joinpath(f"wfrp1e/examples/{name}.yml").read_text("utf-8"), "wfrp1e", lang
        )
    }


def test_a_step_gives_way_to_a_switch_and_says_which():
    run = ask("run", wfrp_example("trick"), settings={"skills": "off", "parting_blow": "20"})["run"]
    without, why = (line["text"] for line in gist(run) if line["kind"] == "aside")
    assert "Bravo does not have that choice" in without
    assert why == f"It goes this way because of your rules: {translate('wfrp.setting.skills')}."
    assert rolls(run)[0]["target"] == 50


def test_a_number_in_a_state_keeps_within_what_the_fighter_has():
    result = ask("run", wfrp_example("counter"), values={"watchman.state.attacks": 20})
    (attacks,) = (field for field in result["inputs"] if field["name"] == "watchman.state.attacks")
    assert (attacks["value"], attacks["high"]) == (1, 1)


def test_a_story_rolled_again_is_left_to_the_tactics():
    """The printed choices would have the duellist stand idle whenever he is first."""
    story = wfrp_example("story-duel")
    free = {"example": story["example"] | {"choices": []}}
    assert all(ask("run", story, seed=seed) == ask("run", free, seed=seed) for seed in range(3))
    assert ask("run", story, settings={"initiative": "off"}) == ask(
        "run", free, settings={"initiative": "off"}
    )
