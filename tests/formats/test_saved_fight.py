import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import riposta
from riposta.app.session import Session
from riposta.bridge import call
from riposta.cli import main
from riposta.core import roster
from riposta.core.chance import Seeded
from riposta.core.errors import RipostaError
from riposta.core.log import Log
from riposta.core.snapshot import snapshot
from riposta.formats.saved_fight import checkpoint, fight_in
from riposta.library import encounters, entries, load
from riposta.rulesets.czas_wasni import RULESET as CZAS_WASNI
from tests.bridge.seat import DUEL_DICE, Seat, attack, finished_duel, guards

SAMPLES = Path(__file__).parents[1] / "released/format-1/table"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def fight(*arguments, content=None):
        if content is not None:
            Path("saved.json").write_text(json.dumps(content))
        return main(["fight", *arguments]), *capsys.readouterr()

    return fight


@pytest.mark.parametrize("name", [entry.id for entry in entries(kind="encounter")])
def test_every_moment_of_a_fight_comes_back_from_its_file(name):
    log = Log(encounters.start(load(name)))
    log.play(Seeded(3), rounds=3)
    saved = fight_in(json.dumps(Session.start(log).saved))
    assert [checkpoint(saved, at)["snapshot"] for at in range(len(saved["entries"]))] == [
        snapshot(entry.fight) for entry in log.entries
    ]


@pytest.mark.parametrize("pair", [("guard", "orc"), ("duellist", "watchman")])
@pytest.mark.parametrize("lang", ["en", "pl"])
def test_the_command_retells_what_it_saved(run, pair, lang):
    first = json.loads(run(*pair, "--seed", "5", "--save", "saved.json", "--json", "--lang", lang)[1])
    assert json.loads(run("saved.json", "--json", "--lang", lang)[1]) == {**first, "seed": None}


def test_a_draw_that_is_not_in_the_log_is_saved_too(run):
    Path("wall.json").write_text(json.dumps({**load("guard"), "armour": [{"name": "Wall", "points": 100}]}))
    run("wall.json", "wall.json", "--save", "saved.json")
    assert json.loads(run("saved.json", "--json")[1])["reason"] == "stalemate"


def test_an_unfinished_fight_is_told_up_to_its_present_and_finished_only_with_dice(run):
    fight = {**finished_duel().fight, "at": 3}
    told = json.loads(run("saved.json", "--json", content=fight)[1])
    assert (told["reason"], [fighter["wounds"] for fighter in told["fighters"]]) == ("unfinished", [30, 8])
    dice = ",".join(str(face) for roll in DUEL_DICE[2:] for face in roll)
    run("saved.json", "--dice", dice, "--save", "saved.json")
    assert "Winner: Party (2 rounds)" in run("saved.json")[1]
    assert run("saved.json", "--set", "criticals=off")[0] == 1


def test_after_a_fix_to_a_rule_the_past_stands_and_play_goes_on_under_the_fix(monkeypatch):
    seat = Seat(guards()).play(attack(), *DUEL_DICE[:3])
    past, read = seat.texts(), CZAS_WASNI.creature
    unarmoured = staticmethod(lambda data, settings: read({**data, "armour": []}, settings))
    monkeypatch.setattr("riposta.rulesets.czas_wasni.CzasWasni.creature", unarmoured)
    # A new release remembers no creature that the old one read.
    monkeypatch.setattr(roster, "_creature", roster._creature.__wrapped__)
    assert (seat.texts(), seat.wounds) == (past, [30, 8])
    assert seat.play({"action": {"do": "end"}}, [90], [1, 1, 1, 1]).wounds == [30 - (4 + 4), 8]


