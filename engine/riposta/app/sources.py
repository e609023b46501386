"""Creatures and encounters from wherever a caller has them: a file, the library, or a dict."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from riposta import library
from riposta.core.errors import Problem, RipostaError, bad_file, fault
from riposta.core.events import Json
from riposta.core.settings import read_settings, typed_settings
from riposta.core.state import Fight
from riposta.formats.found import RulesOf, authors_rules
from riposta.formats.kinds import kind_of
from riposta.library import encounters
from riposta.locales import message
from riposta.rulesets import get_ruleset, ruleset_ids

Source = str | PathLike[str] | Json
# A rules file, or one for each game.
Rules = Source | list[Source] | None
# Hears what reading a file had to assume or leave out.
Listener = Callable[[list[Problem]], None] | None


def documents_from(
    source: Source,
    lang: str | None = "en",
    hear: Listener = None,
    refused: list[Problem] | None = None,
    rules_of: RulesOf = authors_rules,
) -> list[Json]:
    """The valid documents of a source. A file wins over a library entry of the same name.

    With no `lang`, a library entry keeps its phrase books, as a file does. With a list for the problems of
    `refused` rows, the good ones are read all the same.
    """
    if isinstance(source, dict):
        from riposta.formats.reading import read_value

        return _heard(read_value(source), hear)
    if isinstance(source, str) and "\n" in source:
        from riposta.formats.reading import read_file

        return _heard(read_file(source, refused=refused, rules=True, rules_of=rules_of), hear)
    path = Path(source)
    if isinstance(source, str) and not path.is_file() and not path.suffix and len(path.parts) < 2:
        try:
            return [library.load(source, lang) if lang else library.original(source)]
        except RipostaError as error:
            raise bad_file("cli.error.no_source", source, library=error.problems[0].cause) from None
    from riposta.formats.reading import file_bytes, read_file

    reading = read_file(file_bytes(path), str(path), refused=refused, rules=True, rules_of=rules_of)
    return _heard(reading, hear)


def reading_rules(rules: Rules, settings: Mapping[str, Any] | None = None) -> RulesOf:
    """The settings to read files under. What is wrong with them is told later, once the games are known."""

    @cache
    def rules_of(game: str) -> Json | None:
        given = dict(settings or {})
        try:
            return {**_table_rules(list(ruleset_ids()), rules)[game], **given.get(game, given)}
        except RipostaError:
            return None

    return rules_of


def _heard(reading: tuple[list[Json], list[Problem]], hear: Listener) -> list[Json]:
    documents, notes = reading
    if hear:
        hear(notes)
    return documents


def document_from(
    source: Source, lang: str | None = "en", hear: Listener = None, rules_of: RulesOf = authors_rules
) -> Json:
    documents = documents_from(source, lang, hear, rules_of=rules_of)
    if len(documents) != 1:
        raise bad_file("cli.error.several", file_of(source), count=len(documents))
    return documents[0]


def meeting_of(
    first: Source,
    second: Source | None,
    lang: str = "en",
    hear: Listener = None,
    rules_of: RulesOf = authors_rules,
) -> Json:
    """The duel of two creatures, or the one encounter, still in every language."""
    if second is None:
        return _holding("encounter", first, hear, rules_of)
    one, other = (_holding("creature", source, hear, rules_of) for source in (first, second))
    if one["ruleset"] != other["ruleset"]:
        name = library.localised(other, lang)["name"]
        cause = message("core.error.mixed", name=name, theirs=other["ruleset"], ours=one["ruleset"])
        raise RipostaError(Problem(cause, "ruleset", file_of(second)))
    return encounters.duel(one, other)


def under_rules(encounter: Json, rules: Rules, hear: Listener = None) -> Json:
    """The encounter with a table's rules beneath its own settings, which are the more particular."""
    if not rules:
        return encounter
    game = encounter["ruleset"]
    table = _table_rules([game], rules)[game]
    own = typed_settings(get_ruleset(game), encounter.get("settings"))
    if hear and (overruled := [name for name in own if table.get(name, own[name]) != own[name]]):
        hear([fault("cli.note.overruled", names=overruled)])
    return {**encounter, "settings": table | own}


