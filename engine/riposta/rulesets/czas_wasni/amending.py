"""A fighter's values, as an encounter or the game master reads and sets them (CR-19)."""

from collections.abc import Callable, Sequence
from typing import Any

from riposta.core.actions import decoder
from riposta.core.errors import bad_input
from riposta.core.events import Json, Who
from riposta.rulesets.czas_wasni.fear import NAMELESS, calm, dreaded, frighten
from riposta.rulesets.czas_wasni.fighter import (
    FULL_ATTACK,
    FULL_DEFENCE,
    Aiming,
    Casting,
    Scene,
    Stage,
    fresh,
)
from riposta.rulesets.czas_wasni.health import knock_down, points_to_faint, set_wounds, take_out
from riposta.rulesets.czas_wasni.riding import can_carry, put, seat, unseat
from riposta.rulesets.czas_wasni.stances import MOST_AIM

OUT = ("", "dead", "unconscious", "disabled", "fled", "surrendered", "left")
LASTING = ("wounds", "exhaustion", "spell_points", "ammunition", "items", "witnesses")
MOST = 1000
MOST_INITIATIVE = 200


def state(view: Scene, who: Who, lasting: bool) -> Json:
    fighter = view.fighter(who)
    values = {
        "wounds": fighter.wounds,
        "exhaustion": min(fighter.exhaustion, MOST),
        "out": fighter.out,
        "prone": fighter.prone,
        "unaware": fighter.unaware,
        "frightened": bool(fighter.fears),
        "airborne": fighter.airborne,
        "stance": fighter.stance,
        "weapon": fighter.weapon,
        "riding": "" if fighter.mount is None else view.setup.entrants[fighter.mount].id,
        "spell_points": fighter.spell_points,
        "casting": fighter.casting.actions if fighter.casting else 0,
        "ammunition": [fighter.ammunition[n] for n in _counted(view, who, "ammunition")],
        "items": [fighter.items[n] for n in _counted(view, who, "items")],
        "aim": fighter.aiming.turns if fighter.aiming else 0,
        "initiative_bonus": min(fighter.initiative_bonus, MOST_INITIATIVE),
        "discredit": min(fighter.discredit, MOST),
        "witnesses": list(fighter.witnesses),
    }
    return {name: values[name] for name in LASTING} if lasting else values


def amend(play: Stage, who: Who, values: Json) -> None:
    for name in values:
        if name not in _SETTERS:
            raise bad_input("core.error.one_of", str(name)[:40], value=str(name)[:40], known=list(_SETTERS))
    _refit(play, who)
    for name, setter in _SETTERS.items():
        if name in values:
            setter(play, who, name, values[name])
    set_wounds(play, who, min(play.fighter(who).wounds, play.creature(who).wounds))
    _settle_out(play, who, values)
    if place := play.fighter(who).place:
        put(play, who, place)


def _refit(play: Stage, who: Who) -> None:
    """Keep the state true to a creature that may have been edited."""
    fighter, creature = play.fighter(who), play.creature(who)
    new, weapons = fresh(creature), len(creature.weapons)
    play.update(
        who,
        weapon=fighter.weapon if fighter.weapon < weapons else new.weapon,
        dropped=tuple(lying for lying in fighter.dropped if lying.weapon < weapons),
        ammunition=(*fighter.ammunition, *new.ammunition[len(fighter.ammunition) :])[:weapons],
        items=(*fighter.items, *new.items[len(fighter.items) :])[: len(new.items)],
        spell_points=min(fighter.spell_points, new.spell_points),
        casting=fighter.casting if fighter.casting and fighter.casting.spell < len(creature.spells) else None,
        airborne=fighter.airborne and bool(creature.flight),
    )


def _settle_out(play: Stage, who: Who, values: Json) -> None:
    """Death and fainting follow from the numbers."""
    fighter = play.fighter(who)
    out = values.get("out", fighter.out)
    revived = (out == "dead" and "wounds" in values) or (out == "unconscious" and "exhaustion" in values)
    if revived and "out" not in values:
        out = ""
    fainting = points_to_faint(play, who) <= 0
    if (
        values.get("out") == ""
        and not {"wounds", "exhaustion"} & set(values)
        and (fainting or not fighter.wounds)
    ):
        raise bad_input("cw.error.cannot-return", "out")
    if out != "left":
        out = "dead" if not fighter.wounds else out or ("unconscious" if fainting else "")
    if out and out != fighter.out:
        take_out(play, who, out)
    elif fighter.out and not out:
        play.update(who, out="")
        for other in (fighter.mount, fighter.rider):
            if other is not None:
                play.update(other, out="")


def _whole(name: str, value: Any, high: int, low: int = 0) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in range(low, high + 1):
        raise bad_input("cw.error.range", name, value=str(value)[:40], low=low, high=high)
    return int(value)


def _typed(play: Stage, name: str, value: Any, hint: Any) -> Any:
    return decoder(play.setup).decode(value, hint, name)