@pytest.mark.parametrize("step", [{"is": "Forgotten"}, {"is": "Turn", "who": 0, "forgotten": 7}])
def test_a_state_that_cannot_be_resumed_is_said_so_and_undo_leads_out_of_it(run, step):
    seat = Seat(guards()).play(attack(), [80])
    seat.fight["entries"][-1]["snapshot"]["agenda"] = [step]
    assert (seat.view["question"]["type"], "snapshot.agenda[0]" in seat.view["halted"]) == ("halted", True)
    with pytest.raises(RipostaError, match="play cannot go on"):
        seat.play({"auto": True})
    status, _, error = run("saved.json", "--seed", "1", content=seat.fight)
    assert (status, error.startswith("saved.json: "), "snapshot.agenda[0]" in error) == (1, True, True)
    assert main(["validate", "saved.json"]) == 1
    assert seat.move("undo").play([80], [6, 6, 6, 6]).wounds == [30, 8]


def test_a_message_that_this_release_lacks_is_still_shown():
    seat = Seat(guards()).play(attack())
    seat.fight["entries"][-1]["events"].append(["cw.forgotten", "", {"n": 3}])
    assert seat.texts()[-1] == "cw.forgotten (n = 3)"


@pytest.mark.parametrize("stat", list(load("watchman")["stats"]))
def test_a_creature_that_lacks_a_stat_is_named_by_validate_and_never_gives_a_traceback(run, capsys, stat):
    riposta.Fight("watchman", "watchman").save("saved.json")
    fight = json.loads(Path("saved.json").read_bytes())
    for listed in fight["entries"][0]["roster"]["fighters"]:
        del listed["creature"]["stats"][stat]
    field = f"roster.fighters[0].creature.stats.{stat}"
    status, _, error = run("saved.json", "--seed", "1", content=fight)
    assert status == 0 or field in error
    # Only the stats that a fight tests are required.
    if riposta.validate(fight["entries"][0]["roster"]["fighters"][0]["creature"]):
        assert (main(["validate", "saved.json"]), field in "".join(capsys.readouterr())) == (1, True)
    else:
        assert status == 0


def test_a_change_to_the_roster_stores_only_what_changed():
    seat = Seat(guards()).play(
        {"gm": "edit", "who": 1, "name": "Cyril"}, {"gm": "settings", "settings": {"criticals": "off"}}
    )
    seat.play({"gm": "join", "fighters": [{"creature": "orc", "side": "Foes"}]})
    renamed, ruled, joined = (entry["roster_changes"] for entry in seat.fight["entries"][1:])
    assert (renamed, ruled) == ({"fighters": {"1": {"name": "Cyril"}}}, {"settings": {"criticals": "off"}})
    assert list(joined["fighters"]) == ["2"]
    seat.fight = fight_in(json.dumps(seat.fight))
    assert [fighter["name"] for fighter in seat.view["fighters"]] == ["Ada", "Cyril", "Orc"]
    assert [fighter["name"] for fighter in seat.move("undo").move("undo").move("undo").view["fighters"]] == [
        "Ada",
        "Bruno",
    ]


@pytest.mark.parametrize("path", ["hero.json", "gone/../hero.json", "notes.txt", "picture.png"])
def test_saving_replaces_no_file_but_a_saved_fight(run, path):
    files = {
        "hero.json": json.dumps(load("guard")).encode(),
        "notes.txt": b"The inn.",
        "picture.png": b"\x89PNG\0\1",
    }
    for name, content in files.items():
        Path(name).write_bytes(content)
    status, out, error = run("hero.json", "orc", "--save", path)
    assert (status, out, error.startswith(f"{path}: this file is not a saved fight")) == (1, "", True)
    assert {name: Path(name).read_bytes() for name in files} == files
    Path("saved.json").touch()
    assert [run("hero.json", "orc", "--save", "saved.json")[0] for _ in range(2)] == [0, 0]


