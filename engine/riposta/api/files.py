"""Reading, checking and exporting. A source is a path, a library id, a dict, or lines of text."""

from collections.abc import Mapping
from typing import Any

from riposta import library
from riposta.app.sources import (
    Rules,
    Source,
    check_playable,
    document_from,
    documents_from,
    reading_rules,
    settings_by_game,
)
from riposta.core.errors import Problem, RipostaError
from riposta.core.events import Json
from riposta.formats import exporting
from riposta.formats.found import RulesOf
from riposta.rulesets import get_ruleset, ruleset_ids


def load(source: Source, *, lang: str = "en", rules: Rules = None) -> Json:
    """The one valid creature, weapon, armour, encounter, party or rules file that a source holds."""
    return document_from(source, lang, rules_of=_checked(rules))


def read(
    source: Source,
    *,
    lang: str = "en",
    notes: list[Problem] | None = None,
    refused: list[Problem] | None = None,
    rules: Rules = None,
) -> list[Json]:
    """Every document of a source: the rows of a spreadsheet, stat blocks, imported Foundry actors.

    What was guessed or left out is added to `notes`. A bad row raises, unless there is a list to add its
    problems to, `refused`. `Sword +1` is one more than the sword of the `rules`.
    """
    return documents_from(source, lang, None if notes is None else notes.extend, refused, _checked(rules))


def validate(
    source: Source, *, settings: Mapping[str, Any] | None = None, rules: Rules = None
) -> list[Problem]:
    """All that is wrong with a source. An encounter must be able to start under `settings` and `rules`."""
    try:
        check_playable(documents_from(source), source, settings, rules)
    except RipostaError as error:
        return list(error.problems)
    return []


def export(
    *sources: Source,
    to: str,
    settings: Mapping[str, Any] | None = None,
    rules: Rules = None,
    lang: str = "en",
) -> dict[str, Any]:
    """The text of each file for the tabletop `to`, by file name. A `token` is a PNG, so it comes as bytes."""
    rules_of = reading_rules(rules, settings)
    documents = [one for source in sources for one in documents_from(source, lang, rules_of=rules_of)]
    chosen = settings_by_game([document["ruleset"] for document in documents], rules, settings)
    return dict(exporting.export(documents, to, lang, chosen).files)


def library_ids(ruleset: str | None = None, kind: str | None = None) -> list[str]:
    """The ids in the library. `kind` is creature, weapon, armour or encounter."""
    return [entry.id for entry in library.entries(ruleset and get_ruleset(ruleset).id, kind)]


def _checked(rules: Rules) -> RulesOf:
    return (settings_by_game(ruleset_ids(), rules, None) if rules else {}).get
