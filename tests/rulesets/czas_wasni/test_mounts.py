import pytest

from riposta.core.errors import RipostaError
from riposta.library import encounters
from tests.rulesets.czas_wasni.staging import (
    BOW,
    FAIL,
    HORSE,
    PASS,
    PLATE,
    RIDER,
    Fight,
    duel,
    fighter,
    on_map,
)

UNSKILLED = {"mount": HORSE}


def riding(x=40, **changes):
    return on_map(a=fighter(at=(20, 20), **RIDER | changes), b=fighter(at=(x, 20)))


@pytest.mark.rule("CW-28", "CW-2")
@pytest.mark.parametrize(
    ("rider", "rival", "order"), [(RIDER, 84, "ab"), (RIDER, 86, "ba"), (UNSKILLED, 46, "ba")]
)
def test_a_trained_rider_adds_the_mounts_dexterity_and_the_mount_has_no_turn(rider, rival, order):
    assert Fight(a=fighter(**rider), b=fighter(dexterity=rival)).order == list(order)


@pytest.mark.rule("CW-28", "CR-18")
def test_a_trained_rider_has_the_mounts_size_but_own_dexterity():
    assert duel(RIDER).do("attack").test == ("b", 35)
    assert duel(b=RIDER).do("attack", target="b").test == ("b", 45 - 10)
    assert duel(b=RIDER).do("attack", target="b-mount").test == ("b-mount", 40 - 10)
    assert duel(b=UNSKILLED).do("attack", target="b").test == ("b", 45)


@pytest.mark.rule("CW-28")
def test_rider_and_mount_pool_their_partial_actions():
    assert duel(RIDER).do("attack").roll(PASS).do("attack").roll(PASS).chooser == "b"
    fight = (
        duel(RIDER).do("attack", by_mount=True).roll(FAIL, 1, 1).do("attack", by_mount=True).roll(FAIL, 1, 1)
    )
    assert (fight.wounds("b"), fight.chooser) == (30 - 2 * (2 + 12 - 10), "b")


@pytest.mark.rule("CW-20", "CW-28")
def test_a_gallop_uses_the_mounts_stats_and_moves_both():
    fight = riding(armour=PLATE, state={"wounds": 5}).do("gallop")
    assert (fight.at("a"), fight.at("a-mount")) == ((32, 20), (32, 20))
    assert riding().gm("a-mount", wounds=15).do("gallop").at("a") == (29, 20)


@pytest.mark.rule("CW-18", "CW-20")
def test_it_is_the_mount_that_runs_and_tires():
    fight = riding(armour=PLATE).do("run", to={"x": 20, "y": 0})
    assert (fight.state("a")["exhaustion"], fight.state("a-mount")["exhaustion"]) == (0, 1)


@pytest.mark.rule("CW-28")
def test_an_untrained_rider_neither_fights_nor_gallops():
    fight = riding(skills=[], weapons=[BOW])
    assert {fight.refusal(kind) for kind in ("attack", "shoot", "gallop", "run")} == {
        ("unskilled-rider", "CW-28")
    }
    assert fight.do("move").at("a-mount") == (24, 20)


@pytest.mark.rule("CW-28")
@pytest.mark.parametrize(("rider", "x"), [(UNSKILLED, 33), (RIDER, 21)])
def test_an_attacked_horse_bolts_under_an_untrained_rider(rider, x):
    fight = on_map(a=fighter(at=(20, 20)), b=fighter(at=(21, 20), **rider))
    fight.do("attack", target="b-mount").roll(PASS).do("end")
    if fight.topic == "hold":
        fight.do("let-go")
    assert fight.at("b") == (x, 20)


@pytest.mark.rule("CW-28")
def test_shooting_and_galloping_in_one_turn_needs_mounted_archery():
    assert riding(weapons=[BOW]).do("gallop").refusal("shoot") == ("mounted-archery", "CW-28")
    assert riding(weapons=[BOW]).do("shoot").roll(99).refusal("gallop") == ("mounted-archery", "CW-28")
    trained = riding(weapons=[BOW], skills=["mounted-combat", "mounted-archery"])
    assert trained.do("gallop").do("shoot").test == ("a", 55)


