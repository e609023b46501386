"""Creatures and encounters from wherever a caller has them: a file, the library, or a dict."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from riposta import library
from riposta.core.errors import Problem, RipostaError
from riposta.core.events import Json
from riposta.core.settings import read_settings
from riposta.core.state import Fight
from riposta.library import encounters
from riposta.locales import message
from riposta.rulesets import get_ruleset

Source = str | PathLike[str] | Json


def documents_from(source: Source, lang: str = "en") -> list[Json]:
    """The valid documents of a source. A file wins over a library entry of the same name."""
    if isinstance(source, dict):
        from riposta.formats.validation import problems

        if found := problems(source):
            raise RipostaError(*found)
        return [source]
    path = Path(source)
    if isinstance(source, str) and not path.is_file() and not path.suffix and len(path.parts) < 2:
        try:
            return [library.load(source, lang)]
        except RipostaError as error:
            cause = message("cli.error.no_source", library=error.problems[0].cause)
            raise RipostaError(Problem(cause, file=source)) from None
    from riposta.formats.reading import load_documents

    return load_documents(path)


def creature_from(source: Source, lang: str = "en") -> Json:
    return _only(source, lang, "stats", "cli.error.not_creature")


def encounter_from(source: Source, lang: str = "en") -> Json:
    return _only(source, lang, "fighters", "cli.error.not_encounter")


def duel_of(first: Source, second: Source, lang: str = "en") -> Json:
    one, other = creature_from(first, lang), creature_from(second, lang)
    if one["ruleset"] != other["ruleset"]:
        cause = message("core.error.mixed", name=other["name"], theirs=other["ruleset"], ours=one["ruleset"])
        raise RipostaError(Problem(cause, "ruleset", _file(second)))
    return encounters.duel(one, other)


def started(encounter: Json, settings: Mapping[str, Any] | None, lang: str, file: str = "") -> Fight:
    """`encounters.start`, with any fault of the encounter laid to its file."""
    read_settings(get_ruleset(encounter["ruleset"]), settings)
    try:
        return encounters.start(encounter, settings, lang)
    except RipostaError as error:
        raise RipostaError(*(p._replace(file=file) for p in error.problems), names=error.names) from None


def _only(source: Source, lang: str, telltale: str, complaint: str) -> Json:
    documents = documents_from(source, lang)
    if len(documents) != 1:
        raise RipostaError(Problem(message("cli.error.several", count=len(documents)), file=_file(source)))
    if telltale not in documents[0]:
        raise RipostaError(Problem(message(complaint), file=_file(source)))
    return documents[0]


def _file(source: Source) -> str:
    return "" if isinstance(source, dict) else str(source)
