"""Settings in words: what each may be, and the figures that a set of them gives."""

import re
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any, Literal, NotRequired, TypedDict

from riposta.core.dice import Dice
from riposta.core.events import Json
from riposta.core.ruleset import Ruleset
from riposta.core.settings import Setting, label_of, read_settings
from riposta.core.shapes import Column, Figured, Flag, Number, OneOf, Roll, Rows, Text
from riposta.locales import Message, has_message, translate, words
from riposta.presentation.views import OptionView

Kind = Literal["choice", "number", "dice", "table", "flag", "text"]
_KINDS: dict[type, Kind] = {
    OneOf: "choice", Number: "number", Roll: "dice", Rows: "table", Flag: "flag", Text: "text"
}  # fmt: skip


class RangeView(TypedDict):
    lowest: float
    highest: float
    step: float
    signed: bool


class ColumnView(TypedDict):
    name: str
    label: str
    kind: Kind
    wanted: str
    options: list[OptionView]
    optional: bool
    range: NotRequired[RangeView]


class RowsView(TypedDict):
    """`rows` are the author's. A `keyed` table keeps its rows, which its first column names."""

    columns: list[ColumnView]
    rows: list[Json]
    fewest: int
    most: int
    keyed: bool


class SettingView(TypedDict):
    """`wanted` says what a figure may be, to follow "give". A figure's one option is its default.

    `dice` are the smallest and the largest.
    """

    name: str
    label: str
    kind: Kind
    options: list[OptionView]
    default: str
    rules: list[str]
    switch: bool
    group: str
    hint: str
    needs: list[str]
    instead: NotRequired[dict[str, list[str]]]
    wanted: NotRequired[str]
    range: NotRequired[RangeView]
    dice: NotRequired[list[str]]
    table: NotRequired[RowsView]


class FigureText(TypedDict):
    """A setting or a worked figure. `plain` is its `text` with no sign, and `number` None for dice."""

    text: str
    plain: str
    number: float | None


class Difference(TypedDict):
    """A setting that is not the author's. A table has the `rows` that differ, under their `headers`."""

    name: str
    label: str
    group: str
    rules: list[str]
    text: str
    authors: str
    headers: list[str]
    rows: list[list[str]]


def settings_json(ruleset: Ruleset[Any, Any], lang: str) -> list[SettingView]:
    return [setting_json(ruleset, setting, lang) for setting in ruleset.settings]


def setting_json(ruleset: Ruleset[Any, Any], setting: Setting, lang: str) -> SettingView:
    area, shape = ruleset.area, setting.shape
    hint = f"{area}.setting.{setting.name}.hint"
    view: SettingView = {
        "name": setting.name,
        "label": words(label_of(ruleset, setting.name), lang),
        "kind": _KINDS[type(shape)],
        "options": [{"value": v, "label": value_text(ruleset, setting, v, lang)} for v in setting.values],
        "default": setting.default,
        "rules": list(setting.rules),
        "switch": setting.switch,
        "group": setting.group and translate(f"{area}.settings.{setting.group}", lang),
        "hint": translate(hint, lang) if has_message(hint) else "",
        "needs": list(setting.needs),
    }
    if setting.instead:
        view["instead"] = {rule: list(others) for rule, others in setting.instead.items()}
    if not isinstance(shape, OneOf):
        view["wanted"] = _hint(shape.wanted, lang)
    if isinstance(shape, Number):
        view["range"] = _range(shape)
    if isinstance(shape, Roll):
        view["dice"] = [Dice(*end).text(lang) for end in zip(*shape, strict=True)]
    if isinstance(shape, Rows):
        view["table"] = {
            "columns": [_column(column, lang) for column in shape.columns],
            "rows": list(shape.usual),
            "fewest": shape.length[0],
            "most": shape.length[1],
            "keyed": shape.keyed,
        }
    return view


def _range(shape: Number) -> RangeView:
    return {"lowest": shape.lowest, "highest": shape.highest, "step": shape.step, "signed": shape.signed}


