import json
from pathlib import Path

import pytest

from riposta import load
from riposta.app.sources import encounter_from
from riposta.bridge import perform
from riposta.cli import main
from tests.formats.samples import GUARD, GUARDS, TEXT
from tests.formats.test_gear import PROFILE
from tests.formats.test_universal_vtt import two_rooms


@pytest.fixture
def riposta(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that has good.json and bad.json, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    Path("good.json").write_text(TEXT, "utf-8")
    Path("bad.json").write_text(TEXT.replace("45", "450"), "utf-8")

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_validate_tells_of_every_file(riposta):
    assert riposta("validate good.json") == (0, "good.json: valid: Strażnik (creature, czas-wasni)\n", "")
    status, out, errors = riposta("validate bad.json none.json good.json --lang pl")
    assert (status, out) == (1, "good.json: w porządku: Strażnik (istota, czas-wasni)\n")
    assert errors.splitlines() == [
        "bad.json: stats.dexterity: 450 to za dużo; maksimum to 95",
        "none.json: nie ma takiego pliku",
    ]


def test_validate_as_json(riposta):
    status, out, _ = riposta("validate good.json bad.json --json")
    verdict = json.loads(out)
    assert (status, verdict["valid"], [file["valid"] for file in verdict["files"]]) == (
        1,
        False,
        [True, False],
    )
    assert [(problem["file"], problem["field"]) for problem in verdict["problems"]] == [
        ("bad.json", "stats.dexterity")
    ]


def test_a_saved_fight_is_validated_but_not_exported(riposta):
    riposta("fight guard guard --seed 1 --save night.json")
    assert "saved fight" in riposta("validate night.json")[1]
    assert riposta("export night.json --to json")[:2] == (1, "")


def test_one_file_goes_to_standard_output_and_comes_back(riposta):
    status, out, errors = riposta("export good.json --to foundry")
    assert (status, "Import Data" in errors) == (0, True)
    Path("actor.json").write_text(out, "utf-8")
    assert json.loads(riposta("import actor.json")[1]) == GUARD


def test_import_cleans_a_spreadsheet(riposta):
    Path("sheet.csv").write_bytes(GUARDS["title.csv"])
    status, out, _ = riposta("import sheet.csv --out clean.json --json")
    assert (status, json.loads(out)["files"]) == (0, ["clean.json"])
    assert json.loads(Path("clean.json").read_bytes()) == GUARD


@pytest.mark.parametrize(
    "line", ["export good.json", "export good.json --to dnd", "export guard wolf --to foundry", "validate"]
)
def test_bad_usage(riposta, line):
    assert riposta(line)[:2] == (2, "")


def test_a_folder_never_loses_a_file_to_a_namesake(riposta):
    Path("other.json").write_text(TEXT.replace("45", "46"), "utf-8")
    for line in ("good.json wolf --out actors", "other.json --out actors", "good.json --out actors"):
        assert riposta(f"export --to foundry {line}")[0] == 0
    assert {path.name.partition(".")[0] for path in Path("actors").iterdir()} == {
        "straznik",
        "straznik-2",
        "wolf",
    }


@pytest.mark.parametrize(
    "line", ["good.json bad.json --to json", "good.json --to foundry-wfrp1e", "guard wolf --to roll20"]
)
def test_a_refused_export_leaves_the_file_whole(riposta, line):
    Path("out.json").write_text("mine")
    assert riposta(f"export {line} --out out.json")[0] == 1
    assert Path("out.json").read_text() == "mine"


def test_a_full_disk_leaves_the_file_whole_and_no_litter(riposta, monkeypatch):
    def half_written(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(28, "No space left on device")

    Path("out.json").write_text("mine")
    monkeypatch.setattr(Path, "write_bytes", half_written)
    status, _, errors = riposta("export good.json --to foundry --out out.json")
    assert (status, errors) == (1, "out.json: this could not be written (No space left on device)\n")
    assert Path("out.json").read_text() == "mine"
    assert {path.name for path in Path().iterdir()} == {"good.json", "bad.json", "out.json"}


@pytest.mark.parametrize("command", ["export --to roll20", "import"])
@pytest.mark.parametrize(
    ("source", "out"),
    [
        ("good.json", "./good.json"),
        ("good.json", "missing/../good.json"),
        ("good.json", "link.json"),
        ("link.json", "good.json"),
        ("good.json", "twin.json"),
        ("good.json", "here/good.json"),
        ("-", "good.json"),
    ],
)
def test_no_spelling_of_a_path_replaces_a_source(riposta, monkeypatch, command, source, out):
    Path("link.json").symlink_to("good.json")
    Path("twin.json").hardlink_to("good.json")
    Path("here").symlink_to(".")
    with Path("good.json").open(encoding="utf-8") as redirected:
        monkeypatch.setattr("sys.stdin", redirected)
        status, _, errors = riposta(f"{command} {source} --out {out}")
    assert (status, "this file is being read" in errors) == (1, True)
    assert Path("good.json").read_text("utf-8") == TEXT


@pytest.mark.parametrize("folder", ["actors", "missing/../actors", "missing/../actors/", "link"])
def test_no_spelling_of_a_folder_replaces_a_file_in_it(riposta, folder):
    Path("actors").mkdir()
    Path("link").symlink_to("actors")
    Path("actors/wolf.json").write_text("mine")
    assert riposta(f"export wolf --to json --out {folder}")[0] == 0
    assert Path("actors/wolf.json").read_text() == "mine"
    assert json.loads(Path("actors/wolf-2.json").read_bytes())["name"] == "Wolf"


def test_the_file_that_out_names_is_replaced(riposta):
    for name in ("wolf", "ogre"):
        assert riposta(f"export {name} --to json --out beast.json")[0] == 0
    assert json.loads(Path("beast.json").read_bytes())["name"] == "Ogre"


def test_a_universal_vtt_file_is_imported_and_fought_on(riposta):
    Path("crypt.dd2vtt").write_text(json.dumps(two_rooms()), "utf-8")
    assert riposta("validate crypt.dd2vtt")[0] == 0
    assert riposta("import crypt.dd2vtt --square 2 --out crypt.json")[0] == 0
    field = json.loads(Path("crypt.json").read_text("utf-8"))["map"]
    assert (field["width"], len(field["walls"]), field["picture"][:14]) == (20, 7, "data:image/png")
    # Each is put in a room of their own, and the door is shut.
    for given in ("crypt.json", "crypt.dd2vtt --square 2"):
        fight = json.loads(riposta(f"fight guard guard --map {given} --seed 1 --json")[1])
        assert (fight["winner"], {one["wounds"] == one["max_wounds"] for one in fight["fighters"]}) == (
            None,
            {True},
        )
    assert "good.json: this is neither" in riposta("fight guard guard --map good.json")[2]
    assert riposta("import crypt.dd2vtt --square 0")[0] == 2


def test_a_plus_is_added_to_the_weapon_of_the_rules_in_force(riposta):
    """The table's sword adds 2 to damage, and the author's nothing."""
    table = {"melee_weapons": [{"type": "sword", "damage": 2}]}
    rules = {"format": 1, "kind": "rules", "ruleset": "wfrp1e", "settings": table}
    Path("ours.json").write_text(json.dumps(rules))
    Path("orc.csv").write_text(text := PROFILE.format("Weapons", "Sword +1"))

    def damage(creature):
        return creature["weapons"][0]["damage"]

    assert damage(json.loads(riposta("import orc.csv")[1])) == 1
    assert damage(json.loads(riposta("import orc.csv --rules ours.json")[1])) == 3
    assert "1d6+6" in riposta("export orc.csv --to markdown --rules ours.json")[1]  # with Strength 3
    met = encounter_from("orc.csv", "watchman", rules="ours.json")
    assert damage(met["fighters"][0]["creature"]) == damage(load("orc.csv", rules=rules)) == 3
    review = perform({"op": "files.review", "text": text, "settings": {"wfrp1e": table}})
    assert damage(review["documents"][0]["document"]) == 3
    Path("ours.json").write_text("{")
    assert riposta("import orc.csv --rules ours.json")[2].startswith("ours.json: ")
