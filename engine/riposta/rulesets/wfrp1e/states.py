"""A fighter's state to and from the JSON of `schemas/wfrp1e/fighter.schema.json`."""

from collections.abc import Callable, Collection
from typing import Any

from riposta.core.actions import decoder
from riposta.core.errors import bad_input
from riposta.core.events import Json, Who
from riposta.rulesets.wfrp1e.base.missiles import shots_left
from riposta.rulesets.wfrp1e.fighter import (
    CONDITIONS,
    TIMED,
    Play,
    View,
    afflict,
    attacks_left,
    characteristic,
)
from riposta.rulesets.wfrp1e.ground import end_hold, engage, go_out, leave_clinch, part
from riposta.rulesets.wfrp1e.hands import gear, set_gear
from riposta.rulesets.wfrp1e.house.clinch import lock
from riposta.rulesets.wfrp1e.house.fencing import STANCES

OUT = ("", "dead", "unconscious", "disabled", "fled", "surrendered", "left")
_PASSING = ("surprised", "routed", "struggling", "shield-dropped", "stunned", "idle", "parry-only")
_MOST = 1000


class Amendment:
    """Each public method sets the value of its name, and they run in the order of `KEYS`."""

    KEYS = (
        *("wounds", "fate", "conditions", "rounds", "attacks", "dodges", "prone", "stance", "winning"),
        *("weapon", "weapons", "shield", "distance", "out", "engaged", "clinch", "holding"),
    )

    def __init__(self, play: Play, who: Who) -> None:
        self.play, self.who, self.creature = play, who, play.creature(who)
        self.decode = decoder(play.setup).decode

    def _set(self, **changes: Any) -> None:
        self.play.update(self.who, **changes)

    def _number(self, value: Any, path: str, most: int = _MOST) -> int:
        number: int = self.decode(value, int, path)
        if not 0 <= number <= most:
            raise bad_input("wfrp.error.range", path, value=number, most=most)
        return number

    def _foes(self, value: Any, path: str) -> list[Who]:
        listed: tuple[Who, ...] = self.decode(value, tuple[Who, ...], path)
        present = [other for other in listed if not self.play.fighter(other).out]
        if self.who in listed or (listed and not any(self.play.hostile(self.who, other) for other in listed)):
            raise bad_input("wfrp.error.no_foe", path)
        return (
            [] if self.play.fighter(self.who).out else [o for o in present if self.play.hostile(self.who, o)]
        )

    def wounds(self, value: Any) -> None:
        self._set(wounds=self._number(value, "wounds", self.creature.stats["W"]), overkill=0)

    def fate(self, value: Any) -> None:
        self._set(fate=self._number(value, "fate"))

    def conditions(self, value: Any) -> None:
        self._set(conditions=())
        for name in self.decode(value, tuple[str, ...], "conditions"):
            afflict(self.play, self.who, _one_of(name, CONDITIONS, "conditions"))

    def rounds(self, value: Any) -> None:
        timed = {
            _one_of(name, (*TIMED, "surprised"), "rounds"): self._number(left, f"rounds.{name}")
            for name, left in _object(value, "rounds").items()
        }
        self._set(rounds=tuple(sorted((name, left) for name, left in timed.items() if left)))

    def attacks(self, value: Any) -> None:
        most = characteristic(self.play, self.who, "A")
        self._set(spent=max(most - self._number(value, "attacks", self.creature.stats["A"] or 1), 0))

    def dodges(self, value: Any) -> None:
        self._set(dodges=self._number(value, "dodges"))

    def prone(self, value: Any) -> None:
        self._set(prone=self.decode(value, bool, "prone"))

    def stance(self, value: Any) -> None:
        self._set(stance=_one_of(value, STANCES, "stance"))

    def winning(self, value: Any) -> None:
        self._set(winning=self.decode(value, bool, "winning"))

    def weapon(self, value: Any) -> None:
        number = self._number(value, "weapon", len(self.creature.arms) - 1)
        if self.creature.arms[number].off_hand:
            raise bad_input("wfrp.error.off_hand_first", "weapon")
        self._set(weapon=number)

    def weapons(self, value: Any) -> None:
        if not isinstance(value, list) or len(value) >= len(self.creature.arms):
            raise bad_input("wfrp.error.weapons", "weapons", count=len(self.creature.arms) - 1)
        self._set(gear=())
        for number, given in enumerate(value, 1):
            path = f"weapons[{number - 1}]"
            kit, carried = _object(given, path), self.creature.arms[number].ammunition
            left = (
                self._number(kit.get("ammunition", carried), f"{path}.ammunition", carried) if carried else 0
            )
            set_gear(
                self.play,
                self.who,
                number,
                lost=_one_of(kit.get("lost", ""), ("", "dropped", "broken"), f"{path}.lost"),
                metres=self._number(kit.get("metres", 0), f"{path}.metres"),
                fired=(carried or 0) - left,
                loading=self._number(kit.get("loading", 0), f"{path}.loading"),
            )

    def shield(self, value: Any) -> None:
        most = self.creature.shield.durability if self.creature.shield else 0
        self._set(dents=most - self._number(value, "shield", most))

    def distance(self, value: Any) -> None:
        self._set(distance=self.decode(value, float, "distance"))

    def out(self, value: Any) -> None:
        if _one_of(value, OUT, "out"):
            go_out(self.play, self.who, value)
        else:
            self._set(out="")

    def engaged(self, value: Any) -> None:
        foes = self._foes(value, "engaged")
        part(self.play, self.who, *self.play.fighter(self.who).engaged)
        for foe in foes:
            engage(self.play, self.who, foe, turning=False)

    def clinch(self, value: Any) -> None:
        foes, listed = self._foes(value, "clinch"), self.decode(value, tuple[Who, ...], "clinch")
        leave_clinch(self.play, self.who)
        for foe in foes:
            engage(self.play, self.who, foe, turning=False)
        for other in listed if foes else ():
            if not self.play.fighter(other).out:
                lock(self.play, self.who, other)

    def holding(self, value: Any) -> None:
        victims = self._foes([] if value == "" else [value], "holding")
        if victims or self.play.fighter(self.who).holding is not None:
            end_hold(self.play, self.who)
        for victim in victims:
            end_hold(self.play, victim)
            engage(self.play, self.who, victim, turning=False)
            self._set(holding=victim)
            self.play.update(victim, held_by=self.who)


