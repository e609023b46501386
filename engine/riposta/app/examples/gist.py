"""What a closed example shows: one roll with what came of it, and its odds in a line."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Literal

from riposta.core.events import Who
from riposta.presentation.views import ActionOddsView

if TYPE_CHECKING:
    from riposta.app.examples.run_view import RunLine

MEANT = "refused"
HARM = "harm"
_MOST_ROLLED_TOGETHER = 3
_MOST_CHANCES = 4


def gist(lines: Sequence["RunLine"], lead: str, whole_fight: bool) -> list[int]:
    """Which lines, each with its event's `key` and `data`, stand for the run."""
    rolls = [n for n, line in enumerate(lines) if "roll" in line]
    events = [n for n, line in enumerate(lines) if line["kind"] == "event" and not _is(line, "working")]
    name, _, nth = lead.partition(" ")
    named = [n for n in rolls if _name(lines[n]) == name] or [n for n in events if _name(lines[n]) == name]
    # With other dice the lead may never be rolled: the last roll says why.
    at = (named[: int(nth or 1)] or (rolls if lead or whole_fight else rolls[:1]) or events or [-1])[-1]
    together = _rolled_together(lines, at) if at in rolls else []
    outcome = [n for n in events if n >= max(together, default=at)][:2]
    if outcome[1:] and (outcome[1] > outcome[0] + 1 or _is(lines[outcome[1]], "opens")):
        outcome.pop()
    # A refusal that the script means to show is left to the open example, unless nothing is rolled.
    hitches = [
        n
        for n, line in enumerate(lines)
        if line["kind"] in ("refusal", "aside") and not (rolls and line.get("key") == MEANT)
    ]
    return sorted({*together, *outcome, *([] if whole_fight else hitches)})


def _is(line: "RunLine", mark: Literal["working", "opens"]) -> bool:
    return "prose" in line and bool(line["prose"].get(mark))


def _name(line: "RunLine") -> str:
    return str(line["data"]["label"] if "roll" in line else line["key"]).rpartition(".")[2]


def _rolled_together(lines: Sequence["RunLine"], at: int) -> list[int]:
    """An opposed test is one roll, though each side throws."""
    together = [at]
    for step in (-1, 1):
        n = at + step
        while 0 <= n < len(lines) and "roll" in lines[n] and len(together) < _MOST_ROLLED_TOGETHER:
            is_new = all(lines[n].get("who") != lines[other].get("who") for other in together)
            if not is_new or lines[n]["roll"]["type"] != lines[at]["roll"]["type"]:
                break
            together.append(n)
            n += step
    return together


def odds_line(odds: ActionOddsView, asked: Sequence[str], targets: Collection[Who], lang: str) -> list[str]:
    """The chances that a closed example shows, as far as its line has room, so the answer comes first.

    `asked` names the results that answer its question; the likeliest of the rest follow. With `harm` among
    them, it tells what becomes of whoever is hurt most. The script's `targets` go before others: a counter
    may hurt the attacker more, but is not the question.
    """
    from riposta.presentation.action_odds import mean_lost_text

    def place(name: str) -> int:
        return asked.index(name) if name in asked else len(asked)

    harmed = [one for one in odds["fighters"] if one["who"] in targets] or odds["fighters"]
    hurt = max(harmed, key=lambda one: (one["mean_lost"], len(one["out"])), default=None)
    if hurt and (HARM in asked or not odds["marks"]):
        told = {HARM: [mean_lost_text(hurt["mean_lost"], lang, brief=True)] * (hurt["mean_lost"] > 0)}
        told |= {out["why"]: chances_line([(out["label"], out["chance"])], lang) for out in hurt["out"]}
        if line := [part for name in sorted(told, key=place) for part in told[name]]:
            return [f"{hurt['name']}: {line[0]}", *line[1:_MOST_CHANCES]]
    marks = sorted(odds["marks"], key=lambda mark: (place(mark["key"].rpartition(".")[2]), -mark["chance"]))
    return chances_line([(mark["label"], mark["chance"]) for mark in marks[:_MOST_CHANCES]], lang)


def result_names(odds: ActionOddsView) -> set[str]:
    """All that `odds_line` may be asked for."""
    marks = {mark["key"].rpartition(".")[2] for mark in odds["marks"]}
    return {"script", HARM, *marks, *(out["why"] for one in odds["fighters"] for out in one["out"])}


def chances_line(chances: Sequence[tuple[str, float]], lang: str) -> list[str]:
    from riposta.presentation.action_odds import percent

    return [f"{label}\u00a0{percent(chance, lang)}" for label, chance in chances if chance > 1e-9]
