"""A saved fight (see `schemas/fight.schema.json`): what happened, and the state after each reply.

It is read, never replayed, so a later fix to a rule cannot change what it tells.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from riposta.core.errors import Problem, RipostaError
from riposta.core.events import Json
from riposta.core.state import End
from riposta.locales import message
from riposta.version import __version__

FORMAT = 1
KIND = "fight"
_TELLTALE = re.compile(r'"entries"\s*:|"kind"\s*:\s*"fight"')


class Moment(NamedTuple):
    """The roster in force at one entry, and the whole snapshot after it."""

    roster: Json
    snapshot: Json


def new_fight(entries: list[Json], name: str = "") -> Json:
    """The saved fight of entries as the bridge gives them. Undo goes back a turn at a time."""
    roster, kept = entries[0]["roster"], packed(entries)
    for before, entry in zip(entries, kept[1:], strict=False):
        if before is entries[0] or any(key == "core.turn" for key, *_ in before["events"]):
            entry["step"] = True
    return {
        "format": FORMAT,
        "kind": KIND,
        "ruleset": roster["ruleset"],
        "engine": __version__,
        "name": (name or roster.get("name", ""))[:200],
        "party": [roster["fighters"][0]["side"]],
        "people": {},
        "dice": "rolled",
        "at": len(kept) - 1,
        "entries": kept,
    }


def continued(saved: Json, entries: list[Json]) -> Json:
    """The saved fight with `entries` after its present one, in the place of any that were undone."""
    kept = [*saved["entries"][: saved["at"] + 1], *next_step(entries, moment(saved).snapshot)]
    unended = {key: value for key, value in saved.items() if key != "end"}
    return {**unended, "engine": __version__, "at": len(kept) - 1, "entries": kept}


def ended(saved: Json, question: object) -> Json:
    """The saved fight with its end noted, if what it waits for is the end."""
    return {**saved, "end": question._asdict()} if isinstance(question, End) else saved


def next_step(entries: list[Json], before: Json) -> list[Json]:
    """Entries that one Undo takes back together."""
    return [entry if n else {**entry, "step": True} for n, entry in enumerate(packed(entries, before))]


def packed(entries: Iterable[Json], before: Json | None = None) -> list[Json]:
    """Entries without their words, each snapshot cut down to what changed since the one `before` it."""
    result = []
    for entry in entries:
        kept = {key: entry[key] for key in ("roster", "reply", "events") if entry.get(key)}
        result.append({**kept, "snapshot": _changes(before or {}, entry["snapshot"])})
        before = entry["snapshot"]
    return result


def _changes(before: Json, after: Json) -> Json:
    changes = {key: value for key, value in after.items() if key not in before or before[key] != value}
    if "fighters" in changes:
        old = dict(enumerate(before.get("fighters", ())))
        changes["fighters"] = {str(n): new for n, new in enumerate(after["fighters"]) if old.get(n) != new}
    return changes


def with_rosters(saved: Json) -> Iterator[tuple[Json, Json]]:
    """Each entry with the roster then in force."""
    roster = saved["entries"][0]["roster"]
    for entry in saved["entries"]:
        roster = entry.get("roster", roster)
        yield entry, roster


def moment(saved: Json) -> Moment:
    """The fight as it stands at entry `at`. Later entries were undone, and are kept for redo."""
    roster: Json = {}
    parts: Json = {}
    fighters: Json = {}
    for entry in saved["entries"][: saved["at"] + 1]:
        roster = entry.get("roster", roster)
        parts.update(entry["snapshot"])
        fighters.update(entry["snapshot"].get("fighters", {}))
    return Moment(roster, {**parts, "fighters": [fighters[str(n)] for n in range(len(roster["fighters"]))]})


def is_saved_fight(document: Any) -> bool:
    return isinstance(document, dict) and document.get("kind", KIND if "entries" in document else "") == KIND


def fight_in(data: bytes | str, file: str = "") -> Json | None:
    """The saved fight that a file holds, checked; None if the file is something else."""
    from riposta.formats.decoding import decoded
    from riposta.formats.parsing import error_in, parse

    try:
        text = decoded(data)[0]
    except RipostaError as error:
        raise error_in(file, error.problems) from None
    document = parse(text, file) if _TELLTALE.search(text) else None
    return checked_fight(document, file) if is_saved_fight(document) else None


def checked_fight(document: Any, file: str = "") -> Json:
    """The saved fight with its defaults filled in, or `RipostaError` with what is wrong.

    Its creatures are not held to today's schemas: they were valid when it was saved.
    """
    if found := _problems(document):
        raise RipostaError(*(problem._replace(file=file) for problem in found))
    defaults = {"name": "", "party": [], "people": {}, "dice": "rolled", "at": len(document["entries"]) - 1}
    return {**document, **{key: value for key, value in defaults.items() if key not in document}}


def _problems(document: Any) -> list[Problem]:
    from riposta.formats.limits import MAX_PROBLEMS
    from riposta.formats.schemas import follow
    from riposta.formats.validation import newer_format, schema_problems

    if not is_saved_fight(document):
        return [Problem(message("table.error.not_fight"))]
    if newer := newer_format(document):
        return [newer]
    return (schema_problems(document, follow("fight.schema.json")) or list(_gaps(document)))[:MAX_PROBLEMS]


def _gaps(saved: Json) -> Iterator[Problem]:
    """What no schema can say: that the entries add up to a whole fight at every moment."""
    last = len(saved["entries"]) - 1
    if saved.get("at", last) > last:
        yield Problem(message("formats.error.maximum", value=saved["at"], limit=last), "at")
    if "roster" not in saved["entries"][0]:
        yield Problem(message("core.error.missing"), "entries[0].roster")
        return
    known: set[str] = set()
    for number, (entry, roster) in enumerate(with_rosters(saved)):
        known.update(entry["snapshot"].get("fighters", ()))
        if known != set(map(str, range(len(roster["fighters"])))):
            yield Problem(message("core.error.snapshot"), f"entries[{number}].snapshot.fighters")
            return
