"""Imports point one way, and the general parts of the engine name no game."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

import riposta
from riposta.resources import resource
from riposta.rulesets import get_ruleset, ruleset_ids

PACKAGE = Path(riposta.__file__).parent
# A part may import only those on the rows above it.
LAYERS = [
    {"version", "resources"},
    {"locales"},
    {"core"},
    {"rulesets", "downloads"},
    {"library"},
    {"analysis"},
    {"presentation"},
    {"formats"},
    {"app"},
    {"bridge"},
    {"api"},
    {"publish"},
    {"cli"},
    {"__init__", "__main__"},
]
RANK = {part: rank for rank, parts in enumerate(LAYERS) for part in parts}
GAMES = [ruleset_id.replace("-", "_") for ruleset_id in ruleset_ids()]


def imports(file):
    """Each imported name in full, and whether it is written relatively."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((alias.name.split("."), False) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = ".".join(file.parent.relative_to(PACKAGE.parent).parts)
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (([*module.split("."), alias.name], node.level > 0) for alias in node.names)


def _our_imports():
    for file in PACKAGE.rglob("*.py"):
        importer = file.relative_to(PACKAGE).with_suffix("").parts
        yield from (
            (importer, name[1:], dots) for name, dots in imports(file) if name[0] == "riposta" and name[1:]
        )


@pytest.fixture(scope="module")
def our_imports():
    return list(_our_imports())


def test_imports_point_one_way(our_imports):
    crossings = [(a, b) for a, b, _ in our_imports if a[0] != b[0]]
    assert crossings
    assert [(a, b) for a, b in crossings if RANK[a[0]] <= RANK[b[0]]] == []


def test_no_game_imports_another(our_imports):
    within = [(a, b) for a, b, _ in our_imports if a[0] == b[0] == "rulesets" and b[1] in GAMES]
    assert within
    assert [(a, b) for a, b in within if a[1] != b[1]] == []


def test_just_a_games_own_modules_are_imported_relatively(our_imports):
    """So a game's folder can be copied to start another."""
    for importer, name, relative in our_imports:
        own = importer[0] == "rulesets" and importer[1] in GAMES and tuple(name[:2]) == importer[:2]
        assert relative == own, (importer, name)


GENERAL = {
    PACKAGE: ["core/*.py", "analysis/**/*.py", "presentation/*.py", "library/*.py", "app/*.py", "api/*.py"],
    PACKAGE / "formats": ["*.py", "tabletops/*.py"],
    resource("site"): ["assets/js/pictures/*.js"],
}
# The registry of tabletops says which game each takes, and the readers of dice show what they read.
EXCEPTED = {"targets.py", "dice.py", "tidying.py"}


@pytest.mark.parametrize(("folder", "part"), [(at, part) for at, parts in GENERAL.items() for part in parts])
def test_general_parts_name_no_game_and_no_die(folder, part):
    games = [get_ruleset(ruleset_id) for ruleset_id in ruleset_ids()]
    names = [name for game in games for name in (game.id, game.area, *game.rules)]
    pattern = re.compile(rf"\b({'|'.join([*GAMES, *names, 'Czas Waśni'])}|[0-9]*[dk](6|10|20|100))\b", re.I)
    files = [file for file in folder.glob(part) if file.name not in EXCEPTED]
    assert files
    assert {file.name: found for file in files if (found := pattern.findall(file.read_text("utf-8")))} == {}
