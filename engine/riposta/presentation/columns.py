"""Figures as the columns of a list, which sorts and filters them alike in every language."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, NotRequired, TypedDict

from riposta.core.dice import Dice
from riposta.core.ruleset import Figure, Sheet
from riposta.locales import Message, message, translate, words
from riposta.locales.folding import slug

_LEADING_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")


class Column(TypedDict):
    """`label` heads it and `title` names it in full. A `choice` is filtered by value, a `number` by range."""

    key: str
    label: str
    title: str
    type: Literal["number", "choice"]


class CellView(TypedDict):
    """It sorts by `number`, or else by `text`. `choices` are its values, by an id that has no language.

    Where a table's rules have `changed` it, that names the author's figure.
    """

    text: str
    number: NotRequired[float]
    choices: NotRequired[dict[str, str]]
    changed: NotRequired[str]


class Filled(NamedTuple):
    """One entry's cell, with the column that it belongs in."""

    column: Column
    cell: CellView


def sheet_cells(sheet: Sheet, lang: str) -> Iterator[Filled]:
    """A figure that is named by the file, such as one of its items, is no column."""
    damage = [Figure("damage", message("library.damage"), one.roll) for one in sheet.attacks[:1] if one.roll]
    for figure in (*sheet.stats, *sheet.listed, *damage, *sheet.derived, *sheet.protection, *sheet.traits):
        if isinstance(figure.label, Message):
            one = filled(figure.key, figure.label.text(lang), figure.value, lang)
            # Out of its stat block, "head" does not say that it is armour.
            if figure in sheet.protection and figure not in sheet.listed:
                one.column["title"] = translate("library.armour_on", lang, {"figure": one.column["label"]})
            yield one


def filled(key: str, label: str, value: object, lang: str) -> Filled:
    """Dice count as their average, and `5 m` or `0/1` as the number that they begin with."""
    column: Column = {"key": key, "label": label, "title": label, "type": "number"}
    text = words(value, lang)
    if isinstance(value, Dice):
        column["title"] = translate("library.average", lang, {"figure": label})
        return Filled(column, {"text": text, "number": (value.lowest + value.highest) / 2})
    if number := _LEADING_NUMBER.match(words(value).replace("−", "-")):
        return Filled(column, {"text": re.sub("^-", "−", text), "number": float(number[0])})
    if not text:
        return chosen(key, label, {"yes": translate("library.yes", lang)})
    return chosen(key, label, {slug(words(one)) or words(one): words(one, lang) for one in _items(value)})


def chosen(key: str, label: str, choices: dict[str, str]) -> Filled:
    column: Column = {"key": key, "label": label, "title": label, "type": "choice"}
    return Filled(column, {"text": ", ".join(choices.values()), "choices": choices})


def _items(value: object) -> list[object]:
    """A message that words a list, such as of skills, once for each item."""
    match value:
        case Message(key, ((name, tuple(items)),)):
            return [Message(key, ((name, (item,)),)) for item in items]
    return [value]
