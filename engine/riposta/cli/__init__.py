"""The `riposta` command. Each module of `commands/` is a command, with `configure` and `run`."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules

from riposta.cli import commands
from riposta.cli.output import report_problems
from riposta.cli.parser import Parser, chosen_language
from riposta.core.errors import Problem, RipostaError
from riposta.locales import message
from riposta.version import __version__

BAD_INPUT = 1
INTERRUPTED = 130


def build_parser(lang: str) -> ArgumentParser:
    parser = Parser(lang, prog="riposta")
    parser.description = parser.say("cli.about")
    parser.add_argument(
        "--version", action="version", version=__version__, help=parser.say("cli.option.version")
    )
    subparsers = parser.add_subparsers(dest="command", required=True, metavar=parser.say("cli.word.command"))
    for found in iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        summary = parser.say(module.SUMMARY)
        command = subparsers.add_parser(found.name.rstrip("_"), lang=lang, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run, parser=command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected output is UTF-8 whatever the locale; a terminal keeps its own encoding.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    lang = chosen_language(arguments)
    args = build_parser(lang).parse_args(arguments)
    args.lang = lang
    try:
        status: int | None = args.run(args)
        sys.stdout.flush()
        return status or 0
    except RipostaError as error:
        report_problems(error, args)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        cause = message("cli.error.system", cause=error.strerror or str(error))
        report_problems(RipostaError(Problem(cause, file=str(error.filename or ""))), args)
    except KeyboardInterrupt:
        return INTERRUPTED
    return BAD_INPUT
