"""What the build and a reader ask of an example: a run, its odds, and what can be taken away from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic
from typing import TYPE_CHECKING, NotRequired, TypedDict, Unpack

from riposta.app.examples import changes, inputs, running
from riposta.app.examples.gist import chances_line, odds_line
from riposta.app.examples.plain_words import without_paths
from riposta.app.examples.run_view import RunView, run_json
from riposta.app.examples.script import Script, fighter_number
from riposta.core.errors import RipostaError
from riposta.core.events import Json
from riposta.core.play import View
from riposta.core.settings import label_of
from riposta.core.state import Fight
from riposta.library.pictures import with_picture
from riposta.locales import translate
from riposta.presentation.problems import ProblemView, problems_json
from riposta.presentation.views import ActionOddsView

if TYPE_CHECKING:
    from riposta.formats.saved_fight import SavedFight

# A reader waits for these, and so does whatever they click next.
SCRIPT_STEPS = 12_000
DUEL_STATES = 30_000
_MOST_SUSPECTS = 30


class ExampleRequest(TypedDict):
    """The `example` as the build prepared it, and the reader's changes.

    `values` are by their inputs' paths, `creatures` (whole, or the library's ids) replace fighters
    by id, and `seed` the printed dice.
    """

    example: Json
    lang: str
    values: NotRequired[Json]
    creatures: NotRequired[dict[str, Json | str]]
    settings: NotRequired[dict[str, str]]
    seed: NotRequired[int]


class RefusedRun(TypedDict):
    problems: list[ProblemView]


class ExampleResult(TypedDict):
    run: RunView
    inputs: list[inputs.InputView]
    compare: NotRequired[RunView | RefusedRun]


class ScriptOdds(ActionOddsView):
    line: list[str]


class DuelOdds(TypedDict):
    line: list[str]
    sides: list[str]
    wins: tuple[float, ...]
    draw: float
    undecided: float
    rounds: float | None


class Handover(TypedDict):
    fight: "SavedFight"


def run(**request: Unpack[ExampleRequest]) -> ExampleResult:
    """The `run`, the `inputs` as they now stand and, if the example has one, the run to `compare`."""
    example, lang = _changed(request), request["lang"]
    script = Script(example)
    with _plainly(example):
        played = _played(example, script, request)
        result: ExampleResult = {
            "run": run_json(example, played, lang),
            "inputs": inputs.describe(example, View(played.beats[0].fight), script.offered, lang),
        }
        if blame := _blame(example, played, request):
            result["run"]["gist"].append(len(result["run"]["lines"]))
            result["run"]["lines"].append({"kind": "aside", "text": blame})
    if example.get("compare"):
        other = changes.compared(example)
        try:
            result["compare"] = run_json(other, _played(other, Script(other), request), lang)
        except RipostaError as error:
            result["compare"] = {"problems": problems_json(without_paths(error, other), lang)}
    return result


def odds(seconds: float = inf, **request: Unpack[ExampleRequest]) -> list[ScriptOdds | DuelOdds | None]:
    """The exact odds of the example, then of what it is compared with.

    Null is too many to count, or for a duel, to count in `seconds`.
    """
    example = _changed(request)
    with _plainly(example):
        found = [_odds(example, request, seconds)]
    if example.get("compare"):
        try:
            found.append(_odds(changes.compared(example), request, seconds))
        except RipostaError:
            found.append(None)
    return found


def handover(**request: Unpack[ExampleRequest]) -> Handover:
    """The run as a saved `fight`."""
    from riposta.app.session import Session

    example = _changed(request)
    with _plainly(example):
        log = running.as_log(_played(example, Script(example), request))
    return {"fight": Session.start(log, example["name"] or "").saved}


def creature(fighter: str, **request: Unpack[ExampleRequest]) -> Json:
    """The file of the `fighter` with this id."""
    example = _changed(request)
    with _plainly(example):
        setup = _opening(example, request).setup
    listed = setup.roster["fighters"][fighter_number(setup, fighter)]
    swapped_in = [one for one in request.get("creatures", {}).values() if isinstance(one, dict)]
    return with_picture({**listed["creature"], "name": listed["name"]}, swapped_in)


def _changed(request: ExampleRequest) -> Json:
    values, creatures = request.get("values", {}), request.get("creatures", {})
    example = changes.changed(request["example"], values, creatures, request["lang"])
    # The printed choices suit only the printed fighters and dice, and rules under which all goes as printed.
    is_changed = values or creatures or request.get("seed") is not None
    if example.get("choices") and not is_changed and request.get("settings"):
        with _plainly(example):
            theirs, authors = (
                [beat.reply for beat in _played(example, Script(example), asked).beats]
                for asked in (request, _with_settings(request, {}))
            )
        is_changed = theirs != authors
    return {**example, "choices": ()} if is_changed else example


def _with_settings(request: ExampleRequest, settings: dict[str, str]) -> ExampleRequest:
    return {**request, "settings": settings}


@contextmanager
def _plainly(example: Json) -> Iterator[None]:
    try:
        yield
    except RipostaError as error:
        raise without_paths(error, example) from None


def _blame(example: Json, played: running.Run, request: ExampleRequest) -> str:
    """If it is the reader's own rules that keep the script from going as written, which of them."""
    settings, hitches = request.get("settings", {}), running.hitches(played)

    def helps(fewer: dict[str, str]) -> bool:
        try:
            return (
                running.hitches(_played(example, Script(example), _with_settings(request, fewer))) < hitches
            )
        except RipostaError:
            return False

    if not (settings and hitches and helps({})):
        return ""
    suspects = list(settings)[:_MOST_SUSPECTS]
    guilty = [name for name in suspects if helps({n: v for n, v in settings.items() if n != name})]
    labels = [label_of(played.start.setup.ruleset, name) for name in guilty]
    return translate(
        "example.your_rules.named" if labels else "example.your_rules", request["lang"], {"names": labels}
    )


