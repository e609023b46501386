"""`riposta build`"""

from argparse import Namespace
from pathlib import Path

from riposta.cli.output import show
from riposta.cli.parser import Parser

SUMMARY = "cli.build.summary"


def configure(parser: Parser) -> None:
    folder = parser.say("cli.word.folder")
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar=folder, help=parser.say("cli.build.out")
    )


def run(args: Namespace) -> None:
    from riposta.publish.site import build_site

    build_site(args.out)
    show((args.parser.say("cli.build.done", folder=str(args.out)), "green"))
