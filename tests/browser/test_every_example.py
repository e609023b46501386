"""Every example of the book runs in the browser, and gives what CPython gives."""

import json
from math import dist
from random import Random

import pytest

from riposta import library
from riposta.bridge import call
from riposta.locales import LANGUAGES
from tests.browser.reader import pages_of, unfold_all
from tests.rulesets.harness import walls
from tests.thorough import share

# One round trip per page: presses a button of each example, and reports what it showed before and after.
PRESS = """async (action) => {
    const seen = [];
    for (const example of document.querySelectorAll("riposta-example")) {
        const told = () => [...example.querySelectorAll(".told")].map((lines) => lines.textContent);
        const before = told();
        example.querySelector(`[data-action=${action}]`).click();
        await new Promise((changed) => new MutationObserver(changed).observe(example, { attributes: true }));
        const complaint = example.querySelector(".notice")?.textContent ?? "";
        const unlinked = [...example.querySelectorAll("span.rule-link")].map((link) => link.textContent);
        seen.push({ ...example.dataset, complaint, unlinked, before, after: told() });
    }
    return seen;
}"""
ASK = "async ([url, request]) => (await import(`${url}assets/js/python.js`)).ask(request.op, request)"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_example_runs_as_printed_and_rolls_again(reader, site_folder, lang):
    for path in share(pages_of(site_folder, lang, "<riposta-example"), LANGUAGES.index(lang)):
        page = reader.visit(path)
        unfold_all(page)
        # A comparison is drawn a moment after it is opened.
        page.wait_for_function("!document.querySelector('.example-compare summary:only-child')")
        seen = page.evaluate(PRESS, "run")
        assert seen, path
        for one in seen:
            assert (one["state"], one["complaint"], one["unlinked"]) == ("done", "", []), (
                path,
                one["example"],
            )
            assert one["after"] == one["before"], (path, one["example"])
        for one in page.evaluate(PRESS, "again"):
            assert (one["state"], one["complaint"]) == ("done", ""), (path, one["example"])


def cluttered(name):
    """The encounter among hundreds of short walls, and 50 more areas."""
    encounter, rng = library.load(name, "pl"), Random(1)
    field = encounter["map"]
    spots = [(rng.uniform(1, field["width"]), rng.uniform(1, field["height"])) for _ in range(350)]
    clear = [
        (x, y)
        for x, y in spots
        if all(dist((x, y), (f["at"]["x"], f["at"]["y"])) > 2 for f in encounter["fighters"])
    ]
    patches = [{**rng.choice(field["areas"]), "x": x, "y": y, "width": 1, "height": 1} for x, y in clear[:50]]
    fences = [
        wall
        for x, y in clear[50:]
        for wall in walls((x, y), (x + rng.uniform(-1, 1), y + rng.uniform(-1, 1)))
    ]
    return encounter | {"map": field | {"areas": field["areas"] + patches, "walls": fences}}


ENCOUNTERS = {entry.id: library.load(entry.id, "pl") for entry in library.entries(kind="encounter")}
ENCOUNTERS |= {f"{name} among walls": cluttered(name) for name in ("road-ambush", "coach-raid")}


@pytest.mark.parametrize("encounter", ENCOUNTERS)
def test_a_seed_gives_the_same_fight_as_in_cpython(reader, encounter):
    example = ENCOUNTERS[encounter] | {"story": True, "script": [{"play": "round", "times": 5}]}
    example["fighters"] = [{"id": f"fighter{n}", **one} for n, one in enumerate(example["fighters"])]
    request = {"op": "example.run", "example": example, "seed": 2**40 + 7, "lang": "pl"}
    in_browser = reader.visit("pl/").evaluate(ASK, [reader.url, request])["run"]
    here = json.loads(call(json.dumps(request)))["result"]["run"]
    assert any("roll" in line for line in here["lines"])
    assert in_browser == here
