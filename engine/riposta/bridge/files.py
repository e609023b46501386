"""Reading files as people bring them, and exporting documents."""

import sys
from base64 import b64decode, b64encode
from typing import Any, NotRequired, TypedDict

from riposta import library
from riposta.app import review as reviewing
from riposta.core.errors import bad_input
from riposta.core.events import Json
from riposta.formats import exporting, validation
from riposta.formats.explaining import shown
from riposta.formats.kinds import kind_of
from riposta.formats.targets import TARGETS
from riposta.locales import translate

__all__ = ["correct", "export", "read", "review", "targets", "texts"]

_MEDIA_TYPES = {
    "json": "application/json",
    "md": "text/markdown",
    "png": "image/png",
    "zip": "application/zip",
}


class ReadDocument(TypedDict):
    kind: str
    document: Json


class FileReading(TypedDict):
    documents: list[ReadDocument]
    notes: list[str]


class ExportTarget(TypedDict):
    id: str
    label: str
    hint: str
    ruleset: str | None
    kinds: list[str]
    page: str
    pasted: bool


class PastedText(TypedDict):
    creature: Json
    text: str


class Download(TypedDict):
    """It has `text` or, for a picture or a zip, `base64`. `notes` say what the target cannot hold."""

    name: str
    type: str
    notes: list[str]
    text: NotRequired[str]
    base64: NotRequired[str]


def read(
    lang: str,
    text: str | None = None,
    base64: str | None = None,
    file: str = "",
    ruleset: str | None = None,
    settings: Json | None = None,
) -> FileReading:
    """The valid documents in a file's `base64` or in pasted `text`: one of ours, or a Foundry actor.

    `file` names it in messages, and `ruleset` refuses documents of any other game. `notes` say what was
    left out. `settings`, by game, are the rules that `Sword +1` is read against.
    """
    from riposta.formats.reading import read_file

    reading = read_file(file_content(text, base64), file, ruleset, rules_of=(settings or {}).get)
    return {
        "documents": [{"kind": kind_of(document), "document": document} for document in reading.documents],
        "notes": [note.text(lang) for note in reading.notes],
    }


def review(
    lang: str,
    text: str | None = None,
    base64: str | None = None,
    file: str = "",
    ruleset: str | None = None,
    settings: Json | None = None,
) -> reviewing.Review:
    """As `read`, for a person to look over: each document with its guesses, and each refusal by name."""
    return reviewing.review(file_content(text, base64), file, ruleset, lang, settings or {})


def correct(
    document: Json, guesses: list[reviewing.GuessView], guess: int, choice: int, lang: str
) -> reviewing.Corrected:
    """The document with that `choice` in the place of that `guess`."""
    return reviewing.correct(document, guesses, guess, choice, lang)


def targets(lang: str, ruleset: str | None = None, kind: str | None = None) -> list[ExportTarget]:
    """The targets, or those that take this `ruleset` and `kind`. `page` is the target's page of the site."""
    return [
        {
            "id": name,
            "label": translate(f"formats.target.{name}", lang),
            "hint": translate(f"formats.target.{name}.hint", lang),
            "ruleset": target.ruleset,
            "kinds": list(target.kinds),
            "page": "reference/formats/" if name == "json" else f"tabletops/{target.page or name}/",
            "pasted": target.pasted,
        }
        for name, target in TARGETS.items()
        if target.takes(ruleset, kind)
    ]


def export(documents: list[Json | str], target: str, lang: str, settings: Json | None = None) -> Download:
    """`documents` (each a document or a library name) as one download for a `target`, under `settings`."""
    if target == "token" and sys.platform == "emscripten":
        raise bad_input("faces.error.painted_by_page", "target")
    files, notes = exporting.export([valid_document(one, lang) for one in documents], target, lang, settings)
    return download_of(files, target, [note.text(lang) for note in notes])


def texts(
    documents: list[Json | str], target: str, lang: str, settings: Json | None = None
) -> list[PastedText]:
    """As `export`, but each creature by itself, for a `target` that is pasted."""
    creatures, _ = exporting.prepared([valid_document(one, lang) for one in documents], target, lang)
    files = [(one, exporting.export([one], target, lang, settings).files[0]) for one in creatures.values()]
    return [{"creature": creature, "text": file.data.decode().strip()} for creature, file in files]


def download_of(files: list[exporting.ExportedFile], target: str, notes: list[str]) -> Download:
    name, content = files[0] if len(files) == 1 else (f"riposta-{target}.zip", exporting.archive(files))
    media_type = _MEDIA_TYPES.get(name.rpartition(".")[2], "text/plain")
    if isinstance(content, bytes):
        return {"name": name, "type": media_type, "base64": b64encode(content).decode(), "notes": notes}
    return {"name": name, "type": media_type, "text": content, "notes": notes}


def valid_document(given: Any, lang: str) -> Json:
    if isinstance(given, str):
        return library.load(given, lang)
    return validation.checked(given, file=shown(given.get("name", "")) if isinstance(given, dict) else "")


def file_content(text: str | None, base64: str | None) -> bytes | str:
    if text is not None:
        return text
    if base64 is None:
        raise bad_input("core.error.missing", "text")
    return b64decode(base64)
