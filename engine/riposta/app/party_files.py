"""A party to and from a file."""

import json
from contextlib import suppress
from os import PathLike
from pathlib import Path

from riposta import library
from riposta.app.party import party_of
from riposta.app.sources import Listener, Source, documents_from, file_of, meeting_of
from riposta.core.errors import RipostaError, bad_file, error_in, fault
from riposta.core.events import Json
from riposta.formats.found import RulesOf, authors_rules
from riposta.formats.kinds import kind_of
from riposta.formats.writing import write_whole
from riposta.library import meeting
from riposta.library.parties import KIND
from riposta.locales import translate


def party_from(
    source: Source, lang: str = "en", hear: Listener = None, rules_of: RulesOf = authors_rules
) -> Json:
    """A party's file, or a party of the creatures in any other."""
    documents = documents_from(source, None, hear, rules_of=rules_of)
    if not (party := party_of(documents, translate("party.unnamed", lang))):
        raise bad_file("party.error.not_party", file_of(source))
    return party


def foes_from(
    first: Source,
    second: Source | None,
    lang: str = "en",
    hear: Listener = None,
    rules_of: RulesOf = authors_rules,
) -> Json:
    """What a party may meet: an encounter, two creatures or just one."""
    if second is None and [kind_of(one) for one in documents_from(first, None)] == ["creature"]:
        [creature] = documents_from(first, None, hear, rules_of=rules_of)
        name = library.localised(creature, lang)["name"]
        return {
            "format": 1,
            "ruleset": creature["ruleset"],
            "name": name,
            "fighters": [{"creature": creature}],
        }
    return meeting_of(first, second, lang, hear, rules_of)


def with_party(encounter: Json, party: Json, file: str = "", lang: str = "en", hear: Listener = None) -> Json:
    """The encounter as the party from `file` meets it."""
    try:
        met = meeting.meet(encounter, party, lang)
    except RipostaError as error:
        raise error_in(file, error.problems, error.names) from None
    if hear and "players" not in encounter and meeting.players_side(encounter):
        hear([fault("party.note.first_side", side=met["side"])])
    return met["encounter"]


def check_place(path: str | PathLike[str]) -> None:
    """Only another party is replaced."""
    real = Path(path).resolve()
    if real.is_file() and real.stat().st_size:
        with suppress(RipostaError):
            if [kind_of(one) for one in documents_from(real, None)] == [KIND]:
                return
        raise bad_file("party.error.other_file", path)


def save_party(party: Json, path: str | PathLike[str]) -> None:
    """As YAML if the file's name says so."""
    check_place(path)
    if Path(path).suffix.lower() in (".yml", ".yaml"):
        import yaml

        text = yaml.safe_dump(json.loads(json.dumps(party)), allow_unicode=True, sort_keys=False)
    else:
        text = json.dumps(party, ensure_ascii=False, indent=2) + "\n"
    write_whole({Path(path): text.encode(errors="backslashreplace")})
