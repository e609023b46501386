"""What a game tells the weighing, and finding the bout that stands for a moment of a real fight."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

from riposta.core.events import Who
from riposta.core.mentions import fighters_in, renumbered
from riposta.core.play import AnyView
from riposta.core.state import Entrant, Setup
from riposta.core.steps import Action, Choice, Roll, Step
from riposta.core.weighing.bouts import Bout, Decision, Footing, Footings, Harm

# What a game says of where two fighters stand, such as whether one can reach the other.
Scene = TypeVar("Scene", bound=Hashable)
# Fighters of the real fight in the order of a bout: the one who weighs, the foe, then any mounts.
Cast = tuple[Who, ...]


class Sparring(ABC, Generic[Scene]):
    """A bout keeps only a fighter's `fields`. The fewer values they take, the sooner it is worked out."""

    fields: tuple[str, ...]

    @abstractmethod
    def footing(self, view: AnyView, who: Who, cast: Sequence[Who], scene: Scene) -> Footing:
        """Their values, with fighters numbered by their place in the `cast`."""

    @abstractmethod
    def options(self, view: AnyView, choice: Choice, scene: Scene) -> Iterable[Action]:
        """What the first fighter weighs, legal or not, the usual first."""

    @abstractmethod
    def answer(self, view: AnyView, choice: Choice, scene: Scene) -> Action:
        """What the foe is expected to do."""

    @abstractmethod
    def harm(self, view: AnyView, step: Roll[Any]) -> Harm | None:
        """What the roll may do, if it is one of damage. A bout counts it, and does not make it."""

    def footings(self, view: AnyView, cast: Sequence[Who], scene: Scene) -> Footings:
        return tuple([self.footing(view, who, cast, scene) for who in cast])

    def decision(self, view: AnyView, cast: Cast, scene: Scene, agenda: tuple[Step, ...]) -> Decision:
        """The bout's likeness of this moment. Its `agenda` ends with the first fighter's choice."""
        return _bout_of(self, view.setup, cast, scene).decision(self.footings(view, cast, scene), agenda)

    def opening(self, setup: Setup, cast: Cast, scene: Scene, agenda: tuple[Step, ...]) -> Decision:
        """The same with everyone as they enter a fight."""
        bout = _bout_of(self, setup, cast, scene)
        return bout.decision(bout.fresh, agenda)


@lru_cache(maxsize=4096)
def own_steps(agenda: tuple[Step, ...], cast: Cast) -> tuple[Step, ...]:
    """Those of a real fight's steps that are about the cast alone, as a bout numbers them."""
    places = {who: place for place, who in enumerate(cast)}
    return tuple(renumbered(step, places) for step in agenda if places.keys() >= {*fighters_in(step)})


@lru_cache(maxsize=4096)
def real(action: Action, cast: Cast) -> Action:
    """A bout's action as the real fight numbers it."""
    return renumbered(action, dict(enumerate(cast)))


class _Meeting:
    """Equal wherever the same creatures meet, so that a bout serves every such fight."""

    def __init__(self, setup: Setup, cast: Cast) -> None:
        entrants = [setup.entrants[who] for who in cast]
        self.like = setup
        self.cast = tuple([(one.creature, one.side == entrants[0].side) for one in entrants])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Meeting) and self.cast == other.cast

    def __hash__(self) -> int:
        return hash(self.cast)


@lru_cache(maxsize=8192)
def _bout_of(sparring: Sparring[Any], setup: Setup, cast: Cast, scene: Hashable) -> Bout:
    return _bout(sparring, _Meeting(setup, cast), scene)


@lru_cache(maxsize=512)
def _bout(sparring: Sparring[Any], meeting: _Meeting, scene: Hashable) -> Bout:
    nameless = [
        Entrant(str(n), "", "own" if is_own else "other", "plain", creature)
        for n, (creature, is_own) in enumerate(meeting.cast)
    ]
    setup = Setup(meeting.like.ruleset, tuple(nameless), meeting.like.settings, None, None, {})
    return Bout(sparring, setup, scene)