def _opening(example: Json, request: ExampleRequest) -> Fight:
    return changes.fitted_opening(example, request.get("settings", {}), request["lang"])


def _played(example: Json, script: Script, request: ExampleRequest) -> running.Run:
    fight, seed = _opening(example, request), request.get("seed")
    dice = example.get("dice", ())[: None if seed is None else example.get("keep", 0)]
    seed = example["seed"] if seed is None else seed
    if dice:
        try:
            return running.play(fight, script, running.FixedThenSeeded(dice, seed))
        except RipostaError as error:
            # With other values the run may ask for dice that cannot show the printed faces.
            if error.problems[0].field != "dice":
                raise
    return running.play(fight, script, running.FixedThenSeeded((), seed))


def _odds(example: Json, request: ExampleRequest, seconds: float) -> ScriptOdds | DuelOdds | None:
    from riposta.analysis.action import explore
    from riposta.analysis.duel import exact_odds
    from riposta.analysis.work import OverBudget, finish
    from riposta.presentation.action_odds import action_odds_json

    fight, deadline, lang = _opening(example, request), monotonic() + seconds, request["lang"]

    def watch(_: object) -> None:
        if monotonic() > deadline:
            raise OverBudget(DUEL_STATES)

    try:
        if example["odds"] == "duel":
            duel = finish(exact_odds(fight, DUEL_STATES, lengths=False), watch)
            unwon = (translate("example.odds.draw", lang), duel.draw if duel.draw >= 0.0005 else 0)
            return {
                "line": chances_line([*zip(fight.setup.sides, duel.wins, strict=True), unwon], lang),
                "sides": fight.setup.sides,
                "wins": duel.wins,
                "draw": duel.draw,
                "undecided": duel.undecided,
                "rounds": duel.rounds,
            }
        counted = explore(*running.futures(fight, Script(example)), SCRIPT_STEPS)
    except OverBudget:
        return None
    shown = action_odds_json(counted, fight.setup, lang)
    aimed_at = [step.get("target") for step in example["script"]]
    targets = [who for who, one in enumerate(fight.setup.entrants) if one.id in aimed_at]
    return {**shown, "line": odds_line(shown, str(example["odds"]).split(), targets, lang)}
