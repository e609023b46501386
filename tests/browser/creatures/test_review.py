"""What is pasted or opened is looked over before it is saved, and goes on to a tabletop."""

import io
import json
import re
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.creatures.workshop import Workshop, downloaded
from tests.browser.reader import PHONE, axe_violations, overflow

SCENARIO = Path(__file__).with_name("scenario.txt").read_text("utf-8")
# Weapon Skill and the first weapon's type, as the scenario has them.
GANG = {
    "Gerta Mehl": (34, "mace"),
    "Old Ruprecht": (28, "crossbow"),
    "Red Liese": (47, "sword"),
    "Kuno the Eel": (36, "spear"),
    "Big Anselm": (39, "axe"),
    "Little Anselm": (31, "sling"),
}
SHEET = """Name;M;WS;BS;S;T;W;I;A;Dex;Ld;Int;Cl;WP;Fel;Weapons
Kuno;4;36;29;3;3;7;42;1;44;22;25;23;26;30;Dagger, Zorblax
Odo;4;many;29;3;3;7;42;1;44;22;25;23;26;30;Sword
"""


def test_six_people_from_a_scenario_reach_foundry_with_tokens_in_four_taps_and_a_paste(new_reader):
    reader = new_reader(viewport=PHONE, has_touch=True, is_mobile=True)
    workshop = Workshop(page := reader.visit("workshop/"))
    page.evaluate("window.taps = 0; addEventListener('pointerup', () => taps++, true)")
    page.tap('[data-start="paste"]')
    page.keyboard.insert_text(SCENARIO)
    page.get_by_role("button", name="Read it").tap()
    expect(workshop.cards.locator(".stat-block .face")).to_have_count(len(GANG))
    assert (workshop.stored(), overflow(page), axe_violations(page)) == ([], 0, [])
    workshop.button("Save and export").tap()
    archive = zipfile.ZipFile(io.BytesIO(downloaded(page, page.locator('[data-target="foundry"]'))[1]))
    assert page.evaluate("taps") == 4
    actors = [json.loads(archive.read(name)) for name in archive.namelist() if name.endswith(".json")]
    creatures = {actor["name"]: actor["system"]["creature"] for actor in actors}
    assert {
        name: (one["stats"]["WS"], one["weapons"][0].get("type", "sword")) for name, one in creatures.items()
    } == GANG
    assert all(actor["prototypeToken"]["texture"]["src"].startswith("data:image/") for actor in actors)
    assert sorted(one["name"] for one in workshop.stored()) == sorted(GANG)


def test_a_pasted_plus_is_added_to_the_weapon_of_the_readers_rules(new_reader):
    """Their sword adds 2 to damage."""
    reader = new_reader()
    rules = {"format": 1, "value": {"melee_weapons": json.dumps([{"type": "sword", "damage": 2}])}}
    reader.context.add_init_script(f"localStorage['riposta.settings.wfrp1e'] = {json.dumps(rules)!r}")
    workshop = Workshop(reader.visit("workshop/"))
    workshop.paste("\n".join(SHEET.splitlines()[:2]).replace("Dagger, Zorblax", "Sword +1"))
    workshop.save_review()
    assert workshop.stored()[0]["weapons"][0]["damage"] == 3


def test_a_guess_is_corrected_in_place_and_a_bad_row_waits_while_the_rest_is_saved(workshop, reader):
    workshop.paste(SHEET)
    kuno, odo = workshop.cards.nth(0), workshop.cards.nth(1)
    expect(kuno.locator(".doubtful")).to_contain_text("Zorblax")
    expect(odo.locator(".notice.error")).to_contain_text("many")
    kuno.get_by_label("Read it as: Zorblax").select_option(label="halberd")
    expect(kuno.locator('[data-part="attacks"]')).to_contain_text("Zorblax")
    assert workshop.stored() == []

    reader.visit("workshop/guide/"), reader.visit("workshop/")
    workshop.button("Go on checking").click()
    workshop.save_review()
    expect(workshop.cards).to_have_count(1)
    (saved,) = workshop.stored()
    assert [(one["name"], one["type"]) for one in saved["weapons"]] == [
        ("Dagger", "dagger"),
        ("Zorblax", "halberd"),
    ]

    workshop.button("Change the text").click()
    workshop.page.locator("dialog .primary").click()
    expect(workshop.cards).to_have_count(2)
    expect(workshop.cards.first.get_by_role("checkbox", name="Kuno")).not_to_be_checked()
    workshop.button("Fix it in the form").click()
    expect(workshop.field("stats.WS")).to_be_focused()
    workshop.page.keyboard.type("44")
    workshop.field("save").dblclick()
    expect(workshop.names).to_have_text(["Kuno", "Odo"])
    expect(workshop.button("Export selected (2)")).to_be_visible()
    expect(workshop.button("Go on checking")).to_have_count(0)


def test_mending_a_row_in_the_text_keeps_the_corrections_and_faces_of_the_others(workshop):
    workshop.paste(SHEET)
    page, kuno = workshop.page, workshop.cards.first
    kuno.get_by_label("Read it as: Zorblax").select_option(label="halberd")
    expect(kuno.locator('[data-part="attacks"]')).to_contain_text("Zorblax")
    kuno.get_by_role("button", name="Emblem or picture").click()
    page.click('[data-emblem="goblin"]')
    expect(kuno.locator(".stat-block .face img")).to_have_attribute("src", re.compile("goblin"))
    workshop.button("Fix it in the text").click()
    page.locator("dialog textarea").fill(SHEET.replace("many", "44"))
    page.locator("dialog .primary").click()
    workshop.button("Save (2)").click()
    expect(workshop.names).to_have_text(["Kuno", "Odo"])
    kuno, odo = sorted(workshop.stored(), key=lambda one: one["name"])
    assert (kuno["emblem"], kuno["weapons"][1]["type"], odo["stats"]["WS"]) == ("goblin", "halberd", 44)
    faces = page.locator(".workshop-row .face img")
    expect(faces.first).to_have_attribute("src", re.compile("goblin"))
    expect(faces.last).to_have_attribute("src", re.compile("sword"))


def test_a_guess_keeps_its_mark_when_the_form_moves_its_item_and_loses_it_when_it_is_edited(workshop):
    sheet = SHEET.replace("Dagger, Zorblax", "Dagger, Axe").rpartition("Odo")[0]
    workshop.page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        sheet.replace("Axe", "Axe of doom"),
    )
    workshop.button("Edit: Axe of doom").click()
    workshop.button("Remove: Weapons 1").click()
    expect(workshop.page.locator('.form-item.guessed [data-key="weapons[0].name"]')).to_have_value(
        "Axe of doom"
    )
    workshop.field("weapons[0].type").select_option(label="halberd")
    expect(workshop.page.locator(".guessed, .doubtful")).to_have_count(0)
