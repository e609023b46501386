"""Our own files as actors, folders, scenes and settings."""

from base64 import b64decode
from typing import TypedDict

from riposta.app.foundry.groups import Group, NewActor, encounter_group, new_actor, party_group
from riposta.core.errors import Problem, RipostaError, error_in
from riposta.core.events import Json
from riposta.core.settings import differing
from riposta.formats import limits
from riposta.formats.kinds import RULES, kind_of
from riposta.formats.rules_file import TableRules
from riposta.library import localised
from riposta.locales import message
from riposta.rulesets import get_ruleset


class EncodedFile(TypedDict):
    file: str
    base64: str


class ReadFiles(TypedDict):
    """`actors` are the creatures that came by themselves."""

    actors: list[NewActor]
    groups: list[Group]
    rules: list[TableRules]
    notes: list[str]


def read_files(files: list[EncodedFile], lang: str, settings: Json | None = None) -> ReadFiles:
    """All that the files hold, or every file's problems. A rules file among them goes before `settings`."""
    from riposta.formats.reading import Reading, read_all, read_file

    asked: set[str] = set()
    in_force = dict(settings or {})

    def rules_of(game: str) -> Json | None:
        asked.add(game)
        return in_force.get(game)

    def read(given: EncodedFile) -> Reading:
        data = b64decode(given["base64"])
        documents, notes = read_file(data, given["file"], rules=True, rules_of=rules_of)
        return Reading([{"file": given["file"], "document": one} for one in documents], notes)

    found, notes = read_all(read, files, limits.MAX_PROBLEMS)
    rules = {
        one["document"]["ruleset"]: _rules(one["document"])
        for one in found
        if kind_of(one["document"]) == RULES
    }
    in_force |= {game: own["settings"] for game, own in rules.items()}
    if asked & rules.keys():  # A `Sword +1` was read before its table's rules were known.
        found, notes = read_all(read, files, limits.MAX_PROBLEMS)
    result: ReadFiles = {"actors": [], "groups": [], "rules": list(rules.values()), "notes": []}
    for one in found:
        document, file, kind = one["document"], one["file"], kind_of(one["document"])
        try:
            if kind == "creature":
                result["actors"].append(new_actor(localised(document, lang), in_force, lang))
            elif kind in ("encounter", "party"):
                group, left = (party_group if kind == "party" else encounter_group)(document, in_force, lang)
                result["groups"].append(group)
                notes += [Problem(note, file=file) for note in left]
            elif kind != RULES:
                notes.append(Problem(message("foundry.import.skipped", name=document["name"]), file=file))
        except RipostaError as error:
            raise error_in(file, error.problems, error.names) from None
    return {**result, "notes": [note.text(lang) for note in notes]}


def _rules(document: Json) -> TableRules:
    settings = differing(get_ruleset(document["ruleset"]), document["settings"])
    return {"ruleset": document["ruleset"], "name": document.get("name", ""), "settings": settings}
