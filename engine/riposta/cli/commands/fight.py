"""`riposta fight`"""

import re
from argparse import Namespace
from random import SystemRandom

from riposta.bridge.fight import view_json
from riposta.cli.inputs import fight_of
from riposta.cli.narration import show_fighters, show_lines
from riposta.cli.output import show, show_json
from riposta.cli.parser import Parser
from riposta.core.chance import Seeded, Supplied
from riposta.core.errors import bad_input
from riposta.core.log import Log
from riposta.telling.lines import lines

SUMMARY = "cli.fight.summary"


def configure(parser: Parser) -> None:
    parser.add_fighters()
    chance = parser.add_mutually_exclusive_group()
    chance.add_argument(
        "--seed", type=parser.whole_number(-(2**63), 2**64), metavar="N", help=parser.say("cli.fight.seed")
    )
    chance.add_argument("--dice", metavar="12,87,…", help=parser.say("cli.fight.dice"))
    parser.add_settings()
    parser.add_json()


def run(args: Namespace) -> None:
    log = Log(fight_of(args))
    seed = SystemRandom().randrange(10**6) if args.seed is None and args.dice is None else args.seed
    typed = Supplied(re.findall(r"[^,;\s]+", args.dice or ""))
    view = view_json(log, log.play(typed if seed is None else Seeded(seed)), args.lang)
    told, question = lines(log.events, log.fight.setup.names, args.lang), view["question"]
    if not args.json:
        show_lines(told)
    if question["type"] == "roll":
        raise bad_input("cli.error.more_dice", "--dice", roll=question["text"])
    if args.json:
        show_json(
            {
                "seed": seed,
                "winner": question["winner"],
                "reason": question["reason"],
                "rounds": view["round"],
                "fighters": view["fighters"],
                "lines": told,
            }
        )
        return
    show_fighters(view, args.lang)
    if seed is not None:
        show((args.parser.say("cli.fight.again", seed=seed), "dim"))
    elif typed.unused:
        show((args.parser.say("cli.fight.unused", dice=list(typed.unused)), "yellow"), stderr=True)
