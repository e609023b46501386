"""The map that zooms and is drawn on, under fingers, a mouse and keys."""

import io
import json
from base64 import b64encode

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import collection
from tests.browser.reader import PHONE, Reader, axe_violations, overflow
from tests.browser.table_page import at_setup, encounter
from tests.formats.test_universal_vtt import two_rooms
from tests.rulesets.harness import walls

ON_SCREEN = """(picture, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(picture.getScreenCTM());
    return [point.x, point.y];
}"""


class Map:
    def __init__(self, reader, field, foes=1):
        fight = encounter(at={"x": 16, "y": 4}, count=foes) | {"map": field}
        fight["fighters"][0]["at"] = {"x": 4, "y": 4}
        self.table = at_setup(reader).set_up(fight).start()
        self.page, self.fingers = reader.page, reader.context.new_cdp_session(reader.page)
        self.picture = self.page.locator(".map-surface .battle-map > svg")

    def at(self, x, y):
        return self.picture.evaluate(ON_SCREEN, [x, y])

    @property
    def seen(self):
        return [float(number) for number in self.picture.get_attribute("viewBox").split()]

    def press(self, *names):
        for name in names:
            self.page.locator(".map-body").get_by_role("button", name=name, exact=True).press("Enter")

    def touch(self, *paths):
        """Each finger goes from one point of the screen to another."""
        for step in range(5):
            points = [
                {"id": n, "x": a[0] + (b[0] - a[0]) * step / 4, "y": a[1] + (b[1] - a[1]) * step / 4}
                for n, (a, b) in enumerate(paths)
            ]
            kind = "touchMove" if step else "touchStart"
            self.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def drag(self, start, end):
        self.touch((self.at(*start), self.at(*end)))

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.at(x, y))

    def expect(self, selector, path):
        expect(self.picture.locator(selector)).to_have_attribute("d", path)
        expect(self.page.locator(".map-editor")).not_to_have_attribute("aria-busy", "true")

    def open(self, name, data):
        self.page.locator("[data-key=map-file]").set_input_files(
            {"name": name, "mimeType": "", "buffer": data}
        )


@pytest.fixture(scope="module")
def phone(browser, site_url):
    reader = Reader(browser, site_url, viewport=PHONE, has_touch=True, is_mobile=True)
    yield reader
    reader.context.close()
    assert reader.faults == []


def png(width, height):
    Image.new("RGB", (width, height), "teal").save(data := io.BytesIO(), "png")
    return data.getvalue()


def test_fingers_and_keys_draw_into_the_log(phone):
    drawn = Map(phone, {"width": 20, "height": 10})
    page = drawn.page
    drawn.press("Draw", "Wall")
    drawn.drag((10.2, 0), (9.9, 8))
    drawn.expect(".map-walls", "M10 0 10 8")
    drawn.press("Door")
    drawn.tap(10, 2.5)
    drawn.expect(".map-doors.shut", "M10 2 10 3")
    drawn.expect(".map-walls", "M10 0 10 2M10 3 10 8")
    drawn.press("Terrain")
    drawn.drag((14, 9), (12, 6))
    expect(drawn.picture.locator(".map-area rect")).to_have_attribute("height", "3")
    drawn.press("Erase")
    drawn.drag((8, 6), (12, 6))
    drawn.expect(".map-walls", "M10 0 10 2")
    assert (overflow(page), axe_violations(page)) == (0, [])
    drawn.press("Undo on the map")
    drawn.expect(".map-walls", "M10 0 10 2M10 3 10 8")

    # The keyboard's pointer begins in the middle, and moves by half a square.
    drawn.press("Wall")
    for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Shift+ArrowDown", "Enter", "Escape"):
        page.get_by_role("application").press(key)
    drawn.expect(".map-walls", "M10 0 10 2M10 3 10 8M11 5 11 5.6")

    drawn.press("Draw", "Full screen")
    drawn.drag((4, 4), (11, 1))
    expect(page.locator(".map-full .picked .refusal")).to_be_visible()
    drawn.tap(10, 2.5)
    drawn.expect(".map-doors.open", "M10 2 10 3")
    drawn.drag((4, 4), (11, 1))
    # From its start, round the door's upper post, to its end.
    trail = page.locator(".map-trail path").first
    expect(trail).to_be_attached()
    ys = [float(number) for number in trail.get_attribute("d")[1:].split()[1::2]]
    assert (ys[0], ys[-1], 2 < ys[1] < 3) == (4, 1, True)
    page.keyboard.press("Escape")
    expect(page.locator(".table-fight > .dock")).to_be_visible()
    assert [entry["events"][0][0] for entry in drawn.table.stored()["log"][-2:]] == [
        "core.gm.map.changed",
        "core.gm.map.open",
    ]


