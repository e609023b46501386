"""The library's list: its filters and order, its address, the keyboard, a phone, and ticked entries."""

import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from riposta import library
from tests.browser.creatures.workshop import creature, exported
from tests.browser.reader import PHONE, axe_violations, overflow

STORE = "assets/js/collection/store.js"


def names(page):
    return page.locator("[data-entry] a")


def opened(page):
    return page.locator(".library-block .stat-name")


def control(page, key):
    return page.locator(f'riposta-library [data-key="{key}"]')


def tick(page, *entries):
    for entry in entries:
        page.check(f'[data-entry="{entry}"] input')


def arrive(reader, address):
    """From another page, and with nothing ticked."""
    page = reader.visit("library/guide/")
    page.evaluate(
        "async (module) => (await import(module)).ticked.clear()", f"{reader.url}assets/js/library/ticked.js"
    )
    return reader.visit(address)


def test_filters_combine_and_know_both_languages_without_accents(reader):
    page = arrive(reader, "library/")
    page.get_by_label("Name or tag").fill("LUCZNIK")
    expect(names(page)).to_have_text(["Archer", "Horse archer"])
    control(page, "tag").select_option("rider")
    expect(names(page)).to_have_text(["Horse archer"])
    expect(opened(page)).to_have_text("Horse archer")
    control(page, "reset").click()
    page.get_by_label("Name or tag").fill("plate")
    control(page, "game").select_option("czas-wasni")
    expect(names(page)).to_have_text(["Full plate", "Half plate"])
    page.click('[data-entry="half-plate"]')
    page.locator(".library-block").get_by_role("link", name="Mercenary").click()
    expect(opened(page)).to_have_text("Mercenary")
    expect(names(page)).to_have_text(["Full plate", "Half plate"])


def test_any_figure_sorts_and_filters(reader):
    page = arrive(reader, "library/wfrp1e/#tag=undead")
    page.get_by_role("button", name="WS", exact=True).click()
    best_first = ["Manor vampire", "Barrow chieftain", "Gallows ghoul", "Ossuary skeleton", "Bog zombie"]
    expect(names(page)).to_have_text(best_first)
    control(page, "descending").uncheck()
    expect(names(page)).to_have_text(best_first[::-1])
    control(page, "add").press("Enter")
    control(page, "figure.0").select_option("Int")
    control(page, "from.0").press_sequentially("15")
    control(page, "to.0").press_sequentially("28")
    expect(names(page)).to_have_text(["Gallows ghoul", "Barrow chieftain"])
    expect(page.locator('[data-column="Int"]:visible')).to_have_text(["15", "28"])
    control(page, "add").press("Enter")
    control(page, "figure.1").select_option("weapon_training")
    control(page, "choice.1").select_option("axes")
    expect(names(page)).to_have_text(["Barrow chieftain"])
    assert page.url.endswith("#tag=undead&sort=WS&f.Int=15..28&f.weapon_training=axes")


def test_the_address_keeps_the_list_without_python(new_reader):
    reader, asked = new_reader(), []
    reader.context.on("request", lambda request: asked.append(request.url))
    page = reader.visit("library/")
    page.get_by_label("Name or tag").press_sequentially("warren")
    control(page, "tag").select_option("soldier")
    control(page, "sort").select_option("damage")
    control(page, "descending").check()
    page.click('[data-entry="warren-spearman"]')

    def expect_kept():
        expect(names(page)).to_have_text(["Warren tyrant", "Warren spearman"])
        expect(opened(page)).to_have_text("Warren spearman")

    page.get_by_role("link", name="how to use the list").click()
    expect(page.locator("h1")).to_have_text("Using the library")
    page.go_back()
    expect_kept()
    page.go_back()
    expect(opened(page)).to_have_text("Warren tyrant")
    page.go_forward()
    expect_kept()
    page.reload()
    expect_kept()
    # All of the typing was one step.
    page.evaluate("history.go(-5)")
    expect(page.get_by_label("Name or tag")).to_have_value("")
    page.evaluate("history.go(5)")
    expect_kept()
    page.click(".language-switch")
    expect(names(page)).to_have_text(["Tyran nor", "Włócznik z nor"])
    expect(opened(page)).to_have_text("Włócznik z nor")
    expect(control(page, "tag").locator(":checked")).to_have_text("żołnierz")
    assert [url for url in asked if "/runtime/" in url] == []


def test_a_mistyped_address_shows_what_it_can(reader):
    page = arrive(
        reader, "library/wfrp1e/#<b>%zz&kind=dragon&tag=rat-folk&sort=luck&f.constructor=1&f.W=9..many"
    )
    expect(names(page)).to_have_text(["Rot-bearer", "Warren tyrant"])
    expect(page.get_by_text("The entry in this address is not here.")).to_be_visible()


@pytest.mark.parametrize("address", ["library/#wfrp", "library/wfrp1e/#all-armour", "library/wfrp1e/#zealot"])
def test_released_anchors_lead_to_their_place(reader, address):
    page = arrive(reader, address)
    expect(page.locator(f"#{address.partition('#')[2]}")).to_be_in_viewport()
    expect(page.get_by_text("The entry in this address is not here.")).to_be_hidden()


def test_without_scripts_the_names_lead_to_the_stat_blocks(new_reader):
    reader = new_reader(java_script_enabled=False)
    reader.page.goto("library/")
    reader.page.get_by_role("link", name="Rot-bearer").click()
    expect(reader.page.locator("#rot-bearer")).to_be_in_viewport()
    expect(reader.page.locator(".stat-name:visible")).to_have_count(len(library.entries("wfrp1e")))


