"""The rulebook's tables, from the constants that the rules use."""

from collections.abc import Iterable, Sequence

from riposta.core.dice import Dice
from riposta.core.ruleset import Cell, Table
from riposta.locales import Message, message
from riposta.rulesets.czas_wasni import defence, jumping, melee, raises, sizes
from riposta.rulesets.czas_wasni.creature import ACTION_LEVELS, SIZES, partial_actions
from riposta.rulesets.czas_wasni.deeds import FREE, FULL, MOVE, PARTIAL, WHOLE_TURN
from riposta.rulesets.czas_wasni.magic import MAGIC_DEFENCES
from riposta.rulesets.czas_wasni.sheets import metres
from riposta.rulesets.czas_wasni.shooting import BANDS
from riposta.rulesets.czas_wasni.social import CIRCUMSTANCES, circumstance
from riposta.rulesets.czas_wasni.speed import speed
from riposta.rulesets.czas_wasni.stats import WOUND_PENALTIES
from riposta.rulesets.czas_wasni.terrain import TERRAINS
from riposta.rulesets.czas_wasni.turns import DEEDS

# Ours, not the game's: shortcuts for a move, the free-form action, and ending the turn.
_AIDS = ("approach", "retreat", "flee", "improvise", "end")
_SHOWN_DEXTERITY = range(20, 80, 10)
_FRACTIONS = {1: "1", 2: "½", 4: "¼"}


def _signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def _said(key: str, **values: object) -> Message:
    return message(f"cw.table.{key}", **values)


def _table(headers: str, rows: Iterable[Sequence[Cell]]) -> Table:
    return Table([_said(header) for header in headers.split()], list(rows))


def tables() -> dict[str, Table]:
    return {
        "levels": _table(
            "level actions", [(_said("from", n=n), partial_actions(n)) for n in (1, *ACTION_LEVELS)]
        ),
        "actions": _table("kind examples", _actions()),
        "wounds": _table("lost penalty", [(f"{percent}%", _signed(n)) for percent, n in WOUND_PENALTIES]),
        "size": _table("size own-defence blows reach", _sizes()),
        "defence": _table("when defence", _defence()),
        "range": _table("range shot", [(message(f"cw.range.{b}"), _signed(n)) for b, n in BANDS.items()]),
        "raises": _table("raises buys", _raises()),
        "speed": _table("dexterity biped large-biped quadruped large-quadruped", _speeds()),
        "terrain": _table("terrain speed examples", _terrains()),
        "jumps": _table("raises test long high", _jumps()),
        "social": _table("modifier when", [(_signed(row), circumstance(row)) for row in CIRCUMSTANCES]),
        "magic": _table(
            "spell resisted", [(_said(k), message(f"cw.stat.{s}")) for k, s in MAGIC_DEFENCES.items()]
        ),
    }


def _actions() -> Iterable[Sequence[Cell]]:
    for cost in (PARTIAL, FULL, MOVE, WHOLE_TURN, FREE):
        named = [
            _said(f"deed.{deed.kind}") for deed in DEEDS if deed.takes == cost and deed.kind not in _AIDS
        ]
        reactions = [_said("reactions")] if cost == FREE else []
        yield message(f"cw.cost.{cost}"), message("cw.list", items=(*named, *reactions))


def _sizes() -> Iterable[Sequence[Cell]]:
    for name, size in SIZES.items():
        own, blows = _signed(sizes.own_defence(size)), _signed(sizes.against_blows(size))
        yield message(f"cw.size.{name}"), own, blows, metres(sizes.reach(size))


def _defence() -> Iterable[Sequence[Cell]]:
    yield _said("flanked"), _signed(defence.FLANKED)
    yield _said("frightened"), _signed(defence.FRIGHTENED)
    yield _said("full-attack"), _signed(melee.FULL_ATTACK_PENALTY)
    yield _said("aimed"), _signed(melee.AIMED_BLOW)
    yield _said("attacker-size"), _signed(sizes.against_blows(1))
    yield _said("own-size"), f"±{sizes.SIZE_STEP}"
    yield _said("raise"), _signed(raises.RAISE)
    yield _said("full-defence"), _said("plus", dice=defence.FULL_DEFENCE_DICE)
    yield _said("defenceless"), _said("no-test")


def _raises() -> Iterable[Sequence[Cell]]:
    yield 1, _said("damage", dice=Dice(1, raises.RAISE_DIE))
    yield 1, _said("haste", n=raises.HASTE)
    yield raises.CALLED_SHOTS["arm"], _said("limb")
    yield raises.CALLED_SHOTS["hand"], _said("extremity")
    yield raises.PUSH_RAISES, _said("push", dice=raises.PUSH_DICE)
    yield raises.CALLED_SHOTS["eye"], _said("detail")
    yield raises.CALLED_SHOTS["hair"], _said("harmless")
    yield raises.CALLED_SHOTS["trick"], _said("trick")


def _speeds() -> Iterable[Sequence[Cell]]:
    for dexterity in _SHOWN_DEXTERITY:
        paces = [metres(speed(dexterity, size, four)) for four in (False, True) for size in (0, 1)]
        yield f"{dexterity}–{dexterity + 9}", *paces


def _terrains() -> Iterable[Sequence[Cell]]:
    for name, rate in TERRAINS.items():
        yield (
            message(f"cw.terrain.{name}"),
            next((f for n, f in _FRACTIONS.items() if n == rate), "0"),
            _said(name),
        )


def _jumps() -> Iterable[Sequence[Cell]]:
    for n in raises.WEIGHED_RAISES:
        yield n, _signed(-raises.RAISE * n), *[metres(jumping.jump_metres(high, n)) for high in (False, True)]
