import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

BUILDS_THE_SITE = "tests/browser/test_every_page.py"
# These reuse what that build has cached, or else wait for it. The longest come first.
AFTER_THE_BUILD = ("tests/test_install.py", "tests/publish/", "tests/browser/")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """One worker builds the site at once, while the others run what needs no build."""

    def turn(item):
        if item.nodeid.startswith(BUILDS_THE_SITE):
            return -1
        return next((n for n, start in enumerate(AFTER_THE_BUILD, 1) if item.nodeid.startswith(start)), 0)

    items.sort(key=turn)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright, light=True) as chromium:
        yield chromium
