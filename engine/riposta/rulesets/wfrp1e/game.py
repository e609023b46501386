"""The game as the core sees it."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf, prod
from types import MappingProxyType
from typing import TYPE_CHECKING

from riposta.core.rules import Json, Problem, Step, Who, message
from riposta.core.ruleset import Cell, Ruleset, Sheet, Status, Table
from riposta.core.turns import Option
from . import sheet
from .base.effects import Effects
from .base.rounds import StartRound
from .base.turn import StartTurn
from .creature import Creature, read_creature
from .fighter import Combatant, Play, View
from .figures import contradictions
from .hands import gear
from .positions import walking_distance
from .problems import problems
from .settings import SETTINGS, SWITCHES, rules_for
from .state_fields import STATE_FIELDS, fit_to_creature
from .tactics import TACTICS

if TYPE_CHECKING:
    from riposta.core.conditions import Condition

_BASE_RULES = (3, *range(6, 24), 25, 28, 31, 32, 37, 39, 40, 43, 44, 45, 47)


def _standing(label: str, *wishes: Json) -> Option:
    return Option(list(wishes), message(f"wfrp.standing.{label}"))


_WEAPON = ({"do": "defend", "hand": "main"}, {"do": "parry", "hand": "main"})
STANDING_CHOICES = {
    "defence": (
        _standing("weapon", *_WEAPON),
        _standing("shield", {"do": "defend", "hand": "shield"}, {"do": "parry", "hand": "shield"}, *_WEAPON),
        _standing("dodge", {"do": "dodge"}),
        _standing("both", {"do": "defend", "hand": "both"}, *_WEAPON),
        _standing("trick", {"do": "defend", "hand": "main", "trick": 1}, *_WEAPON),
    ),
    "counter": (_standing("counter", {"do": "counter"}), _standing("decline", {"do": "decline"})),
    "clinch": (_standing("break-free", {"do": "break-free"}), _standing("hold-on", {"do": "hold-on"})),
    "join": (_standing("join", {"do": "join"}), _standing("stay-out", {"do": "stay-out"})),
    "critical": (
        _standing("vital", *[{"do": "strike-at", "location": where} for where in ("head", "body")]),
    ),
}


class Wfrp1e(Ruleset[Creature, Combatant]):
    id = "wfrp1e"
    area = "wfrp"
    rules = (
        *[rule for switch in SWITCHES for rule in switch.rules],
        *("WH-24", "WH-26"),
        *[f"WR-{number}" for number in range(1, 18)],
        *[f"WB-{number}" for number in _BASE_RULES],
    )
    settings = SETTINGS
    tactics = TACTICS
    effects = Effects()
    standing_choices = STANDING_CHOICES
    layout = ("distance",)
    lives = "fate"
    traces = ("edge", "winning")
    exact_form = MappingProxyType({"criticals": "sudden-death"})
    state_fields = STATE_FIELDS
    terrains = ("obstacle", "soft-cover", "hard-cover")

    def creature(self, data: Json, settings: Mapping[str, str]) -> Creature:
        return read_creature(data, rules_for(settings))

    def problems(self, kind: str, data: Json) -> Iterable[Problem]:
        return problems(kind, data)

    def fresh(self, creature: Creature) -> Combatant:
        return Combatant(wounds=creature.stats["W"], fate=creature.fate, weapon=creature.first)

    def set_state(self, play: Play, who: Who, state: Json) -> None:
        fit_to_creature(play, who)
        super().set_state(play, who, state)
        if gear(play.fighter(who), play.fighter(who).weapon).lost:
            play.update(who, weapon=0)

    def start_round(self, first: bool) -> Step:
        return StartRound(first)

    def start_turn(self, who: Who) -> Step:
        return StartTurn(who)

    def sheet(self, creature: Creature, settings: Mapping[str, str]) -> Sheet:
        return sheet.sheet(creature)

    def gear(self, kind: str, data: Json, settings: Mapping[str, str]) -> Json:
        if kind == "weapon":
            return sheet.weapon_fields(data, rules_for(settings))
        return sheet.armour_fields(data, rules_for(settings))

    def status(self, view: View, who: Who) -> Status:
        return sheet.status(view, who)

    def can_hurt(self, view: View, who: Who, foe: Who) -> bool:
        """Damage has no ceiling, so no armour is proof against it."""
        walled_off = not view.sees(who, foe) and walking_distance(view, who, foe) == inf
        return not (view.creature(who).harmless or walled_off)

    def sprawls(self, settings: Mapping[str, str]) -> bool:
        """The chart's injuries last, and pile up."""
        return settings["criticals"] == "chart"

    def trace_growth(self, view: View) -> float:
        """The more blows in a round, the more ways to the same Wounds. Fitted to the library's duels."""
        return 0.3 * prod((1 + 3 * view.creature(who).stats["A"]) / 4 for who in view.everyone)

    def conditions(self) -> "Sequence[Condition]":
        from .conditions import CONDITIONS

        return CONDITIONS

    def tables(self, settings: Mapping[str, str]) -> Mapping[str, Table]:
        from .tables import tables  # No fight needs them.

        return tables(rules_for(settings))

    def worked_figures(self, settings: Mapping[str, str]) -> Mapping[str, Cell]:
        from .tables import worked_figures

        return worked_figures(rules_for(settings))

    def settings_problems(self, settings: Mapping[str, str]) -> Iterable[Problem]:
        return contradictions(settings)
