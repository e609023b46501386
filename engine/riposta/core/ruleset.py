"""What a game supplies to the core."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, NamedTuple

from riposta.core.codec import Migration
from riposta.core.dice import Dice
from riposta.core.effects import EffectRules
from riposta.core.errors import Problem, not_one_of
from riposta.core.events import Json, Who
from riposta.core.play import AnyView, C, F, Play, View
from riposta.core.settings import Setting as Setting
from riposta.core.settings import read_settings as read_settings
from riposta.core.state_fields import OUT, WOUNDS, StateField
from riposta.core.steps import Action, Choice, Option, Step
from riposta.core.turns import first_legal
from riposta.locales import Message, words

if TYPE_CHECKING:
    from riposta.core.conditions import Condition

# A tactic answers every choice of a fighter, and always the same way in the same state.
Tactic = Callable[[AnyView, Choice], Action]


class Shown(NamedTuple):
    """A table's cell that shows a setting, or the cell of a table setting at `row` (from 0) and `column`."""

    setting: str
    cell: Message | Dice | str | int | float
    row: int | None = None
    column: str = ""

    def text(self, lang: str = "en") -> str:
        return words(self.cell, lang)


Cell = Message | Dice | Shown | str | int | float


class Figure(NamedTuple):
    """One labelled value. `key` is a stable ASCII name, and `roll` what a tabletop would roll for it.

    A whole number whose `roll` is a lone die is a number to roll under.
    """

    key: str
    label: Message | str
    value: Cell = ""
    rule: str = ""
    roll: Dice | None = None


class Sheet(NamedTuple):
    """A creature's stat block, with all that the rules derive from its file."""

    wounds: int
    initiative: int
    stats: Sequence[Figure]
    derived: Sequence[Figure]
    attacks: Sequence[Figure]
    protection: Sequence[Figure]
    traits: Sequence[Figure]
    # What a list of creatures shows of it, the most telling first; without these, its `stats`.
    listed: Sequence[Figure] = ()


class Status(NamedTuple):
    """One fighter at a glance. `budget` is the actions left, `figures` current stats and supplies."""

    max_wounds: int
    reach: float
    conditions: Sequence[Figure]
    budget: Sequence[Figure]
    figures: Sequence[Figure]


class Table(NamedTuple):
    """Numbers of the rules, for the rulebook. `setting` names the table setting that it shows, if any."""

    headers: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    setting: str = ""


