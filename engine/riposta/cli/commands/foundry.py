"""`riposta foundry`"""

import re
from argparse import Namespace
from pathlib import Path

from riposta.cli.output import show
from riposta.cli.parser import Parser
from riposta.core.errors import bad_input

SUMMARY = "foundry.cli.summary"


def configure(parser: Parser) -> None:
    folder = parser.say("cli.word.folder")
    parser.add_argument(
        "--out", type=Path, default=Path("build/foundry"), metavar=folder, help=parser.say("foundry.cli.out")
    )
    parser.add_argument("--url", default="", metavar="URL", help=parser.say("foundry.cli.url"))


def run(args: Namespace) -> None:
    from riposta.publish.foundry import build_foundry

    if args.url and not re.fullmatch(r"https?://[^/\s?#]+[^\s?#]*", args.url):
        raise bad_input("foundry.cli.bad_url", "--url", url=args.url)
    missing = build_foundry(args.out, args.url)
    show((args.parser.say("foundry.cli.done", folder=str(args.out)), "green"))
    for part in missing:
        show((part.text(args.lang), "yellow"), stderr=True)
