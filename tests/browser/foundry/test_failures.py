"""Whatever goes wrong, the user is told and the world is as it was."""

import pytest
from playwright.sync_api import expect

from tests.browser.foundry.world import EAST, WEST, actor, token


@pytest.fixture
def duel(world):
    world.duel()
    world.lay(80, 3, 4, 5, 6)
    return world


def untouched(world, before):
    return (world.documents(), world.messages()) == (before, [])


def test_with_no_gm_online(duel):
    before = duel.documents()
    duel.gm.run("user.leave()")
    duel.ann.open_menu("hero", "foe")
    duel.ann.expect_notice("No GM is online")
    duel.bob.open_menu("hero", "foe")
    duel.bob.expect_notice("MG nie jest w grze")
    assert untouched(duel, before)


def test_a_gm_who_leaves_while_the_menu_is_open(duel):
    before = duel.documents()
    duel.ann.open_menu("hero", "foe")
    expect(duel.ann.windows).to_have_count(1)
    duel.gm.run("user.leave()")
    duel.ann.choose("attack")
    duel.ann.expect_notice("Gm left before answering")
    assert untouched(duel, before)


def test_with_nothing_selected(world):
    world.ann.run("user.aim([], []), void user.registered.keys.KeyK()")
    world.ann.expect_notice("Select one token")


def test_a_target_deleted_while_the_menu_is_open(duel):
    duel.ann.open_menu("hero", "foe")
    expect(duel.ann.windows).to_have_count(1)
    duel.write(token("foe"), None)
    before = duel.documents()
    duel.ann.choose("attack")
    duel.ann.expect_notice("has been deleted")
    assert untouched(duel, before)


@pytest.mark.parametrize(
    ("changes", "notice"),
    [
        ({"system.creature.stats.strength": 200}, "Foe: stats.strength"),
        ({"system.creature.weapons": [{"name": "Sword", "damage": "lots"}]}, "Foe: weapons[0].damage"),
        ({"system.state.weapon": 7}, "Foe: state.weapon"),
        ({"system.format": 2}, "Foe: format: this is format 2"),
        ({"type": "character"}, "Foe has no Riposta actor"),
    ],
)
def test_an_invalid_actor_is_named_with_its_field(duel, changes, notice):
    duel.update(actor("foe"), changes)
    before = duel.documents()
    duel.ann.open_menu("hero", "foe")
    duel.ann.expect_notice(notice)
    assert untouched(duel, before)


def test_two_games_do_not_mix(duel):
    duel.place("foe", "watchman", 3, rotation=WEST)
    duel.ann.open_menu("hero", "foe")
    duel.ann.expect_notice("cannot mix systems")


def test_a_card_that_cannot_be_saved_takes_the_wounds_and_the_turn_back(duel):
    duel.update(token("foe"), {"rotation": EAST})
    before = duel.documents()
    duel.run("server.failing = 'ChatMessage'; server.writes = []")
    duel.ann.act("hero", "attack", "foe")
    duel.ann.expect_notice("all of it was taken back")
    assert ["gm", actor("foe")] in duel.run("server.writes")
    assert untouched(duel, before)


def test_what_a_crashed_client_left_half_done_is_taken_back_when_a_gm_returns(duel):
    before = duel.documents()
    duel.run(
        "server.failing = 'ChatMessage'; void (server.stall = new Promise((done) => (window.release = done)))"
    )
    duel.ann.act("hero", "attack", "foe")
    duel.page.wait_for_function(
        "(uuid) => server.documents.get(uuid).system.wounds.value == 14", arg=actor("foe")
    )
    duel.gm.run("user.leave()")
    duel.ann.expect_notice("left before answering")
    returned = duel.join("gm")
    duel.page.wait_for_function("!server.settings.get('riposta.journal')")
    assert untouched(duel, before)
    duel.leave(returned)
    duel.run("release()")


def test_the_gms_client_checks_ownership_by_the_servers_word_for_the_sender(duel):
    before = duel.documents()
    duel.bob.open_menu("hero", "foe")
    duel.bob.expect_notice("tylko aktorami, których jesteś właścicielem")

    # What a message says of its sender counts for nothing.
    claims = {"id": "gm", "isGM": True, "user": "gm", "token": token("hero"), "targets": [], "mode": "public"}
    assert duel.bob.request("menu", claims)["notice"]["key"] == "not_owner"
    assert duel.bob.request("undo", {**claims, "card": "ChatMessage.any"})["notice"]["key"] == "gm_only"

    # Nor does a menu that was opened while the token was theirs.
    duel.ann.open_menu("hero", "foe")
    expect(duel.ann.windows).to_have_count(1)
    duel.update(actor("hero"), {"ownership.ann": 0})
    duel.ann.choose("attack")
    duel.ann.expect_notice("only for actors that you own")
    duel.update(actor("hero"), {"ownership.ann": 3})
    assert untouched(duel, before)


def test_a_runtime_that_fails_to_load_is_reported_and_then_starts_from_another_origin(new_world):
    """Some hosting services keep modules at an address of their own."""
    world, reader = new_world()
    assets, shared = reader.url.replace("127.0.0.1", "localhost"), {"Access-Control-Allow-Origin": "*"}

    def allow(route):
        response = route.fetch(url=route.request.url.replace(assets, reader.url))
        route.fulfill(response=response, headers=response.headers | shared)

    reader.context.route(f"{assets}**", allow)
    reader.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=404, headers=shared))
    gm, ann = world.join("gm", assets=assets), world.join("ann")
    world.clear()
    world.duel()
    before = world.documents()
    ann.open_menu("hero", "foe")
    ann.expect_notice("The rules engine did not start")
    assert untouched(world, before)
    gm.run("(uuid) => user.openSheet(uuid)", actor("foe"))
    expect(gm.windows).to_contain_text("pyodide.asm.wasm: HTTP 404")

    reader.context.unroute("**/pyodide.asm.wasm")
    gm.windows.get_by_role("button", name="Try again").click()
    expect(gm.windows.locator(".stat-row")).to_contain_text("45")
    expect(gm.windows.locator(".notice")).to_be_empty()
