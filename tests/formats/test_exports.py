import base64
import io
import json
import re
import zipfile
from html.parser import HTMLParser
from pathlib import Path

import markdown
import pytest

from riposta import library
from riposta.bridge import perform
from riposta.core.errors import RipostaError
from riposta.formats.exporting import export
from riposta.formats.targets import TARGETS
from tests.formats.samples import GUARD, HOSTILE, SOLDIER, exported

PAIRS = [
    (name, c)
    for name, target in TARGETS.items()
    for c in (GUARD, SOLDIER)
    if target.takes(c["ruleset"], None) and name != "token"
]
ADDED_SINCE = (
    r"\.prototypeToken\.(width|height|texture|sight|appendNumber|displayName|displayBars|lockRotation)"
    r"|\.items\[\]\.system\.ammunitionType"
)


def pairs(wanted=""):
    chosen = [(target, creature) for target, creature in PAIRS if re.match(wanted, target)]
    return pytest.mark.parametrize(
        ("target", "sample"), chosen, ids=[f"{t}-{c['ruleset']}" for t, c in chosen]
    )


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def layout(value, path=""):
    """Every place in a file with its type. Attributes, whose names are ours to choose, count as one."""
    path = re.sub(
        r"(attributes|groups)(\.\w+)+?(?=\.(value|label|dtype|group|key)$)|Creatures\.[\w-]+", r"\1", path
    )
    if isinstance(value, dict):
        return {place for key, held in value.items() for place in layout(held, f"{path}.{key}")}
    if isinstance(value, list):
        return {(path, "list")} | {place for held in value for place in layout(held, f"{path}[]")}
    return {(path, type(value).__name__)}


@pairs("foundry-|improved|roll20$")
def test_an_export_keeps_the_layout_that_its_target_accepted(target, sample):
    """The frozen files were put through each target's own code; its page in the rulebook says which."""
    accepted = json.loads((Path(__file__).parent / f"frozen/{sample['ruleset']}.{target}.json").read_bytes())
    changed = layout(exported(sample, target)) ^ layout(accepted)
    assert not {path for path, _ in changed if not re.match(ADDED_SINCE, path)}


@pairs("foundry")
def test_an_unarmed_actor_has_every_key_and_names_the_type_to_create(target, sample):
    bare = {key: value for key, value in sample.items() if key not in ("weapons", "armour", "skills")}
    actor = exported(bare, target)
    assert actor.keys() >= {"name", "type", "system", "prototypeToken", "items", "effects", "flags", "_stats"}
    wanted = f'"{actor["type"]}"' if target != "foundry" else "WFRP" if sample is SOLDIER else "Czas Waśni"
    assert wanted in export([bare], target).notes[0].text()


@pairs("foundry-")
def test_owned_items_have_ids_of_their_own(target, sample):
    ids = [item["_id"] for item in exported(sample, target)["items"]]
    assert len(set(ids)) == len(ids) >= 2
    assert all(re.fullmatch("[A-Za-z0-9]{16}", one) for one in ids)


def test_rolls_are_written_with_a_d_and_include_the_strength_bonus():
    rolls = exported(GUARD, "foundry-worldbuilding", "pl")["system"]["attributes"]["rolls"]
    assert {"4d6+8", "1d100cs<=@stats.strength"} <= {roll["value"] for roll in rolls.values()}
    character = exported(GUARD, "roll20", "pl")["character"]
    actions = {ability["name"]: ability["action"] for ability in character["abilities"]}
    assert (actions["Miecz"], actions["Siła"]) == ("/roll 4d6+8", "/roll 1d100<@{strength}")
    values = {attribute["name"]: attribute["current"] for attribute in character["attribs"]}
    assert (values["wounds"], values["strength"], values["initiative"]) == (30, 40, 45)
    (block,) = exported(GUARD, "improved-initiative", "pl").values()
    assert (block["HP"]["Value"], block["InitiativeModifier"], block["Abilities"]["Dex"]) == (30, 45, 10)
    assert "4d6+8" in block["Actions"][0]["Content"]


@pairs("improved|roll20|markdown")
def test_a_stat_block_leaves_out_no_name_or_description(target, sample):
    for entry in library.entries(sample["ruleset"], "creature"):
        creature = library.load(entry.id)
        text = Page(export([creature], target).files[0].content).text
        parts = [part for held in creature.values() for part in (held if isinstance(held, list) else [held])]
        for part in (creature, *(part for part in parts if isinstance(part, dict))):
            for words in filter(None, map(part.get, ("name", "description"))):
                assert words in text, entry.id


