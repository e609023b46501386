"""Every page fits a phone, and axe-core finds nothing on it."""

import os
from itertools import product

import pytest

from riposta.locales import LANGUAGES
from tests.browser.reader import PHONE, WIDE, axe_violations, overflow, pages_of

# A page has the same shape in both languages, so these two show each shape in both themes and widths.
WAYS = [("en", "light", "wide"), ("pl", "dark", "narrow")]
if os.environ.get("RIPOSTA_THOROUGH"):
    WAYS = list(product(LANGUAGES, ("light", "dark"), ("wide", "narrow")))


@pytest.mark.parametrize(("lang", "theme", "width"), WAYS)
def test_every_page_is_accessible_and_fits(new_reader, site_folder, lang, theme, width):
    viewport = WIDE if width == "wide" else PHONE
    reader, found = new_reader(color_scheme=theme, viewport=viewport).save_data(), {}
    for path in pages_of(site_folder, lang):
        page = reader.visit(path)
        faults = axe_violations(page)
        for size in (PHONE, viewport) if width == "wide" else (PHONE,):
            page.set_viewport_size(size)
            faults += [f"too wide for {size['width']} px"] * bool(overflow(page))
        if faults:
            found[path] = faults
    assert found == {}


def test_every_page_is_in_both_languages(site_folder):
    assert [f"pl/{path}" for path in pages_of(site_folder, "en")] == pages_of(site_folder, "pl")
