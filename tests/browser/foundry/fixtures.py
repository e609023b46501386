"""One build of the module, and one stand-in world with a GM and two players, for all that need them."""

import pytest

from riposta.publish.foundry import build_foundry
from tests.browser.foundry.world import World, install
from tests.browser.reader import Reader, served


@pytest.fixture(scope="session")
def foundry_url(tmp_path_factory):
    """Foundry's address, which has a route prefix."""
    root = tmp_path_factory.mktemp("served")
    build_foundry(root / "modules")
    install(root)
    with served(root) as url:
        yield url


@pytest.fixture(scope="session")
def shared_world(browser, foundry_url):
    reader = Reader(browser, foundry_url)
    world = World(reader)
    world.gm, world.ann, world.bob = world.join("gm"), world.join("ann"), world.join("bob", "pl")
    yield world, reader
    reader.context.close()


@pytest.fixture
def world(shared_world):
    """Foundry v13. Bob reads Polish."""
    world, reader = shared_world
    world.clear()
    yield world
    assert reader.take_faults() == []
    assert [text for client in world.clients for text in client.notices.all_inner_texts()] == []


@pytest.fixture
def new_world(browser, foundry_url):
    """Makes a world of its own, and gives its reader too."""
    readers = []

    def make(generation=13):
        readers.append(Reader(browser, foundry_url))
        return World(readers[-1], generation), readers[-1]

    yield make
    for reader in readers:
        reader.context.close()
