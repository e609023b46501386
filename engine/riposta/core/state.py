"""The state of a fight. All of it is immutable."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from riposta.core.battlefield import Battlefield, Place
from riposta.core.events import Json, Who
from riposta.core.records import Record

if TYPE_CHECKING:
    from riposta.core.ruleset import Ruleset
    from riposta.core.steps import Step

# Why a fighter is out of the fight; empty while they are in it.
Out = Literal["", "dead", "unconscious", "disabled", "fled", "surrendered", "left"]


class Outcome(NamedTuple):
    """What an effect does to one fighter. `damage` and `healing` are dice; the game reads the other words."""

    damage: str = ""
    ignores: str = "nothing"
    deals: str = "wounds"
    healing: str = ""
    condition: str = ""
    turns: int = 1
    note: str = ""


class Effect(NamedTuple):
    """With no `test`, what is `failed` simply happens. `rounds` counts the first too, and 0 is no limit."""

    name: str
    test: str = ""
    modifier: int = 0
    failed: Outcome = Outcome()
    passed: Outcome = Outcome()
    repeat: Literal["once", "each-round", "until-passed"] = "once"
    rounds: int = 0


class Fighter(Record, kw_only=True):
    """What changes about one fighter. A rule set adds its own fields, each with a default.

    `wounds` are those left, and `notes` are conditions in the table's own words.
    `effects` are those that come again next round, each with the `rounds` that it has left.
    On a map, `spot` is their `place` without its facing.
    """

    wounds: int
    out: Out = ""
    place: Place | None = None
    notes: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        # Analysis need not run a rule that reads only this again when they turn.
        self.spot: Place = self.place and self.place.spot  # type: ignore[assignment]


class Entrant(NamedTuple):
    """What stays the same about one fighter. `creature` is the rule set's reading of its file.

    `girth` is how many metres from their place a fighter may stand, on a map drawn in squares.
    """

    id: str
    name: str
    side: str
    tactic: str
    creature: Any
    girth: float = 0.0


def aliases_in(fighters: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    """Each id that a roster's fighter has in another language, with their own. Own ids come first."""
    own = {listed["id"] for listed in fighters}
    return {a: one["id"] for one in fighters for a in one.get("aliases", {}).values() if a not in own}


@dataclass(frozen=True, eq=False)
class Setup:
    """What stays the same about a fight. `roster` is the JSON that it was made from."""

    ruleset: Ruleset[Any, Any]
    entrants: tuple[Entrant, ...]
    settings: Mapping[str, str]
    field: Battlefield | None
    instigator: Who | None
    roster: Json

    @property
    def names(self) -> list[str]:
        return [entrant.name for entrant in self.entrants]

    @property
    def ids(self) -> list[str]:
        return [entrant.id for entrant in self.entrants]

    def own_id(self, given: str) -> str:
        """The id in this fight of the fighter whom another language calls `given`; or else `given`."""
        return aliases_in(self.roster["fighters"]).get(given, given)

    @cached_property
    def creatures(self) -> tuple[Any, ...]:
        return tuple([entrant.creature for entrant in self.entrants])

    @cached_property
    def rivals(self) -> list[list[Who]]:
        """For each fighter, those of the other sides."""
        sides = [entrant.side for entrant in self.entrants]
        against = {side: [who for who, other in enumerate(sides) if other != side] for side in self.sides}
        return [against[side] for side in sides]

    @cached_property
    def friends(self) -> list[list[Who]]:
        """For each fighter, the others of their side."""
        sides = list(enumerate([entrant.side for entrant in self.entrants]))
        return [[n for n, other in sides if other == side and n != who] for who, side in sides]

    @cached_property
    def widest(self) -> float:
        return max([entrant.girth for entrant in self.entrants], default=0.0)

    @cached_property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(entrant.side for entrant in self.entrants))


class Adjustment(NamedTuple):
    """The game master's modifier to a fighter's next `test` or `sum`, or to all of them if `lasting`."""

    who: Who
    value: int
    reason: str
    roll: str = "test"
    lasting: bool = False


@dataclass(frozen=True)
class Fight:
    """One moment of a fight.

    `agenda` holds the steps of the present turn, the pending one last; `waiting` is who has yet to act
    this round. States that differ only in `round` or `order` are equal (see `tracking`).
    """

    setup: Setup
    fighters: tuple[Fighter, ...]
    agenda: tuple[Step, ...] = ()
    waiting: tuple[Who, ...] = ()
    acting: Who | None = None
    adjustments: tuple[Adjustment, ...] = ()
    started: bool = False
    round: int = field(default=0, compare=False)
    order: tuple[Who, ...] = field(default=(), compare=False)


class End(NamedTuple):
    """The side that won, or None for a draw.

    `reason` is last-standing; stalemate, where the rules let nobody hurt anybody; no-progress, where only
    the tactics get nowhere; or round-limit.
    """

    winner: str | None
    reason: str = "last-standing"
