"""Whatever a reader does to an example of the book, it plays or says why not, in a reader's words."""

import json
import re
from functools import cache

import pytest

from riposta import library
from riposta.app.examples import changes, running, trial
from riposta.app.examples.script import Script
from riposta.bridge import call
from riposta.core.shapes import Number
from riposta.publish.examples import prepared
from riposta.resources import resource
from riposta.rulesets import get_ruleset
from tests.thorough import share, sized

SEEDS = sized(30, 60)
FILES = sorted(resource("site").glob("*/examples/*.yml"))
each_example = pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parts[-3]}/{file.stem}")
# A path, an assignment, a rule's code, a Python name, an id in quotes, or a limit that the distance equals.
PROGRAMMERS = re.compile(
    r"\[\d+\]|[a-z]\.[a-z]{2}|[a-z] = |[A-Z]{2}-\d|\w_\w|None|True|False|\b([\d,]+) m, [^\d]*\b\1 m"
    r"|\b(attack|shoot|cast|end|move|social|stand|target|state|weapon)\b"
)


@cache
def example_in(file):
    return prepared(file.read_text("utf-8"), file.parts[-3], "pl")


def extremes(field):
    if field["type"] == "number":
        return [limit for limit in (field["low"], field["high"]) if limit is not None]
    options = [option["value"] for option in field.get("options", ())]
    return {"flag": [not field["value"]], "pick": options, "picks": [options], "text": [""]}.get(
        field["type"], []
    )


def table_rules(ruleset):
    """Every switch off; then every figure at its lowest, and at its highest."""
    settings = get_ruleset(ruleset).settings
    numbers = [setting for setting in settings if isinstance(setting.figure, Number)]
    yield {setting.name: "off" for setting in settings if setting.switch}
    yield {setting.name: f"{setting.figure.lowest:g}" for setting in numbers}
    yield {setting.name: f"{setting.figure.highest:g}" for setting in numbers}


def excuses(reply):
    result = reply.get("result", {})
    for part in (reply, result.get("run", {}), result.get("compare", {})):
        yield from (problem["text"] for problem in part.get("problems", ()))
        yield from (line["text"] for line in part.get("lines", ()) if line["kind"] in ("refusal", "aside"))


@each_example
def test_every_input_at_its_limits_every_fighter_swapped_and_a_tables_rules(file):
    example = example_in(file)
    creatures = library.entries(example["ruleset"], "creature")
    fields = trial.run(example=example, lang="pl")["inputs"]
    asked = [{"values": {field["name"]: value}} for field in fields for value in extremes(field)]
    for number, fighter in enumerate(example["fighters"], 3 * FILES.index(file)):
        asked.append({"creatures": {fighter["id"]: creatures[number % len(creatures)].id}})
    if "script" in example:
        asked += [{"settings": settings} for settings in table_rules(example["ruleset"]) if settings]
    for change in share(asked, FILES.index(file)):
        reply = json.loads(
            call(json.dumps({"op": "example.run", "example": example, "lang": "pl", **change}))
        )
        assert reply.get("code") != "core.error.internal", (change, reply)
        assert "result" in reply or "values" in change or "creatures" in change, (change, reply)
        assert [text for text in excuses(reply) if PROGRAMMERS.search(text)] == [], change


@pytest.mark.parametrize(
    "file", [file for file in FILES if "do:" in file.read_text("utf-8")], ids=lambda file: file.stem
)
def test_a_script_fits_any_dice(file):
    """No step is refused or trimmed, and in a story nobody's turn goes by unplayed."""
    example = changes.changed(example_in(file), {}, {}, "pl")
    steps = [step for step in example.get("script", ()) if step != {"play": "fight"}]
    fight, script = changes.opening(example, {}, "pl"), Script(example | {"script": steps})
    # Before a lone step only initiative is rolled.
    for seed in range(SEEDS if len(steps) > 1 or script.reactions else SEEDS // 10):
        dice = running.FixedThenSeeded(example.get("dice", ())[: example.get("keep", 0)], seed)
        for cue in (beat.cue for beat in running.play(fight, script, dice).beats if beat.cue):
            assert (cue.kind == "refusal") == ("refused" in (cue.step or ())), (seed, cue.step, cue.detail)
            assert not (cue.kind == "act" and cue.note), (seed, cue.step)
            assert not (example.get("story") and cue.kind == "pass" and not cue.cursor.acted), seed
