"""English and Polish messages.

The key `core.gm.join` is the entry `gm.join` of `<language>/core.json`, or of any file in `<language>/core/`,
here or in a game's `locales/`. A template is a `str.format` string with five more kinds of field:

- `{actor:who}`: the name of the fighter with that number
- `{scores:ranking}`: pairs of a fighter's number and a score, as names with their scores
- `{parts:sum}`: modifiers, as terms with their labels
- `{out:core.out}`: the message `core.out.<value>`
- `{n} {n:rana|rany|ran}`: the form that suits the number (two forms in English, three in Polish)

An event's English template may begin with marks and a space. They hold for every language, unseen:
`¶` opens a passage, `∑` is arithmetic, and `✦` is set apart as vivid.

Numbers and dice get a true minus, except in a message about input, which gives them as they are typed.

Values are inserted as they are and never read as templates, so a user's text stays text.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from riposta.resources import game_folders

LANGUAGES = ("en", "pl")
_MARKS = "¶∑✦"
_ABOUT_INPUT = ("formats.", "core.setting.")


class Message(NamedTuple):
    """Words that have no language yet."""

    key: str
    values: tuple[tuple[str, Any], ...] = ()

    def text(self, lang: str = "en", names: Sequence[str] = ()) -> str:
        return translate(self.key, lang, dict(self.values), names)


def message(key: str, /, **values: Any) -> Message:
    return Message(key, tuple(values.items()))


def folders() -> list[Path]:
    """The shared messages come last, so that no game can reword them."""
    return [*(game / "locales" for game in game_folders().values()), Path(__file__).parent]


@cache
def catalogue(area: str, lang: str) -> Mapping[str, str]:
    """Every template of one area, by its key without the area."""
    written = _written(area, lang).items()
    return {key: text.partition(" ")[2] if text[:1] in _MARKS else text for key, text in written}


def marks(key: str) -> str:
    area, _, name = key.partition(".")
    text = _written(area, "en")[name] if has_message(key) else ""
    return text.partition(" ")[0] if text[:1] in _MARKS else ""


@cache
def _written(area: str, lang: str) -> Mapping[str, str]:
    places = [folder / lang for folder in folders()]
    files = [f for at in places for f in (*at.glob(f"{area}.json"), *sorted((at / area).glob("*.json")))]
    return {key: text for file in files for key, text in json.loads(file.read_bytes()).items()}


def areas() -> list[str]:
    return sorted({entry.stem for folder in folders() for entry in (folder / LANGUAGES[0]).glob("*")})


def has_message(key: str) -> bool:
    area, _, name = key.partition(".")
    return area.isidentifier() and name in catalogue(area, "en")


def translate(
    key: str, lang: str = "en", values: Mapping[str, Any] | None = None, names: Sequence[str] = ()
) -> str:
    """The message `key` in `lang`. `names` are the fighters' names, for `who` fields."""
    area, _, name = key.partition(".")
    minus = "-" if ".error." in key or key.startswith(_ABOUT_INPUT) else "−"
    return _Wording(lang, names, minus).vformat(catalogue(area, lang)[name], (), values or {})


def words(value: Any, lang: str = "en", names: Sequence[str] = ()) -> str:
    """A message, dice, a number or plain text, as a reader of `lang` would write it."""
    return _Wording(lang, names).format_field(value, "")


def written_sum(terms: Iterable[tuple[str, int]], start: str = "") -> str:
    """Labelled numbers, added to `start`."""
    text = " ".join([start, *[f"{'−' if n < 0 else '+'} {abs(n)} ({label})" for label, n in terms]])
    return text.lstrip().removeprefix("+ ")


def plural_form(number: float, lang: str) -> int:
    count = abs(number)
    if count == 1:
        return 0
    few = count != int(count) or (count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14))
    return 2 if lang == "pl" and not few else 1


class _Wording(Formatter):
    def __init__(self, lang: str, names: Sequence[str], minus: str = "−") -> None:
        self.lang = lang
        self.names = names
        self.minus = minus

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.lang, self.names)
        if hasattr(value, "sides"):  # dice, which Polish writes with a k
            return str(value.text(self.lang)).replace("-", self.minus)
        if hasattr(value, "text"):
            return str(value.text(self.lang))
        if isinstance(value, Mapping):
            return ", ".join(f"{key} = {self.format_field(item, '')}" for key, item in value.items())
        if format_spec == "ranking":
            return ", ".join(f"{self.names[who]} ({self.format_field(score, '')})" for who, score in value)
        if format_spec == "sum":
            return written_sum((translate(key, self.lang, {"note": note}), n) for key, n, _, note in value)
        if isinstance(value, list | tuple):
            return ", ".join(self.format_field(item, format_spec) for item in value)
        if format_spec == "who":
            return self.names[int(value)]
        if "|" in format_spec:
            return format_spec.split("|")[plural_form(value, self.lang)]
        if format_spec[:2].isalpha() and len(format_spec) > 1:
            return translate(f"{format_spec}.{value!s}", self.lang)
        if isinstance(value, float):
            text = format(value, format_spec) if format_spec else f"{round(value, 1):g}"
            text = text.replace(".", ",") if self.lang == "pl" else text
        else:
            text = format(value, format_spec)
        is_negative = isinstance(value, int | float) and text.startswith("-")
        return self.minus + text[1:] if is_negative else text