class Ruleset(ABC, Generic[C, F]):
    """A game. `area` is its locale area, which names it under `<area>.name`.

    `tactics` has at least `plain` (the default without a map) and `sensible` (the default on one), named
    by `<area>.tactic.<name>`. `standing_choices` gives, for each topic but the turn (named by
    `<area>.topic.<topic>`), the answers that a person may settle on in advance: an option's value is a list
    of actions in JSON, and the first legal one is taken. `terrains` are named by `<area>.terrain.<name>`.
    """

    id: str
    area: str
    rules: Sequence[str]
    settings: Sequence[Setting] = ()
    tactics: Mapping[str, Tactic] = MappingProxyType({"plain": first_legal, "sensible": first_legal})
    standing_choices: Mapping[str, Sequence[Option]] = MappingProxyType({})
    terrains: Sequence[str] = ()
    # With none, the game master has plain dice but no effects.
    effects: EffectRules | None = None
    # The fighters' fields, besides `spot` and `out`, that a question asked `by_layout` may read.
    layout: tuple[str, ...] = ()
    # The fighters' field, if any, that counts the points that they spend not to die.
    lives: str = ""
    # For foretelling a duel's size: the fighters' fields that may take any value from 0 up to many, and those
    # that follow from these or from how they changed of late.
    tallies: tuple[str, ...] = ("wounds",)
    traces: tuple[str, ...] = ()
    # Settings under which a duel that `sprawls` can be counted, worded by `<area>.exact_form`.
    exact_form: Mapping[str, str] = MappingProxyType({})
    # In the order in which they are set.
    state_fields: Sequence[StateField] = (WOUNDS, OUT)
    # By retired tag. A record whose stored fields or defaults change takes a new tag.
    migrations: Mapping[str, Migration] = MappingProxyType({})

    @property
    def package(self) -> str:
        """Where the game's modules are."""
        return str(sys.modules[type(self).__module__].__package__)

    @abstractmethod
    def creature(self, data: Json, settings: Mapping[str, str]) -> C:
        """Read a creature file that its schema accepts."""

    @abstractmethod
    def fresh(self, creature: C) -> F:
        """The creature as it enters a fight."""

    @abstractmethod
    def start_round(self, first: bool) -> Step:
        """The step that opens a round. It, or a step that it leads to, calls `set_order`."""

    @abstractmethod
    def start_turn(self, who: Who) -> Step:
        """The step that opens a fighter's turn. The turn ends when the agenda is empty."""

    @abstractmethod
    def sheet(self, creature: C, settings: Mapping[str, str]) -> Sheet: ...

    def gear(self, kind: str, data: Json, settings: Mapping[str, str]) -> Json:
        """A valid weapon's or armour's fields, with those that its file leaves to the rules filled in."""
        return data

    def status(self, view: View[C, F], who: Who) -> Status:
        return Status(self.fresh(view.creature(who)).wounds, 0, (), (), ())

    def conditions(self) -> "Sequence[Condition]":
        """All that `status` may give as conditions, for a tabletop's icons."""
        return ()

    def problems(self, kind: str, data: Json) -> Iterable[Problem]:
        """What cannot be, in a creature, weapon, armour or encounter that its schema accepts."""
        return ()

    def set_state(self, play: Play[C, F], who: Who, state: Json) -> None:
        """Set values of a fighter, as an encounter's `state` or the game master gives them.

        It works at any moment of a fight, keeps the state whole, and raises `RipostaError` for a value
        that cannot be.
        """
        known = [field.name for field in self.state_fields]
        for name in state:
            if name not in known:
                raise not_one_of(name, known, str(name)[:40])
        for field in self.state_fields:
            if field.name in state:
                field.set(play, who, state[field.name])

    def state(self, view: View[C, F], who: Who, lasting: bool = False) -> Json:
        """A fighter's values as `set_state` takes them; if `lasting`, those that outlast the fight."""
        kept = [field for field in self.state_fields if field.lasting or not lasting]
        values = {field.name: field.get(view, who, lasting) for field in kept}
        return {name: value for name, value in values.items() if value is not None}

    def tables(self, settings: Mapping[str, str]) -> Mapping[str, Table]:
        return {}

    def worked_figures(self, settings: Mapping[str, str]) -> Mapping[str, Cell]:
        """Figures that the rulebook's prose derives from the settings, by names that no setting has."""
        return {}

    def settings_problems(self, settings: Mapping[str, str]) -> Iterable[Problem]:
        """Values, each within its range, that contradict each other. A field is `settings.<name>`."""
        return ()

    def terrain_costs(self, settings: Mapping[str, str]) -> Mapping[str, float]:
        """The movement that a metre of each of `terrains` takes: 1 or more, and `inf` where nobody walks."""
        return {}

    def contends(self, view: View[C, F], who: Who) -> bool:
        """Whether this fighter keeps their side in the fight. That may change only with somebody's `out`."""
        return not view.fighter(who).out

    def can_hurt(self, view: View[C, F], who: Who, foe: Who) -> bool:
        """False only if no legal actions and no dice, however many, would let `who` hurt `foe`."""
        return True

    def sprawls(self, settings: Mapping[str, str]) -> bool:
        """Whether these settings give nearly every duel too many states to be worth counting."""
        return False

    def trace_growth(self, view: View[C, F]) -> float:
        """How many times over `traces` and the like multiply a duel's states, for each value of a tally."""
        return 0.0

    def companions(self, fighter: Json) -> list[Json]:
        """An encounter's fighter (with its id, side and whole creature), then any that it brings along."""
        return [fighter]
