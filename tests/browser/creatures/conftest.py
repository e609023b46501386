import pytest

from tests.browser.creatures.workshop import Workshop
from tests.browser.reader import Reader


@pytest.fixture(scope="session")
def shared_reader(browser, site_url):
    """One tab, and one start of Python, for all the modules here."""
    reader = Reader(browser, site_url)
    yield reader
    reader.context.close()


@pytest.fixture
def workshop(reader):
    """An empty workshop, in the tab that these tests share."""
    page = reader.visit("workshop/")
    empty = """async (module) => {
        (await import(module)).lastDraft()?.discard();
        localStorage.clear();
    }"""
    page.evaluate(empty, f"{reader.url}assets/js/workshop/draft.js")
    return Workshop(reader.visit("workshop/"))
