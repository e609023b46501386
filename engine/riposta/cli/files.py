"""`validate`, `export` and `import`."""

import json
import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from riposta.app.maps import is_map_file, map_from
from riposta.app.sources import check_playable, documents_from, reading_rules, settings_by_game
from riposta.cli.output import show, show_json, show_notes
from riposta.core.errors import Problem, RipostaError, bad_file, bad_input
from riposta.core.events import Json
from riposta.formats import exporting
from riposta.formats.kinds import kind_of
from riposta.formats.limits import MAX_BYTES
from riposta.formats.reading import Reading, file_bytes, read_all, read_file
from riposta.formats.writing import free_paths, real_path, write_whole
from riposta.locales import Message
from riposta.presentation.problems import problems_json

STANDARD_STREAM = "-"
_MOST_NAMES = 3


def validate(args: Namespace) -> int:
    verdicts = []
    for source in args.files:
        verdicts.append(_verdict(source, args))
        _tell_verdict(verdicts[-1], args)
    valid = all(verdict["valid"] for verdict in verdicts)
    if args.json:
        problems = [problem for verdict in verdicts for problem in verdict["problems"]]
        show_json({"valid": valid, "files": verdicts, "problems": problems})
    return 0 if valid else 1


def _verdict(source: str, args: Namespace) -> Json:
    lang = args.lang
    verdict = {"file": source, "valid": False, "documents": [], "notes": [], "problems": []}
    try:
        if is_map_file(source):
            documents, notes = (
                [{"kind": "map", "ruleset": None, "name": Path(source).stem}],
                map_from(source)[1],
            )
        else:
            documents, notes = _read_source(source, args, fights=True)
            check_playable(documents, source, dict(args.set), args.rules)
    except RipostaError as error:
        return {**verdict, "problems": problems_json(error, lang)}
    listed = [
        {"kind": d.get("kind") or kind_of(d), "ruleset": d["ruleset"], "name": d.get("name", "")}
        for d in documents
    ]
    return {**verdict, "valid": True, "documents": listed, "notes": [note.text(lang) for note in notes]}


def _tell_verdict(verdict: Json, args: Namespace) -> None:
    for problem in verdict["problems"]:
        show((problem["text"], "red"), stderr=True)
    for note in verdict["notes"]:
        show((note, "yellow"), stderr=True)
    if verdict["valid"] and not args.json:
        say, documents = args.parser.say, verdict["documents"]
        named = ", ".join(
            say("formats.cli.named" if one["name"] else "formats.cli.nameless", **one)
            for one in documents[:_MOST_NAMES]
        )
        more = len(documents) - _MOST_NAMES
        held = say("formats.cli.and_more", named=named, more=more) if more > 0 else named
        show(f"{verdict['file']}: ", (say("formats.cli.valid"), "green"), f": {held}")


def import_files(args: Namespace) -> int:
    """A Universal VTT file gives an encounter's `map`. Any other is exported to our own format."""
    if not (maps := [*filter(is_map_file, args.files)]):
        if args.square:
            raise bad_input("map.error.square_alone", "--square")
        return export(args)
    if len(args.files) > 1:
        raise bad_file("map.error.alone", maps[0])
    field, notes = map_from(maps[0], args.square)
    file = exporting.ExportedFile(f"{Path(maps[0]).stem}.json", json.dumps({"map": field}, indent=2) + "\n")
    if args.out in (None, STANDARD_STREAM):
        sys.stdout.write(file.data.decode())
    else:
        _tell_written(_written([file], args, several=False), [*notes], [], args)
    show_notes(notes, args.lang)
    return 0


def export(args: Namespace) -> int:
    """A bad row is told and the rest are written. If a source gives nothing at all, nothing is written."""
    refused: list[Problem] = []
    try:
        documents, read_notes = read_all(lambda file: _read_source(file, args, refused=refused), args.files)
    except RipostaError as error:
        raise RipostaError(*refused, *error.problems) from None
    settings = settings_by_game([document["ruleset"] for document in documents], args.rules, dict(args.set))
    files, advice = exporting.export(documents, args.to, args.lang, settings)
    notes: list[Problem | Message] = [*read_notes, *advice]
    if args.out in (None, STANDARD_STREAM):
        if len(files) > 1:
            args.parser.error(args.parser.say("formats.cli.needs_out", count=len(files)))
        if isinstance(content := files[0].content, str):
            sys.stdout.write(content)
        elif sys.stdout.isatty():
            args.parser.error(args.parser.say("faces.error.terminal"))
        else:
            sys.stdout.buffer.write(content)
    else:
        _tell_written(_written(files, args, several=len(documents) > 1), notes, refused, args)
    show_notes(notes, args.lang)
    for problem in refused:
        show((problem.text(args.lang), "red"), stderr=True)
    return 1 if refused else 0


def _read_source(
    source: str, args: Namespace, fights: bool = False, refused: list[Problem] | None = None
) -> Reading:
    """A file, standard input, or a library name."""
    if source == STANDARD_STREAM:
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    elif Path(source).exists():
        data = file_bytes(source)
    else:
        return Reading(documents_from(source, args.lang), [])
    rules_of = reading_rules(args.rules, dict(args.set))
    return read_file(data, source, fights=fights, refused=refused, rules=True, rules_of=rules_of)


def _written(files: list[exporting.ExportedFile], args: Namespace, several: bool) -> list[Path]:
    out = real_path(Path(args.out)) if ".." in Path(args.out).parts else Path(args.out)
    is_new_folder = several and not out.suffix and not out.exists()
    if out.is_dir() or args.out.endswith(("/", "\\")) or is_new_folder:
        contents = free_paths(out, {file.name: file.data for file in files})
    elif out.suffix.lower() == ".zip":
        contents = {out: exporting.archive(files)}
    elif len(files) > 1:
        raise bad_file("formats.cli.needs_out", args.out, count=len(files))
    else:
        contents = {out: files[0].data}
    if out.is_file() and any(_is_same_file(source, out) for source in (*args.files, *args.rules)):
        raise bad_file("formats.cli.same_file", args.out)
    write_whole(contents)
    return list(contents)


def _is_same_file(source: str, file: Path) -> bool:
    with suppress(OSError):  # A library name is no file.
        read = os.fstat(sys.stdin.fileno()) if source == STANDARD_STREAM else Path(source).stat()
        return os.path.samestat(read, file.stat())
    return False


def _tell_written(
    paths: list[Path], notes: list[Problem | Message], refused: list[Problem], args: Namespace
) -> None:
    if args.json:
        told = {"files": list(map(str, paths)), "notes": [note.text(args.lang) for note in notes]}
        show_json(told | ({"problems": problems_json(RipostaError(*refused), args.lang)} if refused else {}))
    else:
        show("\n".join(args.parser.say("formats.cli.wrote", path=str(path)) for path in paths), stderr=True)