def _column(column: Column, lang: str) -> ColumnView:
    shape = column.shape
    values = shape.values if isinstance(shape, OneOf) else ()
    view: ColumnView = {
        "name": column.name,
        "label": words(column.heading, lang),
        "kind": _KINDS[type(shape)],
        "wanted": _hint(shape.wanted, lang),
        "options": [{"value": value, "label": cell_text(column, value, lang)} for value in values],
        "optional": column.optional,
    }
    if isinstance(shape, Number):
        view["range"] = _range(shape)
    return view


def cell_text(column: Column, cell: Any, lang: str) -> str:
    shape = column.shape
    if cell is None or cell == "":
        return "–"
    if isinstance(shape, Number):
        return _number(cell, shape.signed, lang)
    if isinstance(shape, Flag):
        return translate("core.on" if cell else "core.off", lang)
    if isinstance(shape, OneOf) and has_message(f"{shape.words}.{cell}"):
        return translate(f"{shape.words}.{cell}", lang)
    return Dice.parse(cell).text(lang) if isinstance(shape, Roll) else str(cell)


def value_text(ruleset: Ruleset[Any, Any], setting: Setting, value: str, lang: str) -> str:
    """A kept value as a reader sees it."""
    shape = setting.shape
    if isinstance(shape, Number):
        return _number(float(value), shape.signed, lang)
    if isinstance(shape, Roll):
        return words(Dice.parse(value), lang)
    if isinstance(shape, Rows):
        rows = setting.rows_in({setting.name: value})
        changed = sum(row != usual for row, usual in zip_longest(rows, shape.usual))
        key = "core.setting.changed_rows" if changed else "core.setting.usual_rows"
        return translate(key, lang, {"n": changed})
    keys = (f"{ruleset.area}.setting.{setting.name}.{value}", f"core.{value}")
    # A value with no message is a number, which stands for itself.
    return next((translate(key, lang) for key in keys if has_message(key)), value.replace("-", "−"))


def _hint(wanted: Message, lang: str) -> str:
    """It stands beside the book's figures, so it has their minus."""
    return re.sub(r"(?<= )-(?=[0-9])", "−", wanted.text(lang))


def _number(number: float, signed: bool, lang: str) -> str:
    return "+" * (signed and number > 0) + Figured(number).text(lang).replace("-", "−")


def figure_texts(ruleset: Ruleset[Any, Any], settings: Mapping[str, str], lang: str) -> dict[str, FigureText]:
    """Every setting but the tables, and every worked figure, under the `settings` in force."""
    texts = {
        setting.name: value_text(ruleset, setting, settings[setting.name], lang)
        for setting in ruleset.settings
        if not isinstance(setting.figure, Rows)
    }
    for name, cell in ruleset.worked_figures(settings).items():
        texts[name] = _number(cell, False, lang) if isinstance(cell, int | float) else words(cell, lang)
    return {name: _figure_text(text) for name, text in texts.items()}


def _figure_text(text: str) -> FigureText:
    plain = text.lstrip("+−-")
    is_number = plain.replace(",", ".").replace(".", "", 1).isdecimal()
    number = float(text.replace("−", "-").replace(",", ".")) if is_number else None
    return {"text": text, "plain": plain, "number": number}


def differences_json(ruleset: Ruleset[Any, Any], chosen: Mapping[str, Any], lang: str) -> list[Difference]:
    """A switch that went off with one that it needs is listed too."""
    in_force = read_settings(ruleset, chosen)
    changed = [setting for setting in ruleset.settings if in_force[setting.name] != setting.default]
    return [_difference(ruleset, setting, in_force, lang) for setting in changed]


def _difference(
    ruleset: Ruleset[Any, Any], setting: Setting, in_force: Mapping[str, str], lang: str
) -> Difference:
    view, shape = setting_json(ruleset, setting, lang), setting.shape
    columns, rows = (shape.columns, setting.rows_in(in_force)) if isinstance(shape, Rows) else ((), ())
    # Only a keyed table's rows make sense apart from the others.
    same = shape.usual if isinstance(shape, Rows) and shape.keyed else ()
    return {
        "name": setting.name,
        "label": view["label"],
        "group": view["group"],
        "rules": view["rules"],
        "text": value_text(ruleset, setting, in_force[setting.name], lang),
        "authors": view["options"][0]["label"],
        "headers": [words(column.heading, lang) for column in columns],
        "rows": [[cell_text(c, row[c.name], lang) for c in columns] for row in rows if row not in same],
    }
