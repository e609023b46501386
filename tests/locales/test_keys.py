"""Message keys that mypy cannot follow: those that pass through a table, a variable or a helper."""

import ast
import re
from string import Formatter

import pytest

from riposta.locales import LANGUAGES, areas, catalogue
from tests.locales.mypy_keys import ANYTHING, ENGINE, exists

# Files and operations whose names look like keys.
NOT_KEYS = {"effects.json", "form.css", "library.index", "library.schema"}


def spelt(node, given=None):
    """What a string or an f-string may spell, with the words that are `given` for some names."""
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr():
            return "".join(spelt(part, given) for part in node.values)
        case ast.FormattedValue(value=ast.Name(id=name)) if given and name in given:
            return given[name]
    return ANYTHING


def nodes(tree, *kinds):
    return [node for node in ast.walk(tree) if isinstance(node, kinds)]


def written(tree):
    pieces = {piece for text in nodes(tree, ast.JoinedStr) for piece in text.values}
    return [spelt(node) for node in nodes(tree, ast.Constant, ast.JoinedStr) if node not in pieces]


def built(tree):
    """What the f-strings in a module's functions come to, for each call of them in that module."""
    functions = {function.name: function for function in nodes(tree, ast.FunctionDef)}
    for call in nodes(tree, ast.Call):
        if function := functions.get(getattr(call.func, "id", None)):
            names = [parameter.arg for parameter in (*function.args.posonlyargs, *function.args.args)]
            given = dict(zip(names, map(spelt, call.args), strict=False))
            yield from (spelt(text, given) for text in nodes(function, ast.JoinedStr))


def unknown(texts):
    like_a_key = re.compile(rf"({'|'.join(areas())})\.[\w.*-]+")
    keys = [key.removesuffix(".") for key in filter(like_a_key.fullmatch, texts) if key not in NOT_KEYS]
    return [key for key in keys if not (exists(key) or exists(f"{key}.*"))]


def test_every_key_in_the_engine_has_a_message():
    found = {}
    for file in (ENGINE / "riposta").rglob("*.py"):
        tree, path = ast.parse(file.read_bytes()), file.relative_to(ENGINE / "riposta")
        found[path.as_posix()] = unknown([*built(tree), *written(tree)])
    assert found
    assert {path: keys for path, keys in found.items() if keys} == {}


def test_a_misspelt_key_is_found_in_a_table_and_behind_a_helper():
    tree = ast.parse(
        "LABELS = ['core.nobody', 'core.nobdy', 'core.error']\n"
        "def complain(key): return message(f'core.error.{key}')\n"
        "complain('range'), complain('rnage')"
    )
    assert unknown(written(tree)) == ["core.nobdy"]
    assert unknown(built(tree)) == ["core.error.rnage"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_template_that_names_a_family_of_messages_names_one_that_exists(lang):
    templates = [template for area in areas() for template in catalogue(area, lang).values()]
    specs = {spec for template in templates for _, _, spec, _ in Formatter().parse(template) if spec}
    families = [spec for spec in specs if re.fullmatch(r"[a-z]\w+\.[\w.-]+", spec)]
    assert families
    assert [family for family in families if not exists(f"{family}.*")] == []
