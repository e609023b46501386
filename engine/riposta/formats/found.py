"""One document as a reader found it in a file, before it is tidied and checked."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from riposta.core.errors import Problem
from riposta.formats.guesses import Guess

Manner = Literal["exact", "loose", "free"]
"""How a value is written. JSON is `exact`. YAML is `loose`: a number may be a name, and text may stand for a
list. Sheets and stat blocks are `free`: they were not written for us, so what we do not know is kept as text.
"""

# The settings in force for a game. Only a file that says something like `Sword +1` has to ask.
RulesOf = Callable[[str], Mapping[str, Any] | None]


def authors_rules(_: str) -> None:
    return None


# Puts a fault or a note of the tidied document into the terms of the file, such as its line and column.
Placer = Callable[[Problem, Any], Problem]


def _as_it_is(problem: Problem, _: Any) -> Problem:
    return problem


class Found(NamedTuple):
    """`problems` are the reader's own, already placed. With `refused`, they are all there is to say."""

    value: Any
    manner: Manner
    place_fault: Placer = _as_it_is
    place_note: Placer = _as_it_is
    problems: Sequence[Problem] = ()
    guesses: Sequence[Guess] = ()
    refused: bool = False
    lang: str = "en"
