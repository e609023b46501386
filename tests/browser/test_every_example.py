"""Every example of the book runs in the browser, and gives what CPython gives."""

import pytest

from riposta import library
from riposta.bridge import perform
from riposta.locales import LANGUAGES
from tests.browser.reader import pages_of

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
    for path in pages_of(site_folder, lang, "<riposta-example"):
        page = reader.visit(path)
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


@pytest.mark.parametrize("encounter", [entry.id for entry in library.entries(kind="encounter")])
def test_a_seed_gives_the_same_fight_as_in_cpython(reader, encounter):
    request = {"op": "fight.start", "encounter": library.load(encounter), "checked": True, "seed": 2**40 + 7}
    request |= {"lang": "pl", "rounds": 5}
    in_browser = reader.visit("pl/").evaluate(ASK, [reader.url, request])
    here = perform(request)
    assert any("dice" in entry["reply"] for entry in here["entries"])
    assert [entry["lines"] for entry in in_browser["entries"]] == [
        entry["lines"] for entry in here["entries"]
    ]
    assert in_browser["view"]["fighters"] == here["view"]["fighters"]
