"""`riposta serve`"""

from argparse import Namespace

from riposta.cli.parser import Parser

SUMMARY = "cli.serve.summary"


def configure(parser: Parser) -> None:
    port = parser.whole_number(0, 65535)
    parser.add_argument("--port", type=port, default=8000, metavar="N", help=parser.say("cli.serve.port"))


def run(args: Namespace) -> None:
    from riposta.publish.server import serve

    serve(args.port, args.lang)
