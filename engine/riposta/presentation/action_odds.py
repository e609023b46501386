"""Odds as JSON with words."""

from collections import Counter

from riposta.analysis.action import ActionOdds
from riposta.core.play import View
from riposta.core.state import Fight, Setup
from riposta.core.steps import Action, Choice
from riposta.locales import translate, words
from riposta.presentation.questions import action_label, field_json
from riposta.presentation.views import ActionOddsView, FieldView, HarmOdds, MarkOdds, OutOdds


def percent(chance: float, lang: str) -> str:
    """To one decimal, never rounding a chance to certainty or to nothing."""
    # A half goes to the even digit, so that a chance and its opposite add up to 100%.
    tenths = round(round(1000 * chance, 6))
    if tenths == 0 and chance > 1e-12:
        return "<" + percent(0.001, lang)
    if tenths == 1000 and chance < 1 - 1e-12:
        return ">" + percent(0.999, lang)
    return translate("odds.percent", lang, {"n": tenths / 10})


def action_odds_json(odds: ActionOdds, setup: Setup, lang: str) -> ActionOddsView:
    """`marks`, and `fighters` who may be hurt. `text` sums it up in one line."""
    marks: list[MarkOdds] = [
        {"key": key, "who": who, "label": translate(key, lang, {"who": who}, setup.names), "chance": chance}
        for (key, who), chance in odds.marks.items()
    ]
    shared = Counter(mark["label"] for mark in marks)
    for mark in marks:
        if shared[mark["label"]] > 1:
            mark["label"] += f" ({setup.names[mark['who']]})"
    parts = [f"{mark['label']} {percent(mark['chance'], lang)}" for mark in marks]
    fighters: list[HarmOdds] = []
    for who in sorted({*odds.lost, *odds.out}):
        lost = odds.lost.get(who, {0: 1.0})
        mean = sum(wounds * chance for wounds, chance in lost.items())
        out = reasons_json(odds.out.get(who, {}), lang)
        fighters.append(
            {"who": who, "name": setup.names[who], "lost": list(lost.items()), "mean_lost": mean, "out": out}
        )
        harm = [mean_lost_text(mean, lang)] if mean > 0 else []
        harm += [f"{reason['label']} {percent(reason['chance'], lang)}" for reason in out]
        parts += [f"{setup.names[who]}: {', '.join(harm)}"] if harm else []
    return {"marks": marks, "fighters": fighters, "text": " · ".join(parts)}


def mean_lost_text(mean: float, lang: str, brief: bool = False) -> str:
    """A mean that would round to nothing is given as a bound."""
    key = "odds.action.lost_little" if round(mean, 1) == 0 else "odds.action.lost"
    return translate(f"{key}.brief" if brief else key, lang, {"n": mean})


def reasons_json(out: dict[str, float], lang: str) -> list[OutOdds]:
    return [
        {"why": why, "label": translate(f"core.out.{why}", lang), "chance": chance}
        for why, chance in sorted(out.items(), key=lambda reason: -reason[1])
    ]


def full_label(action: Action, moment: Fight, lang: str) -> str:
    """The label that a menu gives the action, and each field that has to be changed there to get it."""
    choice, setup = moment.agenda[-1], moment.setup
    assert isinstance(choice, Choice)
    label = action_label(action, setup, lang)
    offers = [offer for offer in choice.offers(View(moment)) if offer.action.kind == action.kind]
    offer = next((each for each in offers if action_label(each.action, setup, lang) == label), None)
    changed = [
        field_json(field, action, setup, lang)
        for field in (offer.fields if offer else ())
        if offer and getattr(action, field.name) not in (getattr(offer.action, field.name), None)
    ]
    return f"{label} ({', '.join(_detail(field, lang) for field in changed)})" if changed else label


def _detail(field: FieldView, lang: str) -> str:
    value, name = field["value"], field["label"]
    shown = (
        translate("core.on" if value else "core.off", lang) if field["type"] == "flag" else words(value, lang)
    )
    shown = next((option["label"] for option in field["options"] if option["value"] == value), shown)
    return f"{name[:1].lower()}{name[1:]}:\u00a0{shown}"
