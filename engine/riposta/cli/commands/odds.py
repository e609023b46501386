"""`riposta odds`"""

import json
from argparse import Namespace
from contextlib import suppress
from typing import Any

from riposta.cli.inputs import fight_of
from riposta.cli.odds_report import show_action, show_odds
from riposta.cli.outlook import add_options, answer
from riposta.cli.output import show_json
from riposta.cli.parser import Parser
from riposta.core.errors import bad_input
from riposta.core.events import Json

SUMMARY = "odds.cli.odds"


def configure(parser: Parser) -> None:
    add_options(parser)
    parser.add_argument(
        "--action",
        nargs="?",
        const="",
        metavar=parser.say("odds.cli.word.action"),
        help=parser.say("odds.cli.action"),
    )


def run(args: Namespace) -> None:
    if args.action is None:
        answer(args, "odds", show_odds)
        return
    from riposta.analysis.action import action_odds
    from riposta.analysis.opening import first_turn
    from riposta.telling.odds import action_odds_json

    fight = first_turn(fight_of(args))
    odds = action_odds(fight, [_action(args.action)] if args.action else [])
    told = {**action_odds_json(odds, fight.setup, args.lang), "exact": True}
    if args.json:
        show_json(told)
    else:
        show_action({**told, "title": args.parser.say("odds.cli.acts", name=fight.setup.names[0])}, args.lang)


def _action(text: str) -> Json:
    """`attack`, or with fields `attack,raises=2`."""
    kind, *pairs = [part.strip() for part in text.split(",")]
    action: dict[str, Any] = {"do": kind}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise bad_input("cli.error.pair", "--action", text=pair[:40])
        action[name] = value
        with suppress(ValueError):
            action[name] = json.loads(value)
    return action
