"""Search, as people type: without diacritics, and in any grammatical case."""

import pytest
from playwright.sync_api import expect


def search(page, query):
    """The panel, once it answers this query and not the one before."""
    page.evaluate("document.querySelector('.search-panel .hint').textContent = ''")
    page.get_by_role("searchbox").first.fill(query)
    expect(page.locator(".search-panel .hint")).not_to_be_empty()
    return page.locator(".search-panel")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("obrazenia", "obrażenia"),
        ("obrony", "obrona"),
        ("luk", "łuk"),
        ("łuk", "łuk"),
        ("sila", "siła"),
        ("zywotnosc", "żywotność"),
        ("zrecznosci", "zręczność"),
        ("mieczem", "miecz"),
    ],
)
def test_polish_is_found_however_it_is_typed(reader, query, found):
    panel = search(reader.visit("pl/reference/credits/"), query)
    assert any(found in text.lower() for text in panel.locator("mark, strong").all_inner_texts())
    assert all("/pl/" in link.get_attribute("href") for link in panel.get_by_role("link").all())


def test_a_word_that_the_book_lacks_finds_nothing_and_stays_text(reader):
    panel = search(reader.visit("pl/reference/credits/"), "xyzzy<img>")
    expect(panel).to_contain_text("xyzzy<img>")
    expect(panel.get_by_role("link")).to_have_count(0)


def test_the_keyboard_finds_a_rule_by_its_id(reader):
    page = reader.visit("reference/credits/")
    page.keyboard.press("/")
    page.keyboard.type("cw 26")
    page.keyboard.press("Enter")
    expect(page.locator("#cw-26")).to_be_in_viewport()
    expect(page.locator(".search-panel")).to_be_hidden()
