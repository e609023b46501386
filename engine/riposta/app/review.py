"""Looking over what was read before it is kept: guesses to confirm or correct, and what was refused."""

from typing import TYPE_CHECKING, Any, TypedDict

from riposta.core.errors import RipostaError, bad_input, error_in
from riposta.core.events import Json
from riposta.formats import validation
from riposta.formats.explaining import field_path
from riposta.formats.guesses import Guess, after_removal, corrected
from riposta.formats.kinds import kind_of, ruleset_of
from riposta.locales import translate, words
from riposta.presentation.problems import ProblemView, problems_json

if TYPE_CHECKING:
    from riposta.formats.reading import Reviewed

# A guess may have forty choices, so in a long sheet only the first documents come with them.
_MOST_WITH_CHOICES = 200


class ChoiceView(TypedDict):
    """`value` goes in the guess's place or, if there is a path `into`, moves there."""

    label: str
    value: Any
    into: list[str | int]


class GuessView(TypedDict):
    """`field` is the `path` as problems write it. `text` tells what was `made` of what was `written`."""

    path: list[str | int]
    field: str
    written: str
    made: str
    text: str
    sure: bool
    choices: list[ChoiceView]


class ReviewedDocument(TypedDict):
    kind: str
    document: Json
    guesses: list[GuessView]


class Corrected(ReviewedDocument):
    problems: list[ProblemView]


class RefusedDocument(TypedDict):
    """`draft` is as much of a creature as could be read."""

    name: str
    problems: list[ProblemView]
    draft: Json | None


class Review(TypedDict):
    documents: list[ReviewedDocument]
    refused: list[RefusedDocument]
    notes: list[str]


def review(data: bytes | str, file: str, ruleset: str | None, lang: str, settings: Json) -> Review:
    from riposta.formats.reading import review_file

    entries, notes = review_file(data, file, ruleset, rules_of=settings.get)
    result: Review = {"documents": [], "refused": [], "notes": []}
    for number, entry in enumerate(entries):
        if entry.problems:
            problems = problems_json(error_in(file, validation.unrepeated(entry.problems)), lang)
            result["refused"].append({"name": entry.name, "problems": problems, "draft": _draft(entry)})
            continue
        notes += entry.notes
        guesses = [_guess_view(guess, lang, number < _MOST_WITH_CHOICES) for guess, _ in entry.guesses]
        kind = kind_of(entry.document)
        result["documents"].append({"kind": kind, "document": entry.document, "guesses": guesses})
    result["notes"] = [note._replace(file=file).text(lang) for note in validation.unrepeated(notes)]
    return result


def correct(document: Json, guesses: list[GuessView], guess: int, choice: int, lang: str) -> Corrected:
    try:
        path, chosen = tuple(guesses[guess]["path"]), guesses[guess]["choices"][choice]
        moves = bool(chosen["into"]) and tuple(chosen["into"]) not in (path, path[:-1])
        result, place = corrected(document, path, chosen["value"], tuple(chosen["into"]) if moves else ())
    except (LookupError, TypeError, AttributeError):
        raise bad_input("formats.error.stale_guess") from None
    updated = []
    for number, one in enumerate(guesses):
        at = tuple(one["path"])
        if number == guess:
            text = translate(
                "formats.note.taken_as", lang, {"name": one["written"], "value": chosen["label"]}
            )
            at, one = place, {**one, "made": chosen["label"], "text": text, "sure": True}
        elif moves:
            at = after_removal(at, path)
        updated.append(GuessView({**one, "path": list(at), "field": field_path(at)}))
    problems = problems_json(RipostaError(*validation.problems(result)), lang)
    return {"kind": kind_of(result), "document": result, "guesses": updated, "problems": problems}


def _draft(entry: "Reviewed") -> Json | None:
    document = entry.document
    is_creature = isinstance(document, dict) and ruleset_of(document) and kind_of(document) == "creature"
    return document if is_creature else None


def _guess_view(guess: Guess, lang: str, with_choices: bool) -> GuessView:
    return {
        "path": list(guess.path),
        "field": field_path(guess.path),
        "written": guess.written,
        "made": words(guess.made, lang),
        "text": guess.note.cause.text(lang),
        "sure": guess.sure,
        "choices": [
            {"label": words(choice.label, lang), "value": choice.value, "into": list(choice.into)}
            for choice in (guess.choices() if with_choices else ())
        ],
    }
