"""A table's rules as the world's settings."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.foundry.world import actor

THURSDAY = Path(__file__).parents[2] / "formats/frozen/wfrp1e.rules.json"


def chosen(**settings):
    rules = {"format": 1, "kind": "rules", "ruleset": "wfrp1e", "settings": settings}
    return {"name": "ours.json", "mimeType": "", "buffer": json.dumps(rules).encode()}


def test_a_rules_file_goes_in_is_played_and_comes_out(world):
    world.duel("watchman")
    world.set("wfrp1e-soft_cover", "-15")  # as a world of format 1 keeps it
    world.ann.run("(uuid) => user.openSheet(uuid)", actor("hero"))
    sheet = world.ann.windows.locator(".stat-block")
    expect(sheet).to_contain_text("Leather")
    before = sheet.inner_text()
    # Foundry's own form, which stays open behind the window.
    world.gm.run("""document.body.append(Object.assign(document.createElement("input"),
        { type: "checkbox", name: "riposta.wfrp1e-outnumbered", checked: true, hidden: true }))""")
    world.gm.run("user.openSettingsMenu('riposta.rules')")
    window = world.gm.windows
    wfrp, chooser = window.locator('[data-game="wfrp1e"]'), window.get_by_label("Load a rules file")
    expect(wfrp.locator('[data-figure="soft_cover"]')).to_contain_text("−15")

    chooser.set_input_files(chosen(opposed="off", leather_points=99))
    expect(window).to_contain_text("ours.json: settings.leather_points")
    kept = world.run("[...server.settings].filter(([, value]) => value !== '')")
    assert kept == [["riposta.wfrp1e-soft_cover", "-15"]]

    chooser.set_input_files(THURSDAY)
    expect(wfrp).to_contain_text("Thursday table")
    expect(wfrp.locator('[data-figure="soft_cover"]')).to_have_count(0)
    expect(sheet).not_to_have_text(before, use_inner_text=True)
    expect(world.gm.frame.locator('[name="riposta.wfrp1e-outnumbered"]')).not_to_be_checked()
    with world.page.expect_download() as download:
        wfrp.get_by_role("button", name="Save as a rules file").click()
    assert json.loads(download.value.path().read_bytes()) == json.loads(THURSDAY.read_bytes())

    chooser.set_input_files(
        chosen(opposed="off", skills="off", toughness="off", hit_locations=[[100, "body"]])
    )
    expect(wfrp.locator("[data-figure]")).to_have_count(1)
    wfrp.get_by_label("Change a figure").select_option("leather_points")
    for typed, shown in (
        ("99", wfrp.get_by_role("alert")),
        ("1", wfrp.locator('[data-figure="leather_points"]')),
    ):
        wfrp.get_by_role("textbox").fill(typed)
        wfrp.get_by_role("textbox").press("Enter")
        expect(shown).to_be_visible()

    # By the author's table a hit on 21 strikes the bare head. Here: 5 + 3 S − 3 T − 1 of leather.
    world.ann.run("user.reset()")
    world.gm.run("user.reset()")
    world.lay(21, 5)
    world.ann.act("hero", "attack", "foe")
    world.gm.choose("endure")
    expect(world.ann.cards).to_have_count(1)
    assert world.wounds("foe") == 7 - 4