def _one_of(value: Any, known: Collection[str], path: str) -> str:
    if not isinstance(value, str) or value not in known:
        raise bad_input(
            "core.error.one_of", path, value=str(value)[:40], known=[name for name in known if name]
        )
    return value


def _object(value: Any, path: str) -> Json:
    if not isinstance(value, dict):
        raise bad_input("core.error.value", path, value=str(value)[:40])
    return value


def amend(play: Play, who: Who, state: Json) -> None:
    for key in state:
        _one_of(key, Amendment.KEYS, str(key)[:40])
    _fit_to_creature(play, who)
    amendment = Amendment(play, who)
    for key in Amendment.KEYS:
        if key in state:
            setter: Callable[[Any], None] = getattr(amendment, key)
            setter(state[key])
    fighter = play.fighter(who)
    if gear(fighter, fighter.weapon).lost:
        play.update(who, weapon=0)


def _fit_to_creature(play: Play, who: Who) -> None:
    """The creature may have been edited since the state was last set."""
    creature, fighter = play.creature(who), play.fighter(who)
    if fighter.weapon >= len(creature.arms) or creature.arms[fighter.weapon].off_hand:
        play.update(who, weapon=creature.first)
    play.update(who, gear=fighter.gear[: len(creature.arms) - 1])


def state(view: View, who: Who, lasting: bool) -> Json:
    creature, fighter, ids = view.creature(who), view.fighter(who), view.setup.ids
    kept: Json = {
        "wounds": fighter.wounds,
        "fate": fighter.fate,
        "out": fighter.out if not lasting or fighter.out == "dead" else "",
        "conditions": [name for name in fighter.conditions if not (lasting and name in _PASSING)],
        "weapons": [_weapon_state(view, who, number, lasting) for number in range(1, len(creature.arms))],
    }
    if creature.shield:
        kept["shield"] = max(creature.shield.durability - fighter.dents, 0)
    if lasting:
        return kept
    return {
        **kept,
        "attacks": attacks_left(view, who),
        "dodges": fighter.dodges,
        "prone": fighter.prone,
        "stance": fighter.stance,
        "winning": fighter.winning,
        "rounds": dict(fighter.rounds),
        "weapon": fighter.weapon,
        **({} if view.field else {"distance": fighter.distance}),
        "engaged": [ids[foe] for foe in fighter.engaged],
        "clinch": [ids[member] for member in fighter.clinch],
        "holding": "" if fighter.holding is None else ids[fighter.holding],
    }


def _weapon_state(view: View, who: Who, number: int, lasting: bool) -> Json:
    kit, left = gear(view.fighter(who), number), shots_left(view, who, number)
    passing = {"lost": kit.lost, "metres": kit.metres, "loading": kit.loading}
    told = {"lost": kit.lost * (kit.lost == "broken")} if lasting else passing
    return {
        **{key: value for key, value in told.items() if value},
        **({} if left is None else {"ammunition": left}),
    }
