"""A `Play` over a packed state, which notes every field that the rules read or write."""

from collections.abc import Callable
from functools import reduce
from operator import attrgetter, or_
from typing import Any

from riposta.analysis.fast.packing import EVERYTHING, Packing, Slot
from riposta.analysis.perils import Health
from riposta.core.events import Who
from riposta.core.play import AnyView, View
from riposta.core.state import Fight, Fighter
from riposta.core.tracking import GuardedPlay, untracked


class TracedPlay(GuardedPlay):
    """`state` holds the fighters and who is waiting. `reads` has the flag of each slot touched."""

    # A rule that reached round `fighter` would go unnoted.
    fighters, marks = untracked("fighters"), untracked("marks")
    where = attrgetter("spot")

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
        self._spots = [packing.slot() for _ in fight.fighters]
        self._seen: list[dict[int, Fighter]] = [{} for _ in fight.fighters]
        self._masks, self._masks_at = [0] * len(fight.fighters), 0
        self._firsts = [vars(fighter) for fighter in fight.fighters]
        self._varying: list[list[tuple[str, Slot]]] = []
        self._layouts: dict[int, dict[Any, Any]] = {}
        self._layout_mask = self._viewed = 0
        self._packing, self._view = packing, View[Any, Any](fight)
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
        for name, value in changes.items():
            slot = slots[name]
            self.reads |= slot.flag
            state += (slot.codes.get(value) or slot.code(value)) - (state & slot.mask)
        if "place" in changes:
            slot, place = self._spots[who], changes["place"]
            self.reads |= slot.flag
            state += slot.code(place and place.spot) - (state & slot.mask)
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
        codes = [self._slots[who][name].code(value) for name, value in vars(fighter).items()]
        return sum(codes) + self._spots[who].code(fighter.spot)

    def unpacked(self, who: Who, state: int) -> Fighter:
        fighter: Fighter = object.__new__(self._kinds[who])
        vars(fighter).update({name: s.values[state & s.mask] for name, s in self._slots[who].items()})
        return fighter

    def whole_view(self) -> AnyView:
        """The fight as a plain view, which counts as reading all of it, and is much quicker to read.

        It holds until the next one is asked for.
        """
        packing, state, view = self._packing, self.state, self._view
        if self._masks_at != packing.top_bit:
            self._note_masks()
        news, self._viewed = state ^ self._viewed, state
        for who, mask in enumerate(self._masks):
            if not news & mask:
                continue
            seen = self._seen[who]
            if (fighter := seen.get(state & mask)) is None:
                fighter = seen[state & mask] = object.__new__(self._kinds[who])
                fields = {name: slot.values[state & slot.mask] for name, slot in self._varying[who]}
                object.__setattr__(fighter, "__dict__", self._firsts[who] | fields)
                packing.size += 4
            view.fighters[who] = fighter
        view.agenda, view.waiting = self.agenda, self.waiting
        view.acting, view.adjustments = self.acting, self.adjustments
        view.answers = self._layouts.get(layout := state & self._layout_mask)
        if view.answers is None:
            view.answers = self._layouts[layout] = {}
            packing.size += len(self._masks)
        self.reads = EVERYTHING
        return view

    def _note_masks(self) -> None:
        self._masks, self._masks_at = [*map(self.mask, self.everyone)], self._packing.top_bit
        self._varying = [[(name, s) for name, s in slots.items() if s.mask] for slots in self._slots]
        laid_out = [slots[name] for slots in self._slots for name in ("out", *self.setup.ruleset.layout)]
        self._layout_mask = sum([slot.mask for slot in (*self._spots, *laid_out)])

    def mask(self, who: Who) -> int:
        """The bits that this fighter has so far."""
        return reduce(or_, [slot.mask for slot in self._slots[who].values()])

    def slot(self, who: Who, name: str) -> Slot:
        """Its `codes` have each value that this field of the fighter's has had so far."""
        return self._slots[who][name]

    def wounds_met(self, who: Who) -> set[int]:
        """Each number of wounds that the fighter has had so far."""
        return set(self._slots[who]["wounds"].codes)

    def wounds_mask(self, who: Who) -> int:
        return self._slots[who]["wounds"].mask

    def health(self, who: Who, state: int) -> Health:
        out, wounds, lives = self._vitals[who]
        left = lives.values[state & lives.mask] if lives else 0
        return out.values[state & out.mask], wounds.values[state & wounds.mask], left

    def healths(self, state: int) -> list[Health]:
        return [self.health(who, state) for who in self.everyone]

    def _stand_in(self, who: Who) -> Callable[[], Any]:
        """The fighter's own class, with its fields read from the state that it was `packed` with."""
        fields = {name: self._field(slot) for name, slot in self._slots[who].items()}
        fields["spot"] = self._field(self._spots[who])
        # Two fighters compare by their class, then by their fields.
        fields |= {"__class__": property(lambda _: self._kinds[who]), "__dict__": untracked("vars(fighter)")}
        plain = {"__slots__": ("packed",), "__init__": object.__init__, "__setattr__": object.__setattr__}
        plain["__delattr__"] = object.__delattr__  # Python shares one fast path between these two.
        return type(self._kinds[who].__name__, (self._kinds[who],), {**fields, **plain})

    def _field(self, slot: Slot) -> property:
        values, flag = slot.values, slot.flag

        def read(fighter: Any) -> Any:
            self.reads |= flag
            return values[fighter.packed & slot.mask]

        return property(read)
