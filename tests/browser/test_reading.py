"""The book as a reader uses it."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from riposta import library
from tests.browser import collection
from tests.browser.reader import PHONE, axe_violations, pages_of, unfold_all, unfolded


def rule_page(site_folder, rule, lang="en"):
    return json.loads((site_folder / f"assets/rules/{lang}.json").read_bytes())[rule]["url"]


def saved(page, target):
    with page.expect_download() as download:
        page.locator(f"dialog [data-target={target}]").click()
    return json.loads(Path(download.value.path()).read_bytes())


def test_a_reader_finds_defence_changes_dexterity_and_takes_the_fighter_to_foundry(reader):
    page = reader.visit("")
    page.get_by_role("searchbox").fill("defence")
    page.locator(".search-panel a[href$='#cw-5']").click()
    example = page.locator("[data-rule=CW-5] riposta-example").first
    expect(example).to_have_attribute("data-state", "ready")
    unfolded(example)
    dexterity = example.get_by_role("spinbutton", name="Dexterity").first
    name = dexterity.get_attribute("aria-label").partition(":")[0]

    dexterity.fill("73")
    example.get_by_role("button", name="Run").click()
    expect(example).to_have_attribute("data-state", "done")
    term = example.get_by_role("link", name="73 Dexterity").first
    expect(term).to_have_attribute("href", re.compile("#cw-1$"))
    expect(example.locator(".chance-bars")).to_contain_text("73%")
    expect(example.get_by_role("status")).to_contain_text("against 73")

    example.get_by_role("button", name=f"Download {name}").click()
    ours, actor = saved(page, "json"), saved(page, "foundry-worldbuilding")
    assert (ours["format"], ours["name"], ours["stats"]["dexterity"]) == (1, name, 73)
    assert (actor["name"], actor["system"]["health"]["max"]) == (name, ours["wounds"])
    assert re.search(r'"dexterity": \{[^}]*"value": 73', json.dumps(actor["system"]["attributes"]))
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    term.click()
    page.get_by_role("link", name="Full page").click()
    expect(page.locator("#cw-1")).to_be_in_viewport()
    page.go_back()
    expect(dexterity).to_have_value("73")
    expect(term).to_be_in_viewport()


def test_leaving_and_returning_keeps_one_python_and_one_roll_a_click(reader):
    page = reader.visit("")
    page.locator("[data-action=run]").click()
    expect(page.locator("riposta-example")).to_have_attribute("data-state", "done")
    workers = list(page.workers)
    page.get_by_role("link", name="Credits and licences").last.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Credits and licences")
    page.go_back()
    expect(page.locator("riposta-example")).to_have_attribute("data-state", "ready")
    page.evaluate(
        """() => {
            const post = Worker.prototype.postMessage;
            window.rolls = 0;
            Worker.prototype.postMessage = function (message) {
                window.rolls += Boolean(message.request?.includes('"example.run"'));
                post.call(this, message);
            };
        }"""
    )
    page.locator("[data-action=again]").click()
    expect(page.locator("riposta-example")).to_have_attribute("data-state", "done")
    assert (page.evaluate("rolls"), page.workers) == (1, workers)


def test_the_readers_own_creature_fights_and_its_name_stays_text(reader):
    name = '<img src=x onerror="alert(1)"> Żółć'
    page = reader.visit("")
    collection.put(page, "creature", {"own": library.load("guard") | {"name": name}})
    example = page.locator("riposta-example")
    example.get_by_role("button", name="Swap Orc").click()
    page.get_by_role("dialog").get_by_role("button", name="Żółć").click()
    expect(example.locator(".fighter-name").last).to_have_text(name)
    expect(example.locator(".stacked")).to_contain_text("57%")
    expect(example.locator("img")).to_have_count(0)
    example.get_by_role("button", name="Reset").click()
    expect(example.locator(".fighter-name").last).to_have_text("Orc")


def test_dice_that_are_not_dice_get_a_reason_and_can_be_mended(reader, site_folder):
    page = reader.visit(pages_of(site_folder, "en", '.damage"')[0])
    unfold_all(page)
    example = page.locator("riposta-example", has=page.locator("input[data-key$='.damage']")).first
    damage = example.locator("input[data-key$='.damage']").first
    damage.fill("lots")
    damage.press("Enter")
    expect(example).to_have_attribute("data-state", "error")
    expect(example.get_by_role("alert")).to_contain_text('"lots" is not dice')
    damage.fill("2k10 - 1")
    damage.press("Enter")
    expect(example).to_have_attribute("data-state", "done")
    expect(example.get_by_role("alert")).to_have_count(0)


def test_a_token_moves_by_drag_and_by_key(reader, site_folder):
    page = reader.visit(pages_of(site_folder, "en", '.at.y"')[0])
    unfold_all(page)
    example = page.locator("riposta-example", has=page.locator(".token.movable")).first
    token = example.locator(".token.movable").first
    start = token.get_attribute("transform")
    token.press("ArrowUp")
    expect(example).to_have_attribute("data-state", "done")
    expect(token).not_to_have_attribute("transform", start)
    expect(token).to_be_focused()
    token.locator(".token-body").drag_to(
        example.locator(".map-ground").first, target_position={"x": 1, "y": 1}, force=True
    )
    expect(token).to_have_attribute("transform", "translate(0 0)")


def test_a_finger_moves_a_token_and_not_the_page(new_reader, site_folder):
    reader = new_reader(viewport=PHONE, has_touch=True, is_mobile=True).save_data()
    page = reader.visit(pages_of(site_folder, "en", '.at.y"')[0])
    unfold_all(page)
    token = page.locator(".token.movable").first
    token.evaluate("token => token.scrollIntoView({block: 'center'})")
    start, scrolled = token.get_attribute("transform"), page.evaluate("scrollY")
    box, finger = token.locator(".token-body").bounding_box(), reader.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, down in (("touchStart", 0), ("touchMove", 25), ("touchMove", 50)):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y + down}]})
    expect(token).not_to_have_attribute("transform", start)
    assert page.evaluate("scrollY") == scrolled


def test_take_control_opens_the_table_with_these_fighters(reader):
    page = reader.visit("")
    page.get_by_role("button", name="Take control").click()
    expect(page).to_have_url(re.compile("/table/"))
    expect(page.locator("riposta-table .fighter-name")).to_have_text(["Guard", "Orc"])


def test_the_language_switch_keeps_the_page_and_the_theme_is_remembered(new_reader, site_folder):
    reader = new_reader().save_data()
    page = reader.visit(rule_page(site_folder, "CW-26"))
    page.locator(".theme-switch").click()
    page.locator(".language-switch").click()
    expect(page).to_have_url(reader.url + rule_page(site_folder, "CW-26", "pl"))
    expect(page.locator("#cw-26")).to_be_in_viewport()
    expect(page.locator("body")).to_have_css("color-scheme", "dark")


@pytest.mark.parametrize("path", ["", "pl/"])
def test_a_phones_first_screen_shows_the_fight(new_reader, path):
    page = new_reader(viewport=PHONE).save_data().visit(path)
    for part in ("[data-action=run]", ".wound-bar", ".told > li"):
        expect(page.locator(part).first).to_be_in_viewport()


def test_the_home_fight_unfolds_and_ends_as_printed(new_reader):
    still = new_reader().save_data().visit("").locator(".fighter-wounds").all_inner_texts()
    page = new_reader(reduced_motion="no-preference").save_data().visit("")
    expect(page.locator(".told > li").first).to_have_css("opacity", "1")
    page.locator(".example-log").focus()
    expect(page.locator(".told > li").last).to_have_css("opacity", "1")
    expect(page.locator(".fighter-wounds")).to_have_text(still)


def test_a_closed_example_is_a_question_a_roll_and_its_odds(new_reader):
    page = new_reader(viewport=PHONE).save_data().visit("wfrp1e/exchange/")
    example = page.locator("riposta-example").first
    expect(example.locator(".example-name")).to_have_text("What comes of the watchman's blow?")
    expect(example.locator(".die")).to_have_text(["36", "26"])
    # Weapon Skill 40 against 30: both fail in 0.6 × 0.7, and only the attack passes in 0.4 × 0.7.
    expect(example.locator(".example-chances")).to_contain_text("Clinch 42% · Hit 28%")
    expect(example.locator("input")).to_have_count(0)
    assert example.bounding_box()["height"] < PHONE["height"] / 2
    assert not re.search(r"W[HBR]-\d", page.locator("#page").inner_text())

    example.get_by_role("button", name="Open").click()
    expect(example.locator(".told")).to_have_count(1)
    example.get_by_text("In the base game").click()
    expect(example.locator(".told")).to_have_count(2)
    assert not re.search(r"W[HBR]-\d", example.inner_text())
    assert axe_violations(page) == []


def test_the_odds_of_a_closed_example_keep_to_one_line_of_whole_chances(new_reader):
    lines = """all => all.map((line) => {
        const box = line.getBoundingClientRect();
        const parts = [...line.querySelectorAll("span:not([class])")].map((s) => s.getBoundingClientRect());
        const isCut = parts.some((part) => part.top < box.bottom - 2 && part.right > box.right + 1);
        return [Math.round(box.height / parseFloat(getComputedStyle(line).lineHeight)), isCut];
    })"""
    reader = new_reader(viewport=PHONE).save_data()
    for path in ("pl/czas-wasni/defence/", "pl/wfrp1e/damage/"):
        drawn = reader.visit(path).locator(".closed .example-chances:not(:empty)").evaluate_all(lines)
        assert len(drawn) > 1 and set(map(tuple, drawn)) == {(1, False)}


def test_without_scripts_a_closed_example_opens_too(new_reader):
    page = new_reader(java_script_enabled=False).page
    page.goto("wfrp1e/exchange/")
    example = page.locator("riposta-example").first
    expect(example.locator(".example-chances")).to_contain_text("Hit 28%")
    expect(example.get_by_text("In the base game")).to_be_hidden()
    example.get_by_text("The whole example").click()
    expect(example.get_by_text("In the base game")).to_be_visible()


def test_without_scripts_an_example_is_told_in_text(new_reader):
    page = new_reader(java_script_enabled=False).page
    page.goto("pl/")
    expect(page.locator("riposta-example")).to_contain_text("Obrona")


def test_in_print_the_whole_fight_shows_and_the_frame_does_not(new_reader):
    page = new_reader(color_scheme="dark").save_data().visit("")
    page.emulate_media(media="print")
    expect(page.locator(".masthead")).to_be_hidden()
    expect(page.locator("body")).to_have_css("color-scheme", "light")
    assert page.locator(".example-log").evaluate("log => log.scrollHeight <= log.clientHeight")
