"""Export, then import: unchanged, edited in Foundry, damaged, and as earlier releases wrote it."""

import json
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from riposta import library, read
from riposta.core.errors import RipostaError
from riposta.formats.schemas import resolved
from riposta.formats.validation import problems
from tests.formats.samples import GUARD, HOSTILE, SOLDIER, exported, read_back, refusal
from tests.thorough import sized

TRIPS = [
    *((target, GUARD) for target in ("json", "foundry", "foundry-worldbuilding")),
    *((target, SOLDIER) for target in ("json", "foundry", "foundry-worldbuilding", "foundry-wfrp1e")),
]
trips = pytest.mark.parametrize(("target", "sample"), TRIPS, ids=[f"{t}-{c['ruleset']}" for t, c in TRIPS])
WORDS = st.sampled_from([*HOSTILE, " a, b. ", "12", "tak"]) | st.text(min_size=1, max_size=8).filter(
    str.strip
)


def values(schema):
    """What a schema accepts."""
    kind = schema.get("type")
    if "const" in schema or "enum" in schema:
        return st.sampled_from([schema["const"]] if "const" in schema else schema["enum"])
    if kind == "object" and "properties" in schema:
        fields = {name: values(field) for name, field in schema["properties"].items()}
        required = {name: fields.pop(name) for name in schema.get("required", ())}
        return st.fixed_dictionaries(required, optional=fields)
    if kind == "object":
        return st.just({"pl": {"A sentence. Another.": "Zdanie."}})
    if kind == "array":
        return st.lists(
            values(schema["items"]), min_size=schema.get("minItems", 0), max_size=2, unique_by=str
        )
    if kind in ("integer", "number"):
        return st.integers(int(schema["minimum"]), int(schema["maximum"]))
    if schema.get("format") == "dice":
        return st.sampled_from(["4k6", "2d10 - 1", "K6+2", "d%"])
    if schema.get("pattern", "").startswith("^") or schema.get("format") == "emblem":
        return st.sampled_from(schema["examples"])
    return st.booleans() if kind == "boolean" else WORDS


@st.composite
def creatures(draw, ruleset):
    """Any creature that the schema accepts, less the parts that its game's own checks refuse."""
    creature = {**draw(values(resolved(ruleset, "creature"))), "format": 1, "ruleset": ruleset}
    if ruleset == "wfrp1e":
        # What a file leaves to a name is guessed as it is read, with a note.
        for weapon in creature.get("weapons", ()):
            weapon.setdefault("type", "sword")
        for piece in creature.get("armour", ()):
            piece.update({"material": "mail", "covers": ["body"]} | piece)
    for problem in problems(creature):
        creature.pop(problem.field.replace("[", ".").partition(".")[0], None)
    assume(not problems(creature))
    return creature


def as_foundry_stores_it(value):
    """Foundry splits a key at its full stops."""
    if isinstance(value, list):
        return list(map(as_foundry_stores_it, value))
    if not isinstance(value, dict):
        return value
    return {key.partition(".")[0]: as_foundry_stores_it(held) for key, held in value.items()}


@pytest.mark.parametrize("ruleset", ["czas-wasni", "wfrp1e"])
@settings(max_examples=sized(20, 40))
@given(data=st.data(), lang=st.sampled_from(["en", "pl"]))
def test_export_then_import_is_the_identity(ruleset, data, lang):
    creature = data.draw(creatures(ruleset))
    for target in (target for target, sample in TRIPS if sample["ruleset"] == ruleset):
        file = exported(creature, target, lang)
        assert read_back(file if target == "json" else as_foundry_stores_it(file)) == (creature, [])


@trips
def test_the_whole_library_comes_back(target, sample):
    for entry in library.entries(sample["ruleset"], "creature"):
        creature = library.load(entry.id, "pl")
        assert read_back(exported(creature, target, "pl")) == (creature, [])


@trips
def test_a_file_of_the_first_release_opens_whole(target, sample):
    assert read(Path(__file__).parent / f"frozen/{sample['ruleset']}.{target}.json") == [sample]


