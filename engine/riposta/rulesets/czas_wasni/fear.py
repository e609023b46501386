"""Fear (CW-32, CR-18)."""

from functools import lru_cache

from riposta.core.rules import Modifier, Roll, Verdict, Who
from .creature import Creature
from .fighter import Play, Test, View, rules_of
from .mounts.riding import carrier, controlled_mount, partner, steerer, too_busy
from .stats import stat_test

# Fear that no creature causes, such as a spell's.
NAMELESS = ""


def fear_tests(view: View, who: Who) -> list["FearTest"]:
    """One test for each fearsome species among the foes that the fighter sees for the first time."""
    tests: dict[str, FearTest] = {}
    for source, species in _fearsome(view.creatures_to_meet()):
        fighter = view.fighter(who)
        if species in fighter.braved or species in fighter.fears or not view.hostile(who, source):
            continue
        if not (fighter.out or view.fighter(source).out or shares_fear(view, who)) and view.sees(who, source):
            tests.setdefault(species, FearTest(who, source))
    return list(tests.values())


@lru_cache(maxsize=64)
def _fearsome(creatures: tuple[Creature, ...]) -> list[tuple[Who, str]]:
    return [(who, creature.species) for who, creature in enumerate(creatures) if creature.fearsome]


def come_into_sight(play: Play, who: Who) -> None:
    """After a move among walls: the tests of those who now first see a fearsome foe (CR-20)."""
    if play.field and play.field.walls:
        moved = [each for each in (who, partner(play, who)) if each is not None]
        watchers = play.everyone if any(play.creature(each).fearsome for each in moved) else moved
        play.then(*[test for watcher in watchers for test in fear_tests(play, watcher)])


def shares_fear(view: View, who: Who) -> bool:
    return controlled_mount(view, steerer(view, who)) == who


def must_get_away(view: View, who: Who) -> tuple[str, ...]:
    """The fears that claim a fighter's move: their own, and their mount's."""
    fighter = view.fighter(who)
    return fighter.fears if fighter.mount is None else fighter.fears + view.fighter(fighter.mount).fears


def mount_panics(view: View, who: Who) -> bool:
    """Whether the fighter sits on a frightened mount that they cannot control."""
    return bool(too_busy(view, who) and view.fighter(carrier(view, who)).fears)


def _with_mount(view: View, who: Who) -> list[Who]:
    mount = controlled_mount(view, who)
    return [who] if mount is None else [who, mount]


def frighten(play: Play, who: Who, species: str = NAMELESS) -> None:
    for each in _with_mount(play, who):
        play.update(each, fears=tuple(sorted({*play.fighter(each).fears, species})))


def calm(play: Play, who: Who) -> None:
    for each in _with_mount(play, who):
        fighter = play.fighter(each)
        play.update(each, fears=(), braved=tuple(sorted({*fighter.braved, *fighter.fears} - {NAMELESS})))


def dreaded(view: View, who: Who) -> list[Who]:
    """Whom a fighter gets away from: those that they fear, or else every foe."""
    foes, fears = view.foes(who), must_get_away(view, who)
    feared = [foe for foe in foes if view.creature(foe).fearsome and view.creature(foe).species in fears]
    return feared or foes


class FearTest(Roll[Verdict], tag="FearTest"):
    who: Who
    source: Who

    def plan(self, view: View) -> Test:
        return stat_test(view, self.who, "composure", "fear", "CW-32")

    def apply(self, play: Play, outcome: Verdict) -> None:
        species, result = play.creature(self.source).species, "braves" if outcome.passed else "frightened"
        if outcome.passed:
            for each in _with_mount(play, self.who):
                play.update(each, braved=tuple(sorted({*play.fighter(each).braved, species})))
        else:
            frighten(play, self.who, species)
        play.tell(f"cw.fear.{result}", "CW-32", who=self.who, source=self.source)
        play.mark(f"cw.mark.{result}", self.who)


class Rally(Roll[Verdict], tag="Rally"):
    who: Who

    def plan(self, view: View) -> Test:
        shaken = Modifier("cw.modifier.frightened", rules_of(view, self.who).fear_recovery, "CW-32")
        return stat_test(view, self.who, "composure", "rally", "CW-32", shaken)

    def apply(self, play: Play, outcome: Verdict) -> None:
        if outcome.passed:
            calm(play, self.who)
            play.tell("cw.fear.rallies", "CW-32", who=self.who)
            play.mark("cw.mark.rallies", self.who)
