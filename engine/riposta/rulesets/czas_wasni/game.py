"""The game as the core sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from riposta.core.rules import Json, Problem, Step, Who
from riposta.core.ruleset import Cell, Ruleset, Sheet, Status, Table
from .creature import Creature, mount_file, read_creature
from .deadlock import can_hurt
from .effects import Effects
from .fighter import Combatant, Play, View, fresh
from .mounts.riding import only_carries
from .movement.speed import TERRAINS, terrain_costs
from .problems import problems
from .rounds import FirstRound, NextRound
from .settings import SETTINGS, rules_for
from .sheet import sheet, status
from .state_fields import STATE_FIELDS, refit, settle
from .tactics import STANDING_CHOICES, TACTICS
from .turn.menu import StartTurn

if TYPE_CHECKING:
    from riposta.core.conditions import Condition


class CzasWasni(Ruleset[Creature, Combatant]):
    id = "czas-wasni"
    area = "cw"
    rules = (*[f"CW-{n}" for n in range(1, 35)], *[f"CR-{n}" for n in range(1, 21)])
    settings = SETTINGS
    tactics = TACTICS
    effects = Effects()
    standing_choices = STANDING_CHOICES
    terrains = TERRAINS
    layout = ("mount", "rider", "airborne")
    tallies = ("wounds", "exhaustion")
    traces = ("wound_penalty",)
    state_fields = STATE_FIELDS

    def creature(self, data: Json, settings: Mapping[str, str]) -> Creature:
        return read_creature(data, rules_for(settings))

    def problems(self, kind: str, data: Json) -> Iterable[Problem]:
        return problems(kind, data)

    def fresh(self, creature: Creature) -> Combatant:
        return fresh(creature)

    def set_state(self, play: Play, who: Who, state: Json) -> None:
        refit(play, who)
        super().set_state(play, who, state)
        settle(play, who, state)

    def start_round(self, first: bool) -> Step:
        return FirstRound() if first else NextRound()

    def start_turn(self, who: Who) -> Step:
        return StartTurn(who)

    def sheet(self, creature: Creature, settings: Mapping[str, str]) -> Sheet:
        return sheet(creature)

    def status(self, view: View, who: Who) -> Status:
        return status(view, who)

    def conditions(self) -> "Sequence[Condition]":
        from .conditions import CONDITIONS

        return CONDITIONS

    def tables(self, settings: Mapping[str, str]) -> Mapping[str, Table]:
        from .tables import tables

        return tables(rules_for(settings))

    def worked_figures(self, settings: Mapping[str, str]) -> Mapping[str, Cell]:
        from .worked import worked_figures

        return worked_figures(rules_for(settings))

    def terrain_costs(self, settings: Mapping[str, str]) -> Mapping[str, float]:
        return terrain_costs(rules_for(settings))

    def contends(self, view: View, who: Who) -> bool:
        return not (view.fighter(who).out or only_carries(view, who))

    def trace_growth(self, view: View) -> float:
        """Exhaustion weakens blows, so more numbers of wounds occur. Fitted to the library's duels."""
        weapons = [weapon for who in view.everyone for weapon in view.creature(who).weapons]
        return 0.02 if any(weapon.deals == "exhaustion" for weapon in weapons) else 0.0

    def can_hurt(self, view: View, who: Who, foe: Who) -> bool:
        return can_hurt(view, who, foe)

    def companions(self, fighter: Json) -> list[Json]:
        """A rider brings the mount in their file, unless the encounter says what they ride."""
        state = fighter.get("state", {})
        if "mount" not in fighter["creature"] or "riding" in state:
            return [fighter]
        creature = mount_file(fighter["creature"])
        shared: Json = {key: fighter[key] for key in ("side", "at") if key in fighter}
        name = f"{creature['name']} ({fighter['name']})"
        mount = {"id": f"{fighter['id']}-mount", "name": name, "creature": creature, **shared}
        return [{**fighter, "state": {**state, "riding": mount["id"]}}, mount]