def settings_by_game(
    games: Iterable[str], rules: Rules, settings: Mapping[str, Any] | None
) -> dict[str, dict[str, str]]:
    """For each game, a table's rules with `settings` over them, which may stand under the game's id."""
    given, chosen = dict(settings or {}), _table_rules(list(dict.fromkeys(games)), rules)
    shared = {name: value for name, value in given.items() if name not in ruleset_ids()}
    for game in chosen:
        chosen[game] |= typed_settings(get_ruleset(game), given.get(game, shared))
        read_settings(get_ruleset(game), chosen[game])
    return chosen


def _table_rules(games: list[str], rules: Rules) -> dict[str, dict[str, str]]:
    """Each file must be for one of `games`, and a game has one file at most."""
    from riposta.formats.rules_file import read_rules

    chosen: dict[str, dict[str, str]] = {}
    for source in rules if isinstance(rules, list) else [rules] if rules else []:
        read = read_rules(source, *games)
        if read["ruleset"] in chosen:
            raise bad_file("cli.error.two_rules", file_of(source))
        chosen[read["ruleset"]] = read["settings"]
    return {game: chosen.get(game, {}) for game in games}


def encounter_from(
    first: Source,
    second: Source | None,
    settings: Mapping[str, Any] | None = None,
    lang: str = "en",
    rules: Rules = None,
    party: Source | None = None,
    hear: Listener = None,
) -> Json:
    """That meeting under the `rules`, with the `party` in it as it would be under the `settings`."""
    rules_of = reading_rules(rules, settings)
    if party is None:
        meeting = meeting_of(first, second, lang, hear, rules_of)
        return _within_limits(under_rules(meeting, rules, hear), settings, first)
    from riposta.app.party_files import foes_from, party_from, with_party

    foes = under_rules(foes_from(first, second, lang, hear, rules_of), rules, hear)
    foes = {**foes, "settings": {**foes.get("settings", {}), **(settings or {})}}
    read_settings(get_ruleset(foes["ruleset"]), foes["settings"])
    return with_party(
        _within_limits(foes, None, first), party_from(party, lang, hear, rules_of), file_of(party), lang, hear
    )


def _within_limits(encounter: Json, settings: Mapping[str, Any] | None, source: Source) -> Json:
    if any("state" in fighter for fighter in encounter["fighters"]):
        from riposta.formats.validation import check_limits

        check_limits(encounter, settings, file_of(source))
    return encounter


def check_playable(
    documents: Iterable[Json], source: Source, settings: Mapping[str, Any] | None, rules: Rules
) -> None:
    """Refuses an encounter that was read well, but whose states these rules do not allow."""
    for document in documents:
        if document.get("kind", kind_of(document)) == "encounter":
            encounter = under_rules(document, rules)
            read_settings(
                get_ruleset(encounter["ruleset"]), {**encounter.get("settings", {}), **(settings or {})}
            )
            _within_limits(encounter, settings, source)


def fight_from(
    first: Source,
    second: Source | None,
    settings: Mapping[str, Any] | None,
    lang: str = "en",
    rules: Rules = None,
    party: Source | None = None,
) -> Fight:
    """That meeting before its first round."""
    return encounters.start(encounter_from(first, second, settings, lang, rules, party), settings, lang)


def _holding(kind: str, source: Source, hear: Listener, rules_of: RulesOf) -> Json:
    document = document_from(source, None, hear, rules_of)
    if kind_of(document) == "party":
        raise bad_file("party.error.is_party", file_of(source))
    if kind_of(document) != kind:
        raise bad_file(f"cli.error.not_{kind}", file_of(source))
    return document


def file_of(source: Source) -> str:
    return "" if isinstance(source, dict) or "\n" in str(source) else str(source)
