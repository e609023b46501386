"""Events as the lines of a told fight."""

import re
from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import Any, Literal, cast

from riposta.core.dice import Dice
from riposta.core.events import Event
from riposta.core.modifiers import Modifier
from riposta.core.state import End
from riposta.locales import catalogue, has_message, marks, translate, words, written_sum
from riposta.presentation.views import EndQuestion, Line, Prose, RollView

_KINDS: dict[str, Literal["round", "turn", "roll"]] = {
    "core.round": "round",
    "core.turn": "turn",
    "core.roll": "roll",
}
_SUBJECT = re.compile(r"\{(\w+):who\} ")
_ASIDE = re.compile(r"\(.*?\)")
# A sentence that already has two parts takes no third.
_JOINT = re.compile(r"[,:;.!?] | (and|but|i|ale) ")


def line(event: Event, names: Sequence[str], lang: str) -> Line:
    told: Line = {"kind": _KINDS.get(event.key, "event"), "key": event.key, "rule": event.rule, "text": ""}
    if "who" in event.data:
        told["who"] = event.data["who"]
    if told["kind"] != "roll":
        told["text"] = _said(event.key, lang, event.data, names)
        stands_alone = told["kind"] != "event" or event.key.startswith("core.gm")
        return told if stands_alone else _in_prose(told, event, names, lang)
    roll = explained_roll(event.data, names, lang)
    values = {**roll, "faces": roll.get("total", roll["faces"])}
    text = translate(_wording(roll), lang, values, names)
    return {**told, "text": text, "roll": roll, "prose": roll_prose(event.data, names, lang)}


def _in_prose(told: Line, event: Event, names: Sequence[str], lang: str) -> Line:
    """The message `<key>.<rule>`, if there is one, says first what the event looks like under that rule."""
    text = told["text"]
    if has_message(lead := f"{event.key}.{event.rule}"):
        return {**told, "text": f"{translate(lead, lang)} {text}", "prose": _marked(lead)}
    prose = _marked(event.key)
    if prose.get("working"):
        return {**told, "prose": prose}
    if not text.endswith((".", "!", "?", "…", "”")):  # It ends in somebody's own words.
        prose["text"] = text = f"{text}."
    return {**told, "prose": prose | _grammar(event.key, text, event.data, names, lang)}


def roll_prose(facts: Mapping[str, Any], names: Sequence[str], lang: str) -> Prose:
    """A test whose result no event tells has a sentence of its own: `<label>.passed` or `<label>.failed`."""
    prose: Prose = {**_marked(facts["label"]), "working": True}
    if "passed" in facts and has_message(
        key := f"{facts['label']}.{'passed' if facts['passed'] else 'failed'}"
    ):
        prose["text"] = translate(key, lang, facts, names)
        prose |= _grammar(key, prose["text"], facts, names, lang)
    return prose


def _marked(key: str) -> Prose:
    flags = {"¶": "opens", "∑": "working", "✦": "vivid"}
    return cast("Prose", {flags[mark]: True for mark in marks(key)})


def _grammar(key: str, text: str, values: Mapping[str, Any], names: Sequence[str], lang: str) -> Prose:
    area, _, name = key.partition(".")
    found = _SUBJECT.match(catalogue(area, lang)[name]) if has_message(key) else None
    subject = _said("core.who", lang, {"who": values.get(found[1])}, names) if found else ""
    if not (subject and text.startswith(f"{subject} ")):
        return {}
    is_simple = text.endswith(".") and not _JOINT.search(_ASIDE.sub("", text[len(subject) :]))
    return {"subject": subject, "runs_on": True} if is_simple else {"subject": subject}


def _wording(roll: RollView) -> str:
    """A game's own kind of roll is worded by the facts that it has."""
    if "passed" in roll:
        return "core.roll.test" if "target" in roll else "table.veiled.verdict"
    return "core.roll.sum" if "total" in roll else "core.roll.chart"


def explained_roll(data: Mapping[str, Any], names: Sequence[str], lang: str) -> RollView:
    """A plan's `describe` with words: the roll's `label`, its `parts`, and the whole `sum` as one line."""
    dice = [Dice(*dice) for dice in data.get("dice", ())]
    roll = cast("RollView", {key: value for key, value in data.items() if key != "modifiers"})
    roll["label"] = _said(data["label"], lang, {}, names)
    roll["parts"] = [
        {"label": _said(m.label, lang, {"note": m.note}, names), "value": m.value, "rule": m.rule}
        for m in starmap(Modifier, data["modifiers"])
    ]
    roll["dice"] = " + ".join(words(d, lang) for d in dice or [Dice(1, data["sides"][0])])
    roll["bonus"] = sum(d.bonus for d in dice)
    if "passed" in data:
        verdict = ("passed" if data["passed"] else "failed") + ("_critical" if data.get("critical") else "")
        roll["verdict"] = translate(f"core.test.{verdict}", lang)
    cast_dice = roll["dice"] + (f" [{words(roll['faces'])}]" if roll["faces"] else "")
    terms = [(part["label"], part["value"]) for part in roll["parts"]]
    roll["sum"] = written_sum(terms, "" if roll["type"] in ("test", "chart") else cast_dice)
    return roll


def _said(key: str, lang: str, values: Mapping[str, Any], names: Sequence[str]) -> str:
    try:
        return translate(key, lang, values, names)
    except (LookupError, ValueError, TypeError):
        # A fight saved by another release may hold a message that this one words differently or lacks.
        return translate("core.unworded", lang, {"key": key, "values": values})


def end_question(end: End, lang: str) -> EndQuestion:
    return {"type": "end", "winner": end.winner, "reason": end.reason, "text": ending_text(end, lang)}


def ending_text(end: End, lang: str) -> str:
    return translate(f"core.end.{end.reason if end.winner is None else 'won'}", lang, {"side": end.winner})
