"""A reader changes figures where they stand, and keeps and hands on the rules that they make."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import PHONE, axe_violations, overflow

BOARD = "wfrp1e/switchboard/"
LEATHER = "#page [data-setting=leather_points]"
NO_PYTHON = "void (window.Worker = class { postMessage() {} })"


@pytest.fixture(autouse=True)
def _as_printed(reader):
    yield
    reader.page.keyboard.press("Escape")
    reader.visit(BOARD).get_by_role("button", name="Back to the defaults").click()
    expect(reader.page.get_by_text("Nothing differs")).to_be_visible()


def stored(page):
    return page.evaluate("JSON.parse(localStorage['riposta.settings.wfrp1e']).value")


def set_leather(page, points):
    page.locator(LEATHER).first.press("Enter")
    field = page.locator(".figure-editor [name=leather_points]")
    field.fill(points)
    field.press("Enter")


def test_a_figure_is_changed_where_it_stands_and_the_site_follows(reader):
    page = reader.visit("wfrp1e/armour/")
    leather, editor = page.locator(LEATHER).first, page.locator(".figure-editor")
    set_leather(page, "99")
    expect(editor.get_by_role("alert")).to_contain_text("give a whole number from 0 to")
    expect(leather).to_have_text("2")
    editor.get_by_role("spinbutton").fill("1")
    expect(leather).to_have_attribute("title", re.compile("yours; the author has 2"))
    expect(leather).to_have_text("1")
    expect(editor.locator(".effect", has_text="Example").locator("dt")).to_have_text(["Author’s", "Yours"])
    expect(editor.locator(".effect dd").first).to_contain_text(re.compile(r"wounds −[\d.]+ · unconscious"))
    expect(editor.locator(".effect", has_text="A typical duel").locator("dt")).to_have_text(
        ["Author’s", "Yours"]
    )
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(leather).to_be_focused()

    # Another tab, in the other language, has the figure without any Python.
    other = reader.context.new_page()
    other.add_init_script(NO_PYTHON)
    other.goto(reader.url + "pl/wfrp1e/quick-reference/")
    expect(other.locator(LEATHER).first).to_have_attribute("title", re.compile("u autora 2"))
    block = reader.visit("library/wfrp1e/#watchman").locator('[data-id="watchman"]')
    expect(block.locator('[data-figure="body"] text')).to_have_text("1")
    # A jacket covers the body and both arms.
    expect(block.locator("[data-changed] text")).to_have_text(["1"] * 3)
    block.get_by_text("Changed by your rules").click()
    expect(block.locator(".stat-authors [data-figure]")).to_have_text(["right arm 2", "left arm 2", "body 2"])
    listed = page.locator('[data-entry="watchman"] [data-column="armour"]')
    expect(listed).to_have_text("1")
    expect(listed).to_have_css("filter", "none")
    expect(listed.locator("[data-changed]")).to_have_attribute("title", re.compile("author has 2"))

    page.go_back()
    expect(leather).to_have_text("1")
    leather.click()
    editor.get_by_role("button", name="Back to the author’s: 2").click()
    expect(other.locator(LEATHER).first).to_have_text("2")
    expect(page.locator("[data-whose]")).to_have_count(0)
    assert stored(page) == {}
    other.close()


def test_a_rule_that_is_switched_off_gives_way(reader):
    page = reader.visit("wfrp1e/armour/")
    rule = page.locator("section[data-rule=WH-20]")
    rule.locator(".ruled-switch [figure=armour]").click()
    page.locator(".figure-editor").get_by_role("switch").uncheck()
    expect(rule.locator("[instead]")).to_be_visible()
    page.keyboard.press("Escape")
    expect(rule.locator("[instead]")).to_contain_text("light blow")
    expect(page.locator(LEATHER).first).to_be_hidden()
    rule.get_by_text("Show the rule that is off").click()
    expect(page.locator(LEATHER).first).to_be_visible()


def test_a_rule_that_nothing_replaces_takes_its_example_with_it(reader):
    page = reader.visit("wfrp1e/round/")
    waiting, order = (page.locator(f"section[data-rule={rule}]") for rule in ("WH-3", "WH-2"))
    waiting.locator(".ruled-switch [figure=initiative]").click()
    page.locator(".figure-editor").get_by_role("switch").uncheck()
    expect(waiting.locator("riposta-example")).to_be_hidden()
    expect(order.locator("riposta-example")).to_be_visible()
    page.keyboard.press("Escape")
    waiting.get_by_text("Show the rule that is off").click()
    expect(waiting.locator("riposta-example")).to_be_visible()


def test_a_table_is_replaced_whole_or_not_at_all(reader):
    page = reader.visit("wfrp1e/damage/")
    table, editor = page.locator("[table=locations]"), page.locator(".table-editor")
    table.get_by_role("button", name="Change").click()
    for _ in range(4):
        editor.get_by_role("button", name="Remove row 1", exact=True).press("Enter")
    paste = """(input, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        input.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
    }"""
    editor.get_by_role("spinbutton").first.evaluate(paste, "50\tHead\r\n90\tbody\r\n")
    editor.get_by_role("button", name="Apply").press("Enter")
    expect(editor.get_by_role("alert")).to_contain_text("100")
    expect(table.locator("tbody tr")).to_have_count(6)
    editor.get_by_role("spinbutton").last.fill("100")
    editor.get_by_role("button", name="Apply").click()
    expect(table.locator("tbody td:first-child")).to_have_text(["01–50", "51–00"])
    assert axe_violations(page) == []


def test_sets_of_rules_are_named_kept_filed_and_printed(reader, tmp_path):
    page = reader.visit(BOARD + "#format=1&name=%3Cb%3EThursdays&set.leather_points=1&set.shield=off")
    sets, name = page.get_by_label("Rules in force"), page.get_by_label("Their name")
    expect(name).to_have_value("<b>Thursdays")
    page.get_by_role("button", name="Make a copy").click()
    expect(name).to_be_focused()
    name.fill("Sundays")
    page.locator(".card.settings [name=shield]").check()
    expect(sets.locator("option:checked")).to_have_text("Sundays")
    with page.expect_download() as downloading:
        page.locator(".shelf").get_by_role("button", name="Download").click()
    downloading.value.save_as(file := tmp_path / "rules.json")
    sundays = {"format": 1, "kind": "rules", "ruleset": "wfrp1e", "name": "Sundays"}
    assert json.loads(file.read_bytes()) == {**sundays, "settings": {"leather_points": 1}}

    page.get_by_role("button", name="Delete").click()
    expect(sets.locator("option:checked")).to_have_text("The author’s")
    sets.select_option(label="<b>Thursdays")
    expect(page.locator(".card.settings [name=shield]")).not_to_be_checked()
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name="Print a handout").click()
    expect(page.locator(".handout h1")).to_have_text("<b>Thursdays")
    expect(page.locator(".handout b")).to_have_text(["off", "1"])
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf())) == 1

    page.locator(".shelf [type=file]").set_input_files(file)
    expect(name).to_have_value("Sundays")
    assert stored(page) == {"leather_points": "1"}
    file.write_text(json.dumps({**sundays, "settings": {"leather_points": 99}}))
    page.locator(".shelf [type=file]").set_input_files(file)
    expect(page.locator(".shelf").get_by_role("alert")).to_contain_text('"99" does not fit')
    backup = page.evaluate(
        "async (url) => JSON.parse(await (await loadScript(url)).backupText(['wfrp1e']))",
        f"{reader.url}assets/js/collection/backup.js",
    )
    assert {"<b>Thursdays", "Sundays"} <= {item["value"]["name"] for item in backup["items"]}


def test_a_link_is_taken_whole_or_not_at_all(reader):
    page = reader.visit(BOARD + "#format=1&set.shield=off&set.armour=of")
    expect(page.get_by_role("alert")).to_contain_text("cannot be used")
    expect(page.locator(".card.settings [name=shield]")).to_be_checked()
    reader.visit(BOARD + "#format=1&set.shield=off&set.armour=off).")
    expect(page.get_by_text("The link’s rules are in force")).to_be_visible()
    assert stored(page) == {"shield": "off", "armour": "off"}


def test_an_example_is_not_left_stale_by_a_change_elsewhere(reader):
    example = reader.visit("wfrp1e/exchange/").locator("section[data-rule=WH-7] riposta-example").first
    example.get_by_role("button", name="Roll again").click()
    expect(example).to_have_attribute("data-state", "done")
    reader.visit(BOARD).locator(".card.settings [name=opposed]").uncheck()
    reader.page.go_back()
    example.scroll_into_view_if_needed()
    expect(example).to_contain_text("with your")
    assert "defence test" not in example.inner_text()


def test_figures_under_other_rules_are_blurred_until_the_readers_own_come(new_reader):
    reader = new_reader()
    reader.context.add_init_script(NO_PYTHON)
    reader.context.add_init_script(
        """localStorage["riposta.settings.wfrp1e"] = '{"format":1,"value":{"opposed":"off"}}'"""
    )
    gist = reader.visit("wfrp1e/exchange/").locator(".example-gist").first
    gist.scroll_into_view_if_needed()
    expect(gist).to_have_css("filter", "blur(2px)")
    listed = reader.visit("library/wfrp1e/").locator('[data-entry="watchman"] [data-column="armour"]')
    expect(listed).to_have_css("filter", re.compile("blur"))


def test_on_a_phone_nothing_is_loaded_until_a_tap_and_an_offer_outlasts_a_change_of_language(new_reader):
    reader = new_reader(viewport=PHONE, color_scheme="dark").save_data()
    asked = []
    reader.context.on("request", lambda request: asked.append(request.url))
    page = reader.visit("wfrp1e/quick-reference/")
    assert [url for url in asked if re.search("/runtime/|editor|assets/settings|changing", url)] == []
    reader.context.add_init_script(NO_PYTHON)
    page.evaluate(NO_PYTHON)
    page.locator(LEATHER).first.click()
    sheet, figure = page.locator(".figure-editor").bounding_box(), page.locator(LEATHER).first.bounding_box()
    assert (sheet["width"], round(sheet["y"] + sheet["height"])) == (PHONE["width"], PHONE["height"])
    assert figure["y"] + figure["height"] < sheet["y"]
    assert (overflow(page), axe_violations(page)) == (0, [])
    page.keyboard.press("Escape")

    reader.visit(BOARD).locator(".card.settings [name=shield]").uncheck()
    reader.visit(BOARD + "#format=1&set.armour=off")
    expect(page.get_by_role("alert")).to_contain_text("other rules than yours")
    page.locator(".language-switch a, a.language-switch").first.click()
    page.get_by_role("button", name="Użyj ich").click()
    expect(page.locator(".card.settings [name=shield]")).to_be_checked()
    expect(page.get_by_label("Obowiązujące zasady").locator("option")).to_have_count(3)