@pytest.mark.rule("CW-20")
def test_dismounting_and_mounting_are_full_actions():
    fight = riding(level=20).do("dismount")
    assert (fight.state("a")["riding"], fight.refusal("use")) == ("", ("after-full", "CW-4"))
    fight.until("a").do("mount")
    assert (fight.state("a")["riding"], fight.refusal("use")) == ("a-mount", ("after-full", "CW-4"))


@pytest.mark.rule("CR-18")
def test_a_mount_that_falls_throws_its_rider():
    fight = duel(b=RIDER).do("attack", target="b-mount").roll(FAIL, 3, 3, 3, 3)
    rider = fight.state("b")
    assert (fight.state("b-mount")["out"], rider["wounds"], rider["prone"], rider["riding"]) == (
        "dead",
        30,
        True,
        "",
    )


@pytest.mark.rule("CR-18", "CR-19")
def test_a_mount_does_not_fight_on_alone_and_flees_with_its_rider():
    assert (
        duel(b=RIDER | {"wounds": 1}).do("attack", target="b").roll(FAIL, 1, 1, 1, 1).log.question().winner
        == "a"
    )
    assert duel(RIDER).do("flee", leaving=None).state("a-mount")["out"] == "fled"


@pytest.mark.rule("CR-18", "CW-32")
def test_a_controlled_mount_shares_its_riders_fear_test():
    fight = duel(RIDER, {"fearsome": True}).roll(36)
    assert (fight.state("a-mount")["frightened"], fight.test) == (True, ("a", 15))
    assert fight.roll(15).state("a-mount")["frightened"] is False
    assert duel(UNSKILLED, {"fearsome": True}).roll(35).test == ("a-mount", 35)


def test_the_game_master_moves_rider_and_mount_together():
    fight = riding()
    fight.log.override({"gm": "place", "who": "a", "at": {"x": 3, "y": 4}})
    assert fight.at("a-mount") == (3, 4)


@pytest.mark.rule("CW-10", "CR-9", "CW-20")
def test_a_mounts_full_defence_ends_with_its_riders_next_turn():
    horse = fighter("x", steed=True, dexterity=60)
    fight = Fight(horse=horse, a=fighter("x", skills=["mounted-combat"]), b=fighter(dexterity=30))
    fight.do("full-defence").do("mount", target="horse")
    assert (fight.chooser, fight.state("horse")["stance"]) == ("b", "full-defence")
    assert fight.until("b").do("attack", target="horse").test == ("horse", 60)


@pytest.mark.rule("CW-32", "CR-18")
@pytest.mark.parametrize("rider", [RIDER, UNSKILLED])
def test_a_mount_that_is_frightened_alone_may_master_it_in_its_riders_turn(rider):
    fight = duel(rider).gm("a-mount", frightened=True).until("b").do("end")
    assert fight.test == ("a-mount", 35 - 20)
    assert not fight.roll(15).state("a-mount")["frightened"]


@pytest.mark.rule("CW-32", "CR-18")
def test_a_trained_rider_and_mount_master_their_fear_with_one_test():
    fight = duel(RIDER).gm("a", frightened=True).until("b").do("end")
    assert fight.test == ("a", 35 - 20)
    assert fight.roll(16).chooser == "a"


@pytest.mark.rule("CW-28")
def test_a_riderless_horse_does_not_join_in_the_plain_attacks():
    fight = duel(UNSKILLED)
    assert fight.by_tactic().kind == "dismount"
    assert fight.until("a-mount").by_tactic().kind == "end"


@pytest.mark.parametrize("order", [("a", "a-mount"), ("a-mount", "a")])
def test_an_id_that_a_riders_mount_needs_is_refused(order):
    with pytest.raises(RipostaError) as refused:
        Fight(**{name: fighter(**RIDER) if name == "a" else fighter() for name in order})
    assert refused.value.problems[0].field == f"fighters[{order.index('a')}].id"
    assert "a-mount" in refused.value.lines("en")[0]


def test_a_rider_with_no_id_takes_one_that_leaves_room_for_the_mount():
    listed = [{"creature": "warhorse", "id": "mounted-knight-mount"}, {"creature": "mounted-knight"}]
    fight = encounters.start({"format": 1, "ruleset": "czas-wasni", "fighters": listed})
    assert list(fight.setup.ids) == ["mounted-knight-mount", "mounted-knight-2", "mounted-knight-2-mount"]
    assert fight.fighters[1].mount == 2