def _one_of(name: str, value: Any, known: Sequence[str]) -> None:
    if value not in known:
        raise bad_input(
            "core.error.one_of", name, value=str(value)[:40], known=[word for word in known if word]
        )


def _number(play: Stage, who: Who, name: str, value: Any) -> None:
    creature = play.creature(who)
    highs = {
        "wounds": creature.wounds,
        "spell_points": creature.spell_points,
        "initiative_bonus": MOST_INITIATIVE,
    }
    low = -MOST_INITIATIVE if name == "initiative_bonus" else 0
    play.update(who, **{name: _whole(name, value, highs.get(name, MOST), low)})


def _plain(play: Stage, who: Who, name: str, value: Any) -> None:
    play.update(who, **{name: _typed(play, name, value, bool if name == "unaware" else tuple[str, ...])})


def _stance(play: Stage, who: Who, name: str, value: Any) -> None:
    _one_of(name, value, ("", FULL_ATTACK, FULL_DEFENCE))
    play.update(who, stance=value)


def _prone(play: Stage, who: Who, name: str, value: Any) -> None:
    if not _typed(play, name, value, bool):
        play.update(who, prone=False, helped=False)
    elif not play.fighter(who).prone:
        knock_down(play, who)


def _airborne(play: Stage, who: Who, name: str, value: Any) -> None:
    fighter = play.fighter(who)
    if _typed(play, name, value, bool):
        if not play.creature(who).flight or fighter.mount is not None:
            raise bad_input("cw.error.flightless", name)
        play.update(who, airborne=True, prone=False, helped=False)
    elif fighter.airborne:
        play.update(who, airborne=False, place=fighter.place and fighter.place._replace(z=0.0))


def _frightened(play: Stage, who: Who, name: str, value: Any) -> None:
    if not _typed(play, name, value, bool):
        calm(play, who)
    elif not play.fighter(who).fears:
        fearsome = [play.creature(foe).species for foe in dreaded(play, who) if play.creature(foe).fearsome]
        for species in fearsome or [NAMELESS]:
            frighten(play, who, species)


def _weapon(play: Stage, who: Who, name: str, value: Any) -> None:
    weapon = _whole(name, value, len(play.creature(who).weapons) - 1)
    lying = tuple(dropped for dropped in play.fighter(who).dropped if dropped.weapon != weapon)
    play.update(who, weapon=weapon, dropped=lying)


def _riding(play: Stage, who: Who, name: str, value: Any) -> None:
    mount = None if value == "" else _typed(play, name, value, Who)
    if mount == play.fighter(who).mount:
        return
    unseat(play, who)
    if mount is not None:
        if not can_carry(play, mount, who):
            raise bad_input("cw.error.mount", name, value=play.setup.entrants[mount].id)
        play.update(who, airborne=False)
        seat(play, who, mount)


def _casting(play: Stage, who: Who, name: str, value: Any) -> None:
    spells, casting = play.creature(who).spells, play.fighter(who).casting
    spell = casting.spell if casting else 0
    actions = _whole(name, value, spells[spell].casting_time - 1 if spells else 0)
    play.update(who, casting=Casting(spell, actions) if actions else None)


def _aim(play: Stage, who: Who, name: str, value: Any) -> None:
    aiming, turns = play.fighter(who).aiming, _whole(name, value, MOST_AIM)
    target = aiming.target if aiming else next(iter(play.foes(who)), who)
    play.update(who, aiming=Aiming(target, turns) if turns else None)


def _counted(view: Scene, who: Who, name: str) -> list[int]:
    creature = view.creature(who)
    stocks = (
        [item.uses for item in creature.items]
        if name == "items"
        else [w.ammunition for w in creature.weapons]
    )
    return [n for n, stock in enumerate(stocks) if stock is not None]


def _supplies(play: Stage, who: Who, name: str, value: Any) -> None:
    counted, left = _counted(play, who, name), list(getattr(play.fighter(who), name))
    if not isinstance(value, list) or len(value) != len(counted):
        raise bad_input("cw.error.supplies", name, n=len(counted))
    for n, number in zip(counted, value, strict=True):
        left[n] = _whole(name, number, MOST)
    play.update(who, **{name: tuple(left)})


_SETTERS: dict[str, Callable[[Stage, Who, str, Any], None]] = {
    "wounds": _number,
    "exhaustion": _number,
    "out": lambda play, who, name, value: _one_of(name, value, OUT),
    "riding": _riding,
    "airborne": _airborne,
    "prone": _prone,
    "unaware": _plain,
    "frightened": _frightened,
    "stance": _stance,
    "weapon": _weapon,
    "spell_points": _number,
    "casting": _casting,
    "ammunition": _supplies,
    "items": _supplies,
    "aim": _aim,
    "initiative_bonus": _number,
    "discredit": _number,
    "witnesses": _plain,
}