def test_edits_to_our_modules_actor():
    actor = exported(GUARD, "foundry")
    actor["name"] = "Sierżant"
    actor["system"]["creature"] |= {"wounds": 35, "level": None}
    actor["items"], actor["effects"] = [{"name": "Rope"}], [{"name": "Blessed"}]
    actor["system"]["wounds"]["value"] = 4
    creature, (item, effect, wounds) = read_back(actor)
    assert creature == {**GUARD, "name": "Sierżant", "wounds": 35}
    assert '"Rope"' in item and '"Blessed"' in effect and "wounds taken in play" in wounds


def test_edits_in_simple_worldbuilding():
    actor = exported(GUARD, "foundry-worldbuilding")
    system, (sword, _) = actor["system"], actor["items"]
    system["attributes"]["stats"]["strength"]["value"] = "55"
    system["attributes"]["traits"]["level"]["value"] = 3
    system["health"] |= {"value": 36, "max": 36}
    system["biography"] = "<p>Old &amp; <b>tired</b>.</p><p>Limps.</p>"
    sword["system"]["attributes"]["damage"]["value"] = "5d6"
    axe = {
        "name": "Axe",
        "type": "item",
        "system": {"attributes": {"damage": {"value": "3d6", "dtype": "Formula"}}},
    }
    actor["items"] = [sword, axe]
    assert read_back(actor) == (
        {
            **GUARD,
            "description": "Old & tired.\n\nLimps.",
            "stats": {**GUARD["stats"], "strength": 55},
            "wounds": 36,
            "level": 3,
            "weapons": [{"name": "Miecz", "damage": "5d6"}, {"name": "Axe", "damage": "3d6"}],
            "armour": [],
        },
        [],
    )


@pytest.mark.parametrize("place", [("health", "max"), ("attributes", "stats", "W", "value")])
def test_wfrp_wounds_may_be_edited_in_either_place(place):
    holder = (actor := exported(SOLDIER, "foundry-worldbuilding"))["system"]
    for step in place[:-1]:
        holder = holder[step]
    holder[place[-1]] = 11
    assert read_back(actor) == ({**SOLDIER, "stats": {**SOLDIER["stats"], "W": 11}}, [])


def test_what_cannot_come_back_from_simple_worldbuilding_is_told():
    actor = exported(GUARD, "foundry-worldbuilding")
    actor["system"]["health"]["value"] = 0
    actor["system"]["attributes"]["luck"] = {"value": 7, "dtype": "Number"}
    actor["system"]["attributes"]["derived"]["initiative"]["value"] = 99
    actor["items"].append({"name": "Rope", "type": "item", "system": {}})
    creature, notes = read_back(actor)
    assert creature == GUARD
    assert sorted(note.partition(": ")[0] for note in notes) == [
        "items[Rope]",
        "system.attributes.derived.initiative",
        "system.attributes.luck",
        "system.health.value",
    ]


def test_an_impossible_edit_is_refused():
    actor = exported(GUARD, "foundry-worldbuilding")
    actor["system"]["attributes"]["stats"]["grace"]["value"] = 200
    assert refusal(json.dumps(actor)).problems[0].field == "stats.grace"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"flags": {"riposta": {"format": 2, "kept": "{}"}}}, "update Riposta"),
        ({"flags": {"riposta": {"kept": "{"}}}, "damaged"),
        ({"flags": {"riposta": {"kept": '{"creature": {}, "lang": "en"}'}}}, "damaged"),
        ({"flags": {}, "_stats": {"systemId": "dnd5e"}}, "system dnd5e"),
        ({"schema_version": 3}, "only Foundry actors"),
    ],
)
def test_an_actor_that_cannot_be_read_says_why(change, cause):
    assert cause in str(refusal(json.dumps(exported(GUARD, "foundry-worldbuilding") | change)))


def places(value):
    for key, held in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(held, dict | list):
            yield from places(held)


@trips
@settings(max_examples=40)
@given(data=st.data(), junk=st.sampled_from([None, "", "x", -1, 1.5, True, [], [1], {}, {"value": {}}]))
def test_junk_anywhere_in_an_actor_is_read_or_refused_and_never_crashes(target, sample, data, junk):
    actor = exported(sample, target)
    everywhere = list(places(actor))
    holder, key = everywhere[data.draw(st.integers(0, len(everywhere) - 1))]
    holder[key] = junk
    try:
        assert not problems(read_back(actor)[0])
    except RipostaError as error:
        assert error.lines("pl")
