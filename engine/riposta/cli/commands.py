"""Every command with its options, and the function that runs it."""

from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from riposta.cli import builds, fight, files, odds, settings
from riposta.cli.parser import Parser
from riposta.formats.targets import TARGETS
from riposta.rulesets import ruleset_ids
from riposta.version import __version__

SEEDS = (-(2**63), 2**64)
SQUARES = (0.1, 100)
MOST_JOBS = 61  # as many as Windows allows


def build_parser(lang: str) -> Parser:
    root = Parser(lang, prog="riposta")
    root.description = root.say("cli.about")
    root.option("--version", "cli.option.version", action="version", version=__version__)
    commands = root.add_subparsers(dest="command", required=True, metavar=root.say("cli.word.command"))

    def command(name: str, summary_key: str, run: Callable[[Namespace], int | None]) -> Parser:
        summary = root.say(summary_key)
        parser = commands.add_parser(name, lang=lang, help=summary, description=summary)
        parser.set_defaults(run=run, parser=parser)
        return parser

    parser = command("advice", "odds.cli.advice", odds.advice)
    _add_odds_options(parser)
    parser.option("--side", "odds.cli.side", type=int, choices=(1, 2), default=1)
    parser.option("--foe", "odds.cli.foe", choices=("best", "usual"), default="best")

    parser = command("build", "cli.build.summary", builds.build)
    parser.option("--out", "cli.build.out", "cli.word.folder", type=Path, default=Path("dist"))
    parser.option("--url", "cli.build.url", default="", metavar="URL")
    parser.option("--rules", "cli.build.rules", "cli.word.file", action="append", default=[])

    parser = command("export", "formats.cli.export", files.export)
    _add_files(parser, "formats.cli.export.files")
    word, about = parser.say("formats.cli.target"), parser.say("formats.cli.to", targets=list(TARGETS))
    parser.add_argument("--to", required=True, choices=list(TARGETS), metavar=word, help=about)
    parser.option("--out", "formats.cli.out", "formats.cli.path")
    _add_settings(parser)

    parser = command("fight", "cli.fight.summary", fight.fight)
    _add_fighters(parser)
    chance = parser.add_mutually_exclusive_group()
    parser.option("--seed", "cli.fight.seed", group=chance, type=parser.whole_number(*SEEDS), metavar="N")
    parser.option("--dice", "cli.fight.dice", group=chance, metavar="12,87,…")
    parser.option("--save", "cli.fight.save", "cli.word.file")
    parser.option("--save-party", "party.cli.save", "cli.word.file")
    _add_settings(parser)
    _add_json(parser)

    parser = command("foundry", "foundry.cli.summary", builds.foundry)
    parser.option("--out", "foundry.cli.out", "cli.word.folder", type=Path, default=Path("build/foundry"))
    parser.option("--url", "foundry.cli.url", default="", metavar="URL")

    parser = command("import", "formats.cli.import", files.import_files)
    _add_files(parser, "formats.cli.import.files")
    parser.option("--out", "formats.cli.out", "formats.cli.path")
    _add_square(parser)
    _add_settings(parser)
    parser.set_defaults(to="json")  # To import is to export to our own format.

    parser = command("odds", "odds.cli.odds", odds.odds)
    _add_odds_options(parser)
    parser.option("--action", "odds.cli.action", "odds.cli.word.action", nargs="?", const="")

    parser = command("serve", "cli.serve.summary", builds.serve)
    parser.option("--port", "cli.serve.port", type=parser.whole_number(0, 65535), default=8000, metavar="N")
    parser.option("--rules", "cli.build.rules", "cli.word.file", action="append", default=[])

    parser = command("settings", "cli.settings.summary", settings.settings)
    parser.option("game", "cli.settings.game", choices=ruleset_ids())
    parser.option("word", "cli.settings.word", "cli.word.word", nargs="?")
    parser.option("--changed", "cli.settings.changed", action="store_true")
    _add_settings(parser)
    _add_json(parser)

    _add_odds_options(command("simulate", "odds.cli.simulate", odds.simulate))

    parser = command("sweep", "odds.cli.sweep", odds.sweep)
    _add_odds_options(parser)
    what = parser.add_mutually_exclusive_group(required=True)
    parser.option("--vary", "odds.cli.vary", "odds.cli.word.vary", group=what, type=parser.pair)
    parser.option("--fair", "odds.cli.fair", "odds.cli.word.fighter", group=what)

    parser = command("validate", "formats.cli.validate", files.validate)
    _add_files(parser, "formats.cli.validate.files")
    _add_settings(parser)
    return root


def _add_json(parser: Parser) -> None:
    parser.option("--json", "cli.option.json", action="store_true")


def _add_settings(parser: Parser) -> None:
    parser.option("--rules", "cli.option.rules", "cli.word.file", action="append", default=[])
    parser.option(
        "--set", "cli.option.set", "cli.word.setting", action="append", default=[], type=parser.pair
    )


def _add_files(parser: Parser, help_key: str) -> None:
    parser.option("files", help_key, "cli.word.file", nargs="+")
    _add_json(parser)


def _add_square(parser: Parser) -> None:
    def metres(text: str) -> float:
        with suppress(ValueError):
            if SQUARES[0] <= (number := float(text.replace(",", "."))) <= SQUARES[1]:
                return number
        raise ArgumentTypeError(parser.say("map.cli.bad_square", text=text, low=SQUARES[0], high=SQUARES[1]))

    parser.option("--square", "map.cli.square", "map.cli.metres", type=metres)


def _add_fighters(parser: Parser) -> None:
    """`A B` or `ENCOUNTER`, `--party`, `--map` and `--tactic`; see `fight.encounter_of`."""
    parser.option("first", "cli.option.first", metavar="A")
    parser.option("second", "cli.option.second", metavar="B", nargs="?")
    parser.option("--party", "party.cli.party", "cli.word.file")
    parser.option("--map", "map.cli.map", "cli.word.file")
    _add_square(parser)
    parser.option("--tactic", "cli.option.tactic", "cli.word.name", action="append", default=[])


def _add_odds_options(parser: Parser) -> None:
    _add_fighters(parser)
    for name, low, high in (("fights", 1, 10**9), ("seed", *SEEDS), ("jobs", 1, MOST_JOBS)):
        parser.option(f"--{name}", f"odds.cli.{name}", type=parser.whole_number(low, high), metavar="N")
    parser.set_defaults(jobs=1)
    _add_settings(parser)
    _add_json(parser)