def test_a_creature_that_todays_rules_refuse_still_leaves_the_story_and_the_result(run):
    fight = finished_duel().fight
    fight["entries"][0]["roster"]["fighters"][0]["creature"]["weapons"][0]["damage"] = "a lot"
    status, out, _ = run("saved.json", content=fight)
    assert (status, "Winner: Party" in out, "Ada, damage: 22" in out, " 0/30" in out) == (0, True, True, True)
    assert "weapons[0].damage" in run("saved.json", content={**fight, "at": 3})[1]
    assert run("saved.json", "--seed", "1")[0] == 1


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda fight: fight.update(format=2, entries="other"), "format: this is format 2"),
        (lambda fight: fight.update(at=99), "at: 99 is too much"),
        (lambda fight: fight.update(entries=[]), "entries: this list needs at least 1"),
        (lambda fight: fight["entries"].pop(0) and fight.pop("at"), "entries[0].roster: this is needed"),
        (
            lambda fight: fight["entries"][0]["snapshot"]["fighters"].pop("1"),
            "entries[0].snapshot.fighters: ",
        ),
        (
            lambda fight: fight["entries"][2]["events"][0][2].clear(),
            "entries[2].events: these events are damaged",
        ),
    ],
)
def test_a_damaged_file_is_named_with_its_field_and_cause(run, damage, complaint):
    fight = finished_duel().fight
    damage(fight)
    status, out, error = run("saved.json", content=fight)
    assert (status, out) == (1, "")
    assert error.startswith(f"saved.json: {complaint}")


def test_a_file_cut_short_says_so():
    with pytest.raises(RipostaError, match=r"saved.json: .*line 1"):
        fight_in(json.dumps(finished_duel().fight)[:-200], "saved.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    fight = finished_duel(name="Żółć").fight
    text = json.dumps(fight, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert fight_in(text.encode(encoding)) == fight


@settings(max_examples=150)
@given(st.data())
def test_no_damage_to_one_value_gets_past_as_an_internal_error(data):
    holder = fight = json.loads(
        (SAMPLES / data.draw(st.sampled_from(["czas-wasni.json", "wfrp1e.json"]))).read_bytes()
    )
    key = "entries"
    for _ in range(data.draw(st.integers(0, 7))):
        if isinstance(holder[key], dict | list) and holder[key]:
            holder = holder[key]
            key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(st.sampled_from([None, -1, 10**12, 0.5, "", "/x", [], {}, [[]], True]))
    reply = json.loads(call(json.dumps({"op": "table.read", "text": json.dumps(fight)})))
    if "result" in reply:
        request = {"op": "table.report", "veiled": data.draw(st.booleans()), **reply["result"]}
        reply = json.loads(call(json.dumps(request)))
    assert reply.get("code") != "core.error.internal"


def test_the_report_has_the_result_and_each_sum_and_keeps_names_as_text():
    report = finished_duel(name="<b>|*[x](y)").ask("table.report")
    assert report.startswith("# At the gate\n\nCzas Waśni, 2 rounds. **Winner: Party**\n")
    assert "| &lt;b&gt;\\|\\*\\[x\\](y) | Foes | 0/30 | dead |\n" in report
    assert "- Ada, damage: 22 · 4d6 \\[6, 6, 6, 6\\] + 8 (Strength bonus) − 10 (armour) *CW-25*\n" in report
    assert "<b>" not in report


def test_the_present_alone_is_a_whole_saved_fight():
    seat = Seat(guards()).play(attack(), *DUEL_DICE[:3])
    seat.fight = fight_in(json.dumps(seat.ask("table.show")["present"]))
    assert (seat.texts(), seat.wounds) == ([], [30, 8])
    assert seat.play(attack(), *DUEL_DICE[3:]).wounds == [30, 0]


@pytest.mark.parametrize(
    ("sample", "past", "wounds", "dice"),
    [
        ("czas-wasni.json", "Bruno loses 22 wounds", [30, 8], "10,90,3,3,2,2"),
        # Bruno is about to test Will Power at 33 to stay conscious.
        ("wfrp1e.json", "Ada gets +10 on the next test: lantern", [7, 1], "34"),
    ],
)
def test_a_file_of_format_1_opens_whole_and_goes_on_in_the_middle_of_a_blow(run, sample, past, wounds, dice):
    told = json.loads(run(str(SAMPLES / sample), "--json")[1])
    assert any(line["text"].startswith(past) for line in told["lines"])
    assert [fighter["wounds"] for fighter in told["fighters"]] == wounds
    assert json.loads(run(str(SAMPLES / sample), "--json", "--dice", dice)[1])["winner"] == "Party"
