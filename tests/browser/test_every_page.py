"""Every page fits a phone, and axe-core finds nothing on it."""

from itertools import product

import pytest

from riposta.locales import LANGUAGES
from tests.browser.reader import PHONE, WIDE, axe_violations, overflow, pages_of
from tests.thorough import THOROUGH, share

# A page has the same shape in both languages, so axe-core reads it in only one of these.
WAYS = [("en", "light", "wide"), ("pl", "dark", "narrow")]
if THOROUGH:
    WAYS = list(product(LANGUAGES, ("light", "dark"), ("wide", "narrow")))


@pytest.mark.parametrize(("lang", "theme", "width"), WAYS)
def test_every_page_is_accessible_and_fits(new_reader, site_folder, lang, theme, width):
    viewport = WIDE if width == "wide" else PHONE
    reader, found = new_reader(color_scheme=theme, viewport=viewport).save_data(), {}
    paths = pages_of(site_folder, lang)
    for path in paths:
        page = reader.visit(path)
        faults = axe_violations(page) if path in share(paths, LANGUAGES.index(lang)) else []
        for size in (PHONE, viewport) if width == "wide" else (PHONE,):
            page.set_viewport_size(size)
            faults += [f"too wide for {size['width']} px"] * bool(overflow(page))
        if faults:
            found[path] = faults
    assert found == {}


def test_every_page_is_in_both_languages(site_folder):
    assert [f"pl/{path}" for path in pages_of(site_folder, "en")] == pages_of(site_folder, "pl")