def test_a_large_map_opens_on_the_fighters_and_zooms_without_trapping_the_page(phone):
    drawn = Map(phone, {"width": 80, "height": 60, "walls": walls((10, 0), (10, 7))}, foes=8)
    page, width = drawn.page, drawn.seen[2]
    assert width < 40
    expect(page.locator(".token-reach:visible")).to_have_count(1)
    x, y = drawn.at(10, 9)
    drawn.touch(((x - 15, y), (x - 30, y)), ((x + 15, y), (x + 30, y)))
    assert drawn.seen[2] == pytest.approx(width / 2, rel=0.01)
    assert drawn.at(10, 9) == pytest.approx([x, y], abs=2)
    before, scrolled = drawn.seen, page.evaluate("scrollY")
    drawn.touch(((x, y), (x, y - 80)))
    page.wait_for_function("(from) => scrollY > from", arg=scrolled)
    assert drawn.seen == before
    drawn.press("The whole map")
    assert drawn.seen[2] > 80
    boxes = page.locator(".token .token-body").evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect().toJSON())"
    )
    middles = [complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    assert min(abs(a - b) for n, a in enumerate(middles) for b in middles[:n]) > 26


def test_a_crowd_slides_under_the_map_and_a_hurt_token_shows_its_wounds(phone):
    fight = encounter(at={"x": 16, "y": 4}, count=7, state={"wounds": 1}) | {
        "map": {"width": 20, "height": 10}
    }
    fight["fighters"][0]["at"] = {"x": 4, "y": 4}
    table = at_setup(phone).set_up(fight).start()
    seats = table.page.locator(".seats")
    expect(table.page.locator(".token-wounds")).to_have_count(7)
    expect(seats.locator(".seat.acting")).to_be_in_viewport(ratio=1)
    box = seats.bounding_box()
    assert box["y"] + box["height"] <= table.dock.bounding_box()["y"]
    assert seats.evaluate("list => list.scrollWidth > list.clientWidth") and overflow(table.page) == 0


def test_a_picture_is_fitted_and_a_map_file_takes_its_place(phone):
    drawn = Map(phone, {"width": 20, "height": 10})
    page, image = drawn.page, drawn.picture.locator(".map-picture image")
    drawn.open("notes.png", b"<script>alert(1)</script>")
    expect(page.locator(".map-news")).to_contain_text("notes.png is neither a picture")
    huge = b'<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="6000"/>'
    page.locator("[data-key=map-file]").set_input_files(
        {"name": "a.svg", "mimeType": "image/svg+xml", "buffer": huge}
    )
    expect(page.locator(".map-news")).to_contain_text("the limit is 60 MB and 100 megapixels")

    drawn.open("field.png", png(400, 200))
    drawn.press("Fit")
    # Three of its squares are 6 m wide, and must be 3.
    drawn.drag((2, 2), (8, 8))
    expect(drawn.picture).not_to_have_attribute("aria-label", "Map, 20 m by 10 m")
    assert float(image.get_attribute("width")) == pytest.approx(10, abs=0.05)

    drawn.open("crypt.dd2vtt", json.dumps(two_rooms(image=b64encode(png(100, 80)).decode())).encode())
    expect(page.locator(".map-news")).to_contain_text("crypt.dd2vtt: 6 walls, 1 door.")
    drawn.expect(".map-doors.shut", "M7.5 4.5 7.5 6")
    page.get_by_role("spinbutton", name="A square (m)").fill("2")
    page.keyboard.press("Enter")
    drawn.expect(".map-doors.shut", "M10 6 10 8")
    expect(image).to_have_attribute("width", "20")
    assert image.get_attribute("href").startswith("data:image/jpeg;base64,")
    assert "base64" not in json.dumps(drawn.table.stored())
    assert len(collection.items(page, "picture")) == 2


def test_a_map_file_takes_an_encounter_into_its_rooms_and_undo_takes_it_back(phone):
    """The rooms end at 13.5 m across and 10.5 m down."""
    fight = encounter(at={"x": 25, "y": 20}) | {"map": {"width": 30, "height": 27}}
    fight["fighters"][0]["at"] = {"x": 20, "y": 20}
    page = at_setup(phone).set_up(fight).page
    size = {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 20, "y": 18}}
    crypt = json.dumps(two_rooms(resolution=size)).encode()
    page.locator("[data-key=map-file]").set_input_files(
        {"name": "crypt.dd2vtt", "mimeType": "application/json", "buffer": crypt}
    )
    stand = """(isInside) => {
        const map = document.querySelector(".map-surface .battle-map > svg");
        const ends = new DOMPoint(13.5, 10.5).matrixTransform(map.getScreenCTM());
        const boxes = [...map.querySelectorAll(".token-halo")].map((token) => token.getBoundingClientRect());
        return boxes.length === 2 && boxes.every(({ x, y }) => (x < ends.x && y < ends.y) === isInside);
    }"""
    page.wait_for_function(stand, arg=True)
    page.locator(".map-body").get_by_role("button", name="Undo on the map").press("Enter")
    page.wait_for_function(stand, arg=False)
