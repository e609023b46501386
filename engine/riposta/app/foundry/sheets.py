"""One actor by itself: its sheet, an edit of it, and what it keeps when a combat ends."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from riposta.app.foundry.actors import (
    ActorUpdate,
    actor_update,
    change_state,
    listed,
    take_state,
    valid_creature,
    whole_state,
)
from riposta.app.foundry.statuses import no_fight, switch
from riposta.core.errors import RipostaError, error_in
from riposta.core.events import Json
from riposta.core.overrides import override
from riposta.core.play import AnyPlay, Play
from riposta.core.roster import opening
from riposta.formats.schemas import resolved
from riposta.formats.tabletops.foundry import creature_of
from riposta.formats.validation import checked, schema_problems
from riposta.locales import LANGUAGES, translate
from riposta.presentation.figures import fighters_json
from riposta.presentation.marking import marked_sheet
from riposta.presentation.problems import ProblemView, problems_json
from riposta.presentation.views import FighterView, SheetView
from riposta.rulesets import get_ruleset

_TOKEN = "actor"


class StateForm(TypedDict):
    value: Json
    schema: Json


class ActorSheet(TypedDict):
    """It has the rest only if there are no `problems`."""

    creature: Json
    problems: list[ProblemView]
    state: NotRequired[StateForm]
    sheet: NotRequired[SheetView]
    fighters: NotRequired[list[FighterView]]
    update: NotRequired[ActorUpdate]


def state_schema(ruleset: str) -> Json:
    """A fighter's state, with the conditions that the table has put in its own words."""
    fighter = resolved(ruleset, "fighter")
    titles = {f"x-{lang}": {"title": translate("foundry.sheet.notes", lang)} for lang in LANGUAGES}
    notes = {"type": "array", "items": {"type": "string", "maxLength": 500}, "maxItems": 50, **titles}
    return {**fighter, "properties": {**fighter["properties"], "notes": notes}}


def sheet(actor: Json, settings: Json, lang: str, edit: Json | None = None) -> ActorSheet:
    """After an `edit` of its `creature` or its `state`, if there is one; a state of `None` is restored."""
    edit = edit or {}
    creature = edit.get("creature") or creature_of(actor)
    try:
        play = _edited(actor, edit, settings)
    except RipostaError as error:
        unnamed = error_in("", error.problems, error.names)
        return {"creature": creature, "problems": problems_json(unnamed, lang)}
    return {
        "creature": creature,
        "problems": [],
        "state": _state_form(play),
        "sheet": marked_sheet(creature, lang, play.settings),
        "fighters": fighters_json(play, lang),
        "update": actor_update(play, _TOKEN),
    }


def rest(actors: list[Json], settings: Json) -> list[ActorUpdate | None]:
    """For each of `actors`, what outlasts a combat; None for one that is not valid, which is left alone."""

    def rested(actor: Json) -> ActorUpdate | None:
        try:
            lasting = actor_update(_alone(actor, settings), _TOKEN, lasting=True)["system"]
            after = {**actor, "system": {**actor["system"], **lasting}}
            play = _alone(after, settings)
            update = actor_update(play, _TOKEN)
            return {**update, "statuses": update["statuses"] | no_fight(play.setup.ruleset.id)}
        except RipostaError:
            return None

    return [rested(actor) for actor in actors]


def mark(actor: Json, settings: Json, icons: dict[str, bool]) -> ActorUpdate:
    """What the actor is to hold once these status `icons` have been switched by hand."""
    play = _alone(actor, settings)
    for icon, on in icons.items():
        switch(play, 0, icon, on)
    return actor_update(play, _TOKEN)


def in_state(creature: Json, states: Sequence[Json], settings: Json) -> ActorUpdate:
    """What a new actor is to hold for `states`: its own, then its mount's. Ties to others are dropped."""
    play = _fresh(creature, settings)
    ties = {field.name for field in play.setup.ruleset.state_fields if field.ids}
    for who, state in zip(play.everyone, states, strict=False):
        change_state(play, who, {}, {key: value for key, value in state.items() if key not in ties})
    return actor_update(play, _TOKEN)


def _edited(actor: Json, edit: Json, settings: Json) -> AnyPlay:
    if "creature" in edit:
        return _refitted(actor, checked(edit["creature"], "creature"), settings)
    if "state" not in edit:
        return _alone(actor, settings)
    if edit["state"] is None:
        return _fresh(valid_creature(actor, ""), settings)
    play = _alone(actor, settings)
    if found := schema_problems(edit["state"], state_schema(play.setup.ruleset.id)):
        raise RipostaError(*found)
    change_state(play, 0, _state_form(play)["value"], edit["state"])
    return play


def _refitted(actor: Json, creature: Json, settings: Json) -> AnyPlay:
    """The edited creature in the actor's state, of which only the wounds stay if the rest cannot."""
    fresh, system = _fresh(creature, settings), actor["system"]
    try:
        play = override(_alone(actor, settings).freeze(), {"gm": "roster", "roster": fresh.setup.roster})
        system = {**actor_update(play, _TOKEN)["system"], "wounds": system["wounds"]}
    except RipostaError:
        system = {"wounds": system["wounds"]}
    take_state(fresh, _TOKEN, system)
    return fresh


def _alone(actor: Json, settings: Json) -> AnyPlay:
    play = _fresh(valid_creature(actor, ""), settings)
    take_state(play, _TOKEN, actor["system"])
    return play


def _fresh(creature: Json, settings: Json) -> AnyPlay:
    ruleset = get_ruleset(creature["ruleset"])
    fighters = listed(_TOKEN, creature["name"], "", creature)
    roster = {"ruleset": ruleset.id, "settings": settings.get(ruleset.id, {}), "fighters": fighters}
    return Play[Any, Any](opening(ruleset, roster), keeps_events=False)


def _state_form(play: AnyPlay) -> StateForm:
    """The `value` and `schema` of what a sheet may set. Free text in a state is another fighter's id."""
    schema, state = state_schema(play.setup.ruleset.id), whole_state(play, 0)

    def is_id(field: Json) -> bool:
        held = field.get("items", field)
        return held.get("type") == "string" and "enum" not in held

    fields = schema["properties"]
    shown = {
        key: fields[key] for key in fields if key == "notes" or (key in state and not is_id(fields[key]))
    }
    # With no example to go by, a form folds nothing away.
    return {
        "value": {key: state[key] for key in shown},
        "schema": {**schema, "properties": shown, "examples": []},
    }