@pytest.mark.parametrize("name", HOSTILE)
@pytest.mark.parametrize("sample", [GUARD, SOLDIER], ids=["czas-wasni", "wfrp1e"])
def test_a_hostile_name_stays_text(name, sample):
    weapon = {**sample["weapons"][0], "name": name, "description": name}
    creature = {**sample, "name": name, "description": name, "weapons": [weapon]}
    for target in (target for target, fitting in PAIRS if fitting is sample):
        assert re.fullmatch(r"(?!con\.)[a-z0-9-]+(\.[a-z0-9-]+)+", export([creature], target).files[0].name)

    page = Page(markdown.markdown(export([creature], "markdown").files[0].content, extensions=["tables"]))
    assert page.text.count(name) == 5
    assert not page.tags & {"img", "a", "code"}

    actor = exported(creature, "foundry-worldbuilding")
    character = exported(creature, "roll20")["character"]
    (block,) = exported(creature, "improved-initiative").values()
    assert actor["name"] == actor["items"][0]["name"] == name
    for html in (
        *(actor["system"]["biography"], actor["items"][0]["system"]["description"], block["Name"]),
        *(roll["label"] for roll in actor["system"]["attributes"]["rolls"].values()),
        *(character["name"], character["bio"], character["gmnotes"]),
    ):
        assert Page(html).tags <= {"p", "br", "h3"}
        assert not re.search(r"\[\[|@UUID\[|\?\{", Page(html).text)
    assert all(re.fullmatch(r"[\w-]+", ability["name"]) for ability in character["abilities"])


@pairs()
def test_creatures_of_one_name_are_all_kept(target, sample):
    names = ["Orc", "orc", "Orc 2", "Orc", "../Orc"]
    files = export([{**sample, "name": name} for name in names], target).files
    if len(files) > 1:
        assert len({file.name for file in files}) == 5
    elif target == "markdown":
        assert len(re.findall("(?m)^## ", files[0].content)) == 5
    elif target == "roll20-macro":
        assert len(re.findall("(?m)^/w gm ", files[0].content)) == 5
    else:
        assert len(json.loads(files[0].content)) == 5


def test_separate_exports_of_namesakes_do_not_replace_each_other_in_improved_initiative():
    assert (
        exported(GUARD, "improved-initiative").keys()
        != exported(GUARD | {"wounds": 9}, "improved-initiative").keys()
    )


def test_a_target_refuses_what_it_cannot_take():
    with pytest.raises(RipostaError, match=r"is for czas-wasni.*takes only wfrp1e"):
        export([SOLDIER, GUARD], "foundry-wfrp1e")
    with pytest.raises(RipostaError, match="takes creatures"):
        export([{"format": 1, "ruleset": "czas-wasni", **GUARD["weapons"][0]}], "roll20")
    offered = perform({"op": "files.targets", "ruleset": "czas-wasni"})
    assert [target["id"] for target in offered] == [name for name in TARGETS if name != "foundry-wfrp1e"]


def test_an_encounter_gives_each_of_its_creatures_once_and_says_what_stays_behind():
    fighters = [{"creature": GUARD, "count": 3}, {"creature": "wolf"}, {"creature": GUARD}]
    files, notes = export(
        [{"format": 1, "ruleset": "czas-wasni", "name": "Gate", "fighters": fighters}], "foundry"
    )
    assert [file.name for file in files] == ["straznik.foundry.json", "wolf.foundry.json"]
    assert "only the creatures" in notes[0].text()


def test_the_page_gets_several_files_as_one_zip():
    download = perform({"op": "files.export", "documents": [GUARD, "wolf"], "target": "roll20"})
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(download["base64"]))) as zipped:
        names = [json.loads(zipped.read(name))["character"]["name"] for name in zipped.namelist()]
    assert (download["name"], names) == ("riposta-roll20.zip", ["Strażnik", "Wolf"])


def test_a_minus_is_a_true_one_but_where_a_tabletop_rolls_it():
    """A large creature has −10 to hiding."""
    weapons = [{"name": "Twig", "damage": "1d6-1", "strength_bonus": False}]
    ogre = {**library.load("ogre"), "weapons": weapons}
    texts = {to: export([ogre], to).files[0].content for to in ("markdown", "improved-initiative", "roll20")}
    assert "1d6−1" in texts["markdown"] and "hiding**: −10" in texts["markdown"]
    assert "1d6-1" in texts["improved-initiative"].replace("\\", "")
    assert "1d6−1" not in texts["improved-initiative"]
    assert "/roll 1d6-1" in texts["roll20"] and '"current": -10' in texts["roll20"]
