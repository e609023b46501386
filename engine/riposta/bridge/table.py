"""The Table's door. The page keeps the saved fight, and sends it as `fight`.

To play on, it sends only the fight's `present`, so that a move costs the same however long the fight has run.
With `veiled`, all that is told is the players' view.
"""

from typing import TYPE_CHECKING, Literal, TypedDict

from riposta.app import table
from riposta.app.session import Session
from riposta.app.table import lineup
from riposta.core.actions import action_json
from riposta.core.battlefield import Place
from riposta.core.chance import read_face
from riposta.core.events import Json
from riposta.core.machine import by_tactic, plan_of
from riposta.core.play import View
from riposta.core.steering import steered
from riposta.core.steps import Choice, Roll
from riposta.formats.saved_fight import (
    MISSHAPEN,
    SavedEntry,
    SavedFight,
    checkpoint,
    fight_in,
    readable_fight,
)
from riposta.locales import translate
from riposta.presentation.action_odds import action_odds_json
from riposta.presentation.games import GameView, ruleset_json
from riposta.presentation.glimpse import Glimpse
from riposta.presentation.glimpse import glimpse as glimpse_of
from riposta.presentation.maps import trail_json
from riposta.presentation.marking import marked_sheet
from riposta.presentation.players_view import Audience
from riposta.presentation.views import ActionOddsView, FightView, Line, SheetView
from riposta.rulesets import get_ruleset, ruleset_ids

if TYPE_CHECKING:
    from riposta.bridge.files import FileReading

__all__ = [
    "adopt",
    "games",
    "glimpse",
    "lineup",
    "odds",
    "play",
    "read",
    "report",
    "sheet",
    "show",
    "start",
    "state",
]


class Shown(TypedDict):
    """`lines` are by entry. The latest step began at `step_start`, when the fighters had `wounds_before`."""

    at: int
    present: SavedFight
    view: FightView
    lines: list[list[Line]]
    step_start: int
    wounds_before: list[int | None]


class Played(Shown):
    entries: list[SavedEntry]


class OpenedFight(TypedDict):
    fight: SavedFight


def games(lang: str, ruleset: str | None = None) -> list[GameView]:
    """Every rule set, or just `ruleset`."""
    ids = [ruleset] if ruleset else ruleset_ids()
    return [ruleset_json(get_ruleset(ruleset_id), lang) for ruleset_id in ids]


def start(
    encounter: Json, party: list[str], dice: Literal["rolled", "party", "typed"], lang: str
) -> SavedFight:
    return {**table.start(encounter, lang).saved, "party": party, "dice": dice}


def adopt(fight: SavedFight, at: int | None = None) -> SavedFight:
    session = _session(fight)
    table.adopt(session, fight["at"] if at is None else at)
    return session.saved


def read(
    lang: str, text: str | None = None, base64: str | None = None, file: str = ""
) -> "OpenedFight | FileReading":
    """The `fight` in a file's `base64` or `text`. Any other file is read as by `files.read`."""
    from riposta.bridge import files

    if saved := fight_in(files.file_content(text, base64), file):
        Session(saved, file).lines(Audience(lang))
        return {"fight": saved}
    return files.read(lang, text, base64, file)


def show(
    fight: SavedFight,
    lang: str,
    since: int = 0,
    veiled: bool = False,
    move: Literal["undo", "redo"] | None = None,
) -> Shown:
    """The fight as it stands, or after a `move` (undo or redo), with the lines from entry `since` on."""
    session = _session(fight)
    try:
        session.checkpoint  # noqa: B018
    except MISSHAPEN:
        # The browser's own copy is trusted, as checking it is slow, until it proves damaged.
        session = Session(readable_fight(fight))
    if move:
        {"undo": session.undo, "redo": session.redo}[move]()
    return _shown(session, lang, veiled, since)


def play(fight: SavedFight, reply: Json, lang: str, veiled: bool = False) -> Played:
    """The new `entries` after a `reply`. If typed dice are too few, the question asks for the rest."""
    session = _session(fight)
    first, rolled = session.saved["at"] + 1, list[int]()
    if not table.play(session, reply, lang) and isinstance(step := session.question, Roll):
        plan = plan_of(View(session.fight), step)
        for face in reply["dice"]:
            rolled.append(read_face(face, plan.missing(rolled)[0]))
    shown = _shown(session, lang, veiled, first, rolled)
    return {**shown, "entries": session.saved["entries"][first : shown["at"] + 1]}


def odds(fight: SavedFight, action: Json, lang: str, budget: int | None = None) -> ActionOddsView:
    """The odds of an `action`, within a `budget` of steps. Standing choices and tactics do the rest."""
    from riposta.analysis.action import action_odds
    from riposta.analysis.work import ACTION_STEPS

    session = _session(fight)
    with session.playing() as now:
        counted = action_odds(now, action, steered(fight["people"]), budget or ACTION_STEPS)
        return action_odds_json(counted, now.setup, lang)


def state(fight: SavedFight, who: int) -> Json:
    """The values of fighter `who`, as in an encounter's `state`."""
    with _session(fight).playing() as now:
        return now.setup.ruleset.state(View(now), who)


def sheet(fight: SavedFight, who: int, lang: str) -> SheetView:
    """The stat block of fighter `who`, under the fight's settings."""
    with _session(fight).playing() as now:
        listed = now.setup.roster["fighters"][who]
        creature = {**listed["creature"], "ruleset": fight["ruleset"], "name": listed["name"]}
        return marked_sheet(creature, lang, View(now).settings)


def report(fight: SavedFight, lang: str, veiled: bool = False) -> str:
    """The fight up to the present entry, as Markdown."""
    from riposta.formats.fight_report import fight_report

    session = _session(fight)
    reader = table.audience(session, lang, veiled)
    title = session.saved["name"] or translate("table.unnamed", lang)
    game_name = translate(f"{get_ruleset(session.saved['ruleset']).area}.name", lang)
    return fight_report(title, game_name, session.view(reader), session.story(reader), lang)


def glimpse(fight: SavedFight, lang: str) -> Glimpse:
    """What a players' link holds."""
    session = _session(fight)
    players = table.audience(session, lang, players=True)
    terrains = ruleset_json(get_ruleset(session.saved["ruleset"]), lang)["terrains"]
    return glimpse_of(session.view(players), session.story(players), terrains, lang)


def _session(fight: SavedFight) -> Session:
    return Session({**fight, "entries": [*fight["entries"]]})


def _shown(session: Session, lang: str, veiled: bool, since: int, rolled: list[int] | None = None) -> Shown:
    reader = table.audience(session, lang, veiled)
    view, start = session.view(reader, rolled or ()), session.step_start
    if view["question"]["type"] == "choice" and isinstance(choice := session.question, Choice):
        with session.playing() as fight:
            view["question"]["suggested"] = action_json(by_tactic(View(fight), choice), whole=True)
    before = checkpoint(session.saved, max(start - 1, 0))["snapshot"]["fighters"]
    if view["map"]:
        for card, then in zip(view["fighters"], before, strict=False):
            began, ended = (Place(**at) if at else None for at in (then.get("place"), card["place"]))
            card["trail"] = trail_json(session.fight.setup.field, began, ended)
    return {
        "at": session.saved["at"],
        "present": session.present(),
        "view": view,
        "lines": session.lines(reader, since),
        "step_start": start,
        "wounds_before": [None if reader.hides(who) else one["wounds"] for who, one in enumerate(before)],
    }
