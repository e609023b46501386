"""A `Play` over a packed state, which notes every field that the rules read or write."""

from collections.abc import Callable
from functools import reduce
from operator import or_
from typing import Any

from riposta.analysis.fast.packing import Packing, Slot
from riposta.analysis.perils import Health
from riposta.core.events import Who
from riposta.core.state import Fight, Fighter
from riposta.core.tracking import GuardedPlay, untracked


class TracedPlay(GuardedPlay):
    """`state` holds the fighters and who is waiting. `reads` has the flag of each slot touched."""

    # A rule that reached round `fighter` would go unnoted.
    fighters, marks = untracked("fighters"), untracked("marks")

    def __init__(self, fight: Fight, packing: Packing) -> None:
        self.state = self.reads = 0
        self._queue = packing.slot()
        self._queue.code(fight.waiting)
        super().__init__(fight)
        self.fighter = self._traced
        self._kinds = [type(fighter) for fighter in fight.fighters]
        self._slots = [{name: packing.slot() for name in vars(fighter)} for fighter in fight.fighters]
        lives = fight.setup.ruleset.lives
        self._vitals = [(slots["out"], slots["wounds"], slots.get(lives)) for slots in self._slots]
        self._stand_ins = [self._stand_in(who) for who in self.everyone]
        self._latest = [stand_in() for stand_in in self._stand_ins]
        for fighter in self._latest:
            fighter.packed = None

    def _traced(self, who: Who) -> Any:
        fighter = self._latest[who]
        if fighter.packed is not self.state:
            fighter = self._latest[who] = self._stand_ins[who]()
            fighter.packed = self.state
        return fighter

    def update(self, who: Who, **changes: Any) -> None:
        slots, state = self._slots[who], self.state
        if "place" in changes:
            changes["spot"] = changes["place"] and changes["place"].spot
        for name, value in changes.items():
            slot = slots[name]
            self.reads |= slot.flag
            state += (slot.codes.get(value) or slot.code(value)) - (state & slot.mask)
        self.state = state

    @property
    def waiting(self) -> tuple[Who, ...]:
        self.reads |= self._queue.flag
        waiting: tuple[Who, ...] = self._queue.values[self.state & self._queue.mask]
        return waiting

    @waiting.setter
    def waiting(self, order: tuple[Who, ...]) -> None:
        self.reads |= self._queue.flag
        self.state += self._queue.code(order) - (self.state & self._queue.mask)

    def mark(self, key: str, who: Who) -> None:
        pass

    def packed(self, who: Who, fighter: Fighter) -> int:
        """The bits of a state that stand for this fighter."""
        return sum([self._slots[who][name].code(value) for name, value in vars(fighter).items()])

    def unpacked(self, who: Who, state: int) -> Fighter:
        fighter: Fighter = object.__new__(self._kinds[who])
        vars(fighter).update({name: s.values[state & s.mask] for name, s in self._slots[who].items()})
        return fighter

    def mask(self, who: Who) -> int:
        """The bits that this fighter has so far."""
        return reduce(or_, [slot.mask for slot in self._slots[who].values()])

    def slot(self, who: Who, name: str) -> Slot:
        """Its `codes` have each value that this field of the fighter's has had so far."""
        return self._slots[who][name]

    def health(self, who: Who, state: int) -> Health:
        out, wounds, lives = self._vitals[who]
        left = lives.values[state & lives.mask] if lives else 0
        return out.values[state & out.mask], wounds.values[state & wounds.mask], left

    def healths(self, state: int) -> list[Health]:
        return [self.health(who, state) for who in self.everyone]

    def _stand_in(self, who: Who) -> Callable[[], Any]:
        """The fighter's own class, with its fields read from the state that it was `packed` with."""
        fields = {name: self._field(slot) for name, slot in self._slots[who].items()}
        # Two fighters compare by their class, then by their fields.
        fields |= {"__class__": property(lambda _: self._kinds[who]), "__dict__": untracked("vars(fighter)")}
        plain = {"__slots__": ("packed",), "__init__": object.__init__}
        return type(self._kinds[who].__name__, (self._kinds[who],), {**fields, **plain})

    def _field(self, slot: Slot) -> property:
        values, flag = slot.values, slot.flag

        def read(fighter: Any) -> Any:
            self.reads |= flag
            return values[fighter.packed & slot.mask]

        return property(read)
