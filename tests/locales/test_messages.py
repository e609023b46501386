import json
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

from riposta import locales
from riposta.locales import LANGUAGES, areas, catalogue, translate, words
from riposta.locales.folding import slug

FOLDER = Path(locales.__file__).parent


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]


@pytest.mark.parametrize("area", areas())
def test_both_languages_have_the_same_messages_with_the_same_values(area):
    english, polish = (
        {k: {n for n, _ in fields(t)} - {x} for k, t in catalogue(area, x).items()} for x in LANGUAGES
    )
    assert english
    assert english == polish


@pytest.mark.parametrize(("lang", "forms"), [("en", 2), ("pl", 3)])
def test_every_plural_has_its_languages_forms(lang, forms):
    counts = {
        f"{area}.{key}": spec.count("|") + 1
        for area in areas()
        for key, template in catalogue(area, lang).items()
        for _, spec in fields(template)
        if "|" in spec
    }
    assert counts
    assert {key: count for key, count in counts.items() if count != forms} == {}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_message_hides_another(lang):
    keys = Counter(
        (Path(file.relative_to(FOLDER / lang).parts[0]).stem, key)
        for file in (FOLDER / lang).rglob("*.json")
        for key, _ in json.loads(file.read_bytes(), object_pairs_hook=list)
    )
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize(
    ("number", "word"),
    [(0, "rund"), (1, "runda"), (2, "rundy"), (5, "rund"), (12, "rund"), (21, "rund"), (22, "rundy")],
)
def test_polish_plurals(number, word):
    assert translate("cli.fight.rounds", "pl", {"n": number}) == f"({number} {word})"


def test_polish_has_a_decimal_comma():
    assert (words(1.5, "en"), words(1.5, "pl")) == ("1.5", "1,5")


def test_a_name_is_never_read_as_a_template():
    assert translate("core.gm.join", "en", {"who": 0}, ["{who} {0!r}"]) == "{who} {0!r} joins the fight."


def test_a_slug_folds_every_polish_letter():
    assert slug("Zażółć GĘŚLĄ jaźń") == "zazolc-gesla-jazn"
