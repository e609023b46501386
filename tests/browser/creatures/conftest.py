import pytest

from tests.browser.creatures.workshop import Workshop


@pytest.fixture
def workshop(reader):
    """An empty workshop, in the tab that the module shares."""
    page = reader.visit("workshop/")
    empty = """async (module) => {
        (await import(module)).lastDraft()?.discard();
        localStorage.clear();
    }"""
    page.evaluate(empty, f"{reader.url}assets/js/workshop/draft.js")
    return Workshop(reader.visit("workshop/"))
