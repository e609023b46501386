"""Odds as JSON with words."""

from riposta.analysis.action import ActionOdds
from riposta.core.events import Json
from riposta.core.state import Setup
from riposta.locales import translate


def percent(chance: float, lang: str) -> str:
    """To one decimal, never rounding a chance to certainty or to nothing."""
    if 1e-12 < chance < 0.0005:
        return "<" + percent(0.001, lang)
    if 0.9995 <= chance < 1 - 1e-12:
        return ">" + percent(0.999, lang)
    return translate("odds.percent", lang, {"n": 100.0 * chance})


def action_odds_json(odds: ActionOdds, setup: Setup, lang: str) -> Json:
    """`marks`, and `fighters` who may be hurt. `text` sums it up in one line."""
    marks: list[Json] = [
        {"key": key, "who": who, "label": translate(key, lang, {"who": who}, setup.names), "chance": chance}
        for (key, who), chance in odds.marks.items()
    ]
    parts = [f"{mark['label']} {percent(mark['chance'], lang)}" for mark in marks]
    fighters = []
    for who in sorted({*odds.lost, *odds.out}):
        lost = odds.lost.get(who, {0: 1.0})
        mean = sum(wounds * chance for wounds, chance in lost.items())
        out = reasons_json(odds.out.get(who, {}), lang)
        fighters.append(
            {"who": who, "name": setup.names[who], "lost": list(lost.items()), "mean_lost": mean, "out": out}
        )
        harm = [translate("odds.action.lost", lang, {"n": mean})] if mean > 0 else []
        harm += [f"{reason['label']} {percent(reason['chance'], lang)}" for reason in out]
        parts += [f"{setup.names[who]}: {', '.join(harm)}"] if harm else []
    return {"marks": marks, "fighters": fighters, "text": " · ".join(parts)}


def reasons_json(out: dict[str, float], lang: str) -> list[Json]:
    return [
        {"why": why, "label": translate(f"core.out.{why}", lang), "chance": chance}
        for why, chance in sorted(out.items(), key=lambda reason: -reason[1])
    ]
