"""`riposta import`"""

from argparse import Namespace

from riposta.cli.files import add_files, add_out, convert
from riposta.cli.parser import Parser

SUMMARY = "formats.cli.import"


def configure(parser: Parser) -> None:
    add_files(parser, "formats.cli.import.files")
    add_out(parser)


def run(args: Namespace) -> None:
    convert(args, "json")
