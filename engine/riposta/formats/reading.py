"""From a file as somebody brings it to clean, valid documents."""

import json
from pathlib import Path
from typing import NamedTuple

from riposta.core.errors import Problem, RipostaError
from riposta.core.events import Json
from riposta.formats.validation import checked
from riposta.locales import message


def load_documents(path: Path | str) -> list[Json]:
    try:
        data = Path(path).read_bytes()
    except OSError:
        raise RipostaError(Problem(message("formats.error.no_file"), file=str(path))) from None
    return read_documents(data, str(path))


def read_documents(data: bytes | str, file: str = "") -> list[Json]:
    try:
        value = json.loads(data)
    except ValueError:
        raise RipostaError(Problem(message("formats.error.unreadable"), file=file)) from None
    return [checked(document, file=file) for document in (value if isinstance(value, list) else [value])]


class Reading(NamedTuple):
    documents: list[Json]
    notes: list[Problem]


def read_file(data: bytes | str, file: str = "", ruleset: str | None = None) -> Reading:
    return Reading(read_documents(data, file), [])
