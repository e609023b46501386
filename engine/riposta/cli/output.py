"""Writing to the terminal. Users' text is never read as markup or as a control code."""

import json
import re
from argparse import Namespace
from typing import Any

from rich.console import Console
from rich.text import Text

from riposta.bridge import problems_json
from riposta.core.errors import RipostaError

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def text(*parts: str | tuple[str, str]) -> Text:
    """Parts, each plain or with a style such as `("dead", "bold red")`."""
    styled = [(part, "") if isinstance(part, str) else part for part in parts]
    return Text.assemble(*[(_CONTROL.sub("\ufffd", words), style) for words, style in styled])


def show(*parts: str | tuple[str, str], stderr: bool = False) -> None:
    console(stderr).print(text(*parts))


def show_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def report_problems(error: RipostaError, args: Namespace) -> None:
    for line in error.lines(args.lang):
        show((line, "red"), stderr=True)
    if getattr(args, "json", False):
        show_json({"problems": problems_json(error, args.lang)})
