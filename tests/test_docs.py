"""The examples that a reader sees are run."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import riposta
from riposta.cli import build_parser, main

ROOT = Path(__file__).parents[1]
REFERENCE = ROOT / "site" / "reference"


@pytest.mark.parametrize("page", ["python.md", "python.pl.md"])
def test_the_python_page_runs_and_names_everything_public(page):
    failed, attempted = doctest.testfile(str(REFERENCE / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
    text = (REFERENCE / page).read_text("utf-8")
    assert [name for name in riposta.__all__ if f"`{name}" not in text] == ["__version__"]


@pytest.mark.parametrize("page", [ROOT / "README.md", REFERENCE / "cli.md", REFERENCE / "cli.pl.md"])
def test_the_commands_shown_succeed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^(?:\.venv/bin/)?riposta (.*)$", page.read_text("utf-8"), re.M)
    assert commands
    assert [line for line in commands if main(shlex.split(line, comments=True))] == []


@pytest.mark.parametrize("page", ["cli.md", "cli.pl.md"])
def test_the_command_line_page_names_every_command_and_flag(page):
    commands = build_parser("en")._subparsers._group_actions[0].choices
    flags = {flag for command in commands.values() for flag in command._option_string_actions}
    text = (REFERENCE / page).read_text("utf-8")
    assert {
        word for word in [*(f"`{name}" for name in commands), *flags - {"-h", "--help"}] if word not in text
    } == set()
