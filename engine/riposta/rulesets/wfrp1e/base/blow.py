"""One blow or shot, as it passes from step to step."""

from typing import NamedTuple

from riposta.core.events import Who
from riposta.rulesets.wfrp1e.armour import RANDOM
from riposta.rulesets.wfrp1e.fighter import Play, View
from riposta.rulesets.wfrp1e.hands import held, weapon_in
from riposta.rulesets.wfrp1e.weapons import Weapon, without_momentum


class Blow(NamedTuple):
    """`kind` is attack, counter, parting or shot, and `aim` is wound, disarm, stun or grapple.

    `mighty` and `trick` are the extra Attacks put into it. `shifts` are the locations to which a critical
    hit may be moved, and `parried` is what a base-game parry takes off the damage.
    """

    attacker: Who
    target: Who
    kind: str = "attack"
    hand: str = "main"
    aim: str = "wound"
    location: str = RANDOM
    mighty: int = 0
    trick: int = 0
    circumstances: tuple[str, ...] = ()
    shifts: tuple[str, ...] = ()
    parried: int = 0
    doubled: bool = False

    def weapon(self, view: View) -> Weapon:
        if self.kind == "shot":
            return held(view, self.attacker)
        weapon = weapon_in(view, self.attacker, self.hand)
        galloping = "charge" in self.circumstances and view.creature(self.attacker).mounted
        return weapon if galloping else without_momentum(weapon)

    def at(self, reading: str) -> "Blow":
        """The blow with the location that a roll gave, if it gave one."""
        if not reading:
            return self
        location, *shifts = reading.split()
        return self._replace(location=location, shifts=tuple(shifts))


def conclude(play: Play, blow: Blow, result: str, rule: str) -> None:
    """Name how a blow turned out, if not with a hit."""
    play.mark("wfrp.result." + ("counter_stopped" if blow.kind == "counter" else result), blow.attacker)
    play.tell(f"wfrp.told.{result}", rule, who=blow.attacker, target=blow.target)
