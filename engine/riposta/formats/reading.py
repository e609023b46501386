"""From a file as somebody brings it to clean, valid documents."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from riposta.core.errors import Problem, RipostaError, bad_file, bad_input, error_in, fault
from riposta.core.events import Json
from riposta.formats import limits, parsing
from riposta.formats.decoding import decoded
from riposta.formats.explaining import shown
from riposta.formats.found import Found, Manner, RulesOf, authors_rules
from riposta.formats.gear.supplying import supplied
from riposta.formats.guesses import Guess
from riposta.formats.importing import imported, is_foreign
from riposta.formats.kinds import kind_of
from riposta.formats.rules_file import clean_rules, is_rules
from riposta.formats.saved_fight import checked_fight, is_saved_fight
from riposta.formats.tidying import tidied
from riposta.formats.validation import checked, newer_format, problems, unrepeated, within

# A wiki's table or template, a link or a forum's tag starts as JSON does.
_MARKUP = re.compile(r"(?:\s|#[^\n]*+)*+(?:\{[|{]|\[\[?+[^\W\d])")
_OUR_KEY = re.compile(
    r"""(?:^[ -]*+|[{,] *+)["']?(?:(?:format|wersja)["']?: *["']?[0-9]|ruleset["']?:)""", re.I | re.M
)
_LONG = 100_000
_UNREADABLE: dict[type, str] = {
    FileNotFoundError: "no_file",
    IsADirectoryError: "folder",
    PermissionError: "forbidden",
}


class Reading(NamedTuple):
    """`notes` say what was assumed or left out."""

    documents: list[Json]
    notes: list[Problem]


class Reviewed(NamedTuple):
    """One row, block or member of a list. With `problems` it is refused, and `document` is only a draft."""

    name: str
    document: Any
    problems: list[Problem]
    notes: list[Problem]
    guesses: list[tuple[Guess, Problem]]


def file_bytes(path: Path | str, most: int = limits.MAX_BYTES) -> bytes:
    """A file's bytes, but no more than it takes to see that it is too big."""
    try:
        with Path(path).open("rb") as opened:
            return opened.read(most + 1)
    except (OSError, ValueError) as error:
        raise bad_file(f"formats.error.{_UNREADABLE.get(type(error), 'no_file')}", path) from None


def read_file(
    data: bytes | str,
    file: str = "",
    ruleset: str | None = None,
    fights: bool = False,
    refused: list[Problem] | None = None,
    rules: bool = False,
    rules_of: RulesOf = authors_rules,
) -> Reading:
    """The documents in a file of any form that we read, or `RipostaError` with all that is wrong.

    `file` names the data in messages. With a `ruleset`, documents of any other are refused. A saved
    fight is refused too, unless `fights`, and a table's rules unless `rules`. Given a list for the problems
    of `refused` rows, the good rows are read all the same.
    """
    entries, notes = review_file(data, file, ruleset, fights, rules, rules_of)
    faults: list[Problem] = []
    documents = []
    for entry in entries:
        if not entry.problems:
            documents.append(entry.document)
            notes += [*entry.notes, *(note for _, note in entry.guesses)]
        elif len(faults) <= limits.MAX_PROBLEMS:
            faults = unrepeated([*faults, *entry.problems])
        elif refused is None:
            break
    if len(faults) > limits.MAX_PROBLEMS:
        faults[limits.MAX_PROBLEMS :] = [fault("formats.error.more", most=limits.MAX_PROBLEMS)]
    if refused is not None and documents:
        refused += error_in(file, faults).problems
    elif faults:
        raise error_in(file, faults)
    return Reading(documents, [note._replace(file=file) for note in unrepeated(notes)])


def read_value(value: Json) -> Reading:
    """A document or a Foundry actor that is already parsed. One of ours is taken as it is spelt."""
    if is_rules(value):
        return Reading([clean_rules(value)], [])
    if not is_foreign(value):
        document, guesses = supplied(checked(value))
        return Reading([document], [guess.note for guess in guesses])
    entry = _reviewed(Found(value, "exact"), None, False, False, authors_rules)
    if entry.problems:
        raise RipostaError(*entry.problems)
    return Reading([entry.document], [*entry.notes, *(note for _, note in entry.guesses)])


def review_file(
    data: bytes | str,
    file: str = "",
    ruleset: str | None = None,
    fights: bool = False,
    rules: bool = False,
    rules_of: RulesOf = authors_rules,
) -> tuple[Iterator[Reviewed], list[Problem]]:
    """Each document, good or bad, and notes on the whole file. Only a file that is unreadable raises."""
    try:
        text, notes = decoded(data)
        found = list(islice(_found(text, file, notes), limits.MAX_DOCUMENTS + 1))
        if len(found) > limits.MAX_DOCUMENTS:
            raise bad_input("formats.error.too_many_documents", most=limits.MAX_DOCUMENTS)
        if not found:
            raise bad_input("formats.error.empty")
    except RipostaError as error:
        raise error_in(file, error.problems) from None
    return (_reviewed(one, ruleset, fights, rules, rules_of) for one in found), notes


def read_all(read: Callable[[Any], Reading], sources: Iterable[Any], most: int | None = None) -> Reading:
    """The sources' readings as one, or `RipostaError` with the problems of all, up to `most`."""
    whole, faults = Reading([], []), list[Problem]()
    for source in sources:
        try:
            documents, notes = read(source)
        except RipostaError as error:
            faults += error.problems
        else:
            whole.documents.extend(documents)
            whole.notes.extend(notes)
    if faults:
        raise RipostaError(*faults[:most])
    return whole


def _found(text: str, file: str, notes: list[Problem]) -> Iterable[Found]:
    """A file's ending is only a hint: what the text looks like decides."""
    if not parsing.is_json(text):
        text = unicodedata.normalize("NFC", text)
    suffix = Path(file).suffix.lower()
    named_csv = suffix in (".csv", ".tsv")
    if (suffix in (".yml", ".yaml") or parsing.is_json(text)) and not (named_csv or _MARKUP.match(text)):
        return _parsed(text, file)
    from riposta.formats import spreadsheet

    header = spreadsheet.find_header(text, certain=named_csv)
    is_sheet = header and spreadsheet.is_sheet(text, header, suffix)
    if not (is_sheet or _OUR_KEY.search(text[:_LONG]) or len(text) > limits.MAX_YAML_CHARACTERS):
        from riposta.formats.stat_blocks.blocks import stat_blocks

        if found := stat_blocks(text, notes):
            return found
    if header and (is_sheet or named_csv or header.has_names):
        return spreadsheet.found_in(text, header, notes)
    if named_csv and text.strip() and not parsing.is_json(text):
        raise bad_input("formats.error.no_header")
    is_ours = bool(_OUR_KEY.search(text))
    if not is_ours and _LONG < len(text) <= limits.MAX_YAML_CHARACTERS:
        raise bad_input("formats.error.unreadable")  # YAML's parser would be slow to say the same.
    try:
        return list(_parsed(text, file))
    except RipostaError as error:
        is_prose = error.problems[0].cause.key == "formats.error.yaml" and not is_ours
        raise bad_input("formats.error.unreadable") if is_prose else error from None


def _parsed(text: str, file: str) -> Iterator[Found]:
    value, repeats, loose = parsing.parsed_text(text, file)
    manner: Manner = "loose" if loose else "exact"
    if isinstance(value, dict) and (value.get("kind"), value.get("format")) == ("backup", 1):
        value = _backed_up(value.get("items"))
    if isinstance(value, dict):
        yield Found(value, manner, problems=repeats)
    elif isinstance(value, list):
        for number, member in enumerate(value):
            place = partial(_in_list, number)
            own = [repeat for repeat in repeats if repeat.field.startswith(f"[{number}]")]
            yield Found(member, manner, place, place, own)
    else:
        raise bad_input("formats.error.unreadable")


def _backed_up(items: Any) -> list[Any]:
    """The files in a backup of the site's collection. The rest of it is for the site alone."""
    held = items if isinstance(items, list) else []
    kinds = ("creature", "weapon", "armour")
    return [item.get("value") for item in held if isinstance(item, dict) and item.get("kind") in kinds]


def _in_list(number: int, problem: Problem, _: Any) -> Problem:
    return within(f"[{number}]", problem)


def _reviewed(found: Found, ruleset: str | None, fights: bool, rules: bool, rules_of: RulesOf) -> Reviewed:
    try:
        document, faults, notes, guesses = _document(found, ruleset, fights, rules, rules_of)
    except RipostaError as error:
        document, faults, notes, guesses = None, list(error.problems), [], []
    named = next((one for one in (document, found.value) if isinstance(one, dict)), {})
    return Reviewed(
        name if isinstance(name := named.get("name"), str) else "",
        document,
        [*found.problems, *(found.place_fault(each, document) for each in faults if not found.refused)],
        [found.place_note(note, document) for note in notes],
        [(guess, found.place_note(guess.note, document)) for guess in (*found.guesses, *guesses)],
    )


def _document(
    found: Found, ruleset: str | None, fights: bool, rules: bool, rules_of: RulesOf
) -> tuple[Any, list[Problem], list[Problem], list[Guess]]:
    """The document, its faults, its notes and its guesses. One that cannot be looked into at all raises."""
    if is_saved_fight(found.value):
        if not fights:
            raise bad_input("formats.error.saved_fight")
        return {"kind": "fight", **checked_fight(found.value)}, [], [], []
    if is_rules(found.value):
        if not rules:
            raise bad_input("formats.error.is_rules")
        return clean_rules(found.value), [], [], []
    if isinstance(found.value, dict) and found.value.keys() >= {"resolution", "line_of_sight"}:
        raise bad_input("map.error.is_map")
    foreign = is_foreign(found.value)
    value, notes, manner = imported(found.value) if foreign else (found.value, [], found.manner)
    document, faults, guesses = tidied(value, manner, found.lang, rules_of)
    if isinstance(document, dict) and (newer := newer_format(document)):
        raise RipostaError(newer)
    faults += problems(document)
    if not faults and ruleset not in (None, document["ruleset"]):
        names = {"name": shown(document["name"]), "theirs": document["ruleset"], "ours": ruleset}
        faults.append(fault("formats.error.other_ruleset", "ruleset", **names))
    if not (faults or foreign or (found.manner == "free" and kind_of(document) == "creature")):
        document, more = supplied(document, found.manner == "free")
        guesses += more
    return document, faults, notes, guesses