def test_the_keyboard_moves_ticks_and_reads(reader):
    page = arrive(reader, "library/wfrp1e/#tag=beast-folk")
    control(page, "reset").focus()
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "Space", "End", "ArrowUp", "Space", "Enter"):
        page.keyboard.press(key)
    expect(opened(page)).to_have_text("Ram-headed raider")
    expect(page.locator("[data-entry]:has(:checked) a")).to_have_text(["Aurochs brute", "Ram-headed raider"])
    expect(page.locator(".library-pane")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator('[data-entry="ram-headed-raider"] a')).to_be_focused()
    assert axe_violations(page) == []


def test_on_a_phone_the_stat_block_is_a_tap_away_and_back_closes_it(new_reader):
    page = new_reader(viewport=PHONE, has_touch=True).visit("pl/library/#kind=creature&sort=-perception")
    expect(page.locator('[data-entry="ogre"] [data-column="perception"]')).to_be_visible()
    assert (overflow(page), opened(page).count()) == (0, 0)
    row = page.locator('[data-entry="goatling"]')
    by_keys = (lambda: row.locator("a").press("Enter"), lambda: page.keyboard.press("Escape"))
    for show, close in ((row.tap, page.go_back), by_keys):
        show()
        expect(page.locator("dialog #goatling")).to_be_in_viewport()
        close()
        expect(page.locator("dialog")).to_have_count(0)
        expect(page).to_have_url(re.compile("/#kind=creature&sort=-perception$"))
        expect(row).to_be_in_viewport()
    page.locator('[data-entry="goatling"] a').press("Enter")
    page.evaluate("location.hash = 'leather-jerkin'")
    expect(page.locator("dialog h2")).to_contain_text("Pancerze")


def test_ticked_entries_export_to_the_targets_that_take_them_all(reader):
    page = arrive(reader, "library/#tag=steed")
    page.get_by_label("Tick all that are shown").check()
    control(page, "tag").select_option("undead")
    tick(page, "bog-zombie")
    control(page, "export").click()
    expect(page.locator('[data-target="token"]')).to_be_visible()
    expect(page.locator('[data-target="foundry-wfrp1e"]')).to_have_count(0)
    archive = zipfile.ZipFile(io.BytesIO(exported(page, "foundry")[1]))
    found = {json.loads(archive.read(file))["name"] for file in archive.namelist()}
    assert found == {"Griffin", "Riding horse", "Warhorse", "Bog zombie"}
    control(page, "export").press("Enter")
    archive = zipfile.ZipFile(io.BytesIO(exported(page, "token")[1]))
    assert [archive.read(file)[1:4] for file in archive.namelist()] == [b"PNG"] * 4
    control(page, "tag").select_option("")
    tick(page, "helmet")
    control(page, "export").click()
    expect(page.locator("[data-target]")).to_have_count(1)


def test_cards_are_all_that_is_printed(reader):
    page = arrive(reader, "library/")
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    tick(page, "ogre", "rot-bearer", "flail")
    control(page, "print").click()
    page.wait_for_function("window.printed")
    page.emulate_media(media="print")
    headings = page.locator(":is(h1, h2, h3, table):visible").all_inner_texts()
    page.emulate_media(media="screen")
    assert headings == ["Ogre", "Rot-bearer", "Flail"]


def test_foes_join_what_is_set_up_and_the_readers_own_are_among_them(new_reader):
    reader = new_reader()
    page = reader.visit("library/guide/")
    put = "async ([module, kind, value]) => (await import(module)).put(kind, value)"
    uncle = creature("<i>Wujek</i>", "bog-zombie")
    uncle["stats"]["WS"] = 99
    pike = {"format": 1, "ruleset": "wfrp1e", "kind": "weapon", "name": "Pike", "type": "spear"}
    own = page.evaluate(put, [reader.url + STORE, "creature", uncle])
    reader.visit("library/wfrp1e/#watchman")
    page.click('[data-id="watchman"] [data-action="fight"]')
    page.click('dialog [data-id="goatling"]')
    fighters = page.locator(".side").last.locator(".listed-name b")
    expect(fighters).to_have_count(1)

    reader.visit("library/wfrp1e/#sort=-WS")
    expect(page.locator("[data-entry] th").first).to_have_text("<i>Wujek</i> yours")
    expect(page.locator(".library-block .stat-row dd").nth(1)).to_have_text("99")
    page.evaluate(put, [reader.url + STORE, "weapon", pike])
    tick(page, f"own.creature.{own}", "goatling")
    control(page, "own").check()
    expect(names(page)).to_have_text(["<i>Wujek</i>", "Pike"])
    names(page).last.click()
    expect(page.locator('.library-block [data-figure="initiative"] b')).to_have_text("10")
    page.get_by_role("button", name="Send 2 to a fight").dblclick()
    expect(fighters).to_have_count(2)
    expect(page.locator(".listed-name b")).to_have_text(["Watchman", "Goatling", "<i>Wujek</i>"])
    expect(page.locator(".side").last.get_by_label("How many").first).to_have_value("2")

    reader.visit(f"library/#own.creature.{own}")
    page.click('.library-block [data-action="edit"]')
    expect(page.locator('[data-key="name"]')).to_have_value("<i>Wujek</i>")
