"""One strict build and one Chromium per run. `RIPOSTA_SITE=dist` reuses a build instead."""

import fcntl
import os
from pathlib import Path

import pytest

from riposta.publish.site import build_site
from tests.browser.chromium import launch
from tests.browser.foundry.fixtures import foundry_url, new_world, shared_world, world
from tests.browser.reader import Reader, served

__all__ = ["foundry_url", "new_world", "shared_world", "world"]


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    if reused := os.environ.get("RIPOSTA_SITE"):
        return Path(reused).absolute()
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            build_site(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def site_url(site_folder):
    with served(site_folder) as url:
        yield url


@pytest.fixture(scope="module")
def caching_browser(playwright):
    with launch(playwright, page_cache=True, light=True) as chromium:
        yield chromium


@pytest.fixture
def caching_reader(caching_browser, site_url):
    """A fresh profile with the back/forward cache on, as in a real browser. See `back_from_cache`."""
    reader = Reader(caching_browser, site_url)
    reader.context.add_init_script(
        "addEventListener('pageshow', (event) => (window.wasCached = event.persisted))"
    )
    yield reader
    reader.context.close()
    assert reader.faults == []


@pytest.fixture(scope="module")
def shared_reader(browser, site_url):
    reader = Reader(browser, site_url)
    yield reader
    reader.context.close()


@pytest.fixture
def reader(shared_reader):
    """The tab that a module's tests share, and with it one start of Python."""
    yield shared_reader
    assert shared_reader.take_faults() == []


@pytest.fixture
def new_reader(browser, site_url):
    """Makes a reader with a fresh profile. It takes Playwright's context options."""
    readers = []

    def make(**options):
        readers.append(Reader(browser, site_url, **options))
        return readers[-1]

    yield make
    faults = [fault for reader in readers for fault in reader.faults]
    for reader in readers:
        reader.context.close()
    assert faults == []
