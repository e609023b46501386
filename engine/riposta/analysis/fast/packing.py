"""Many small values in one integer, and results remembered by some of them."""

from typing import Any, Generic, TypeVar

T = TypeVar("T")

# The lowest bit belongs to no slot: a state graph marks with it the states that begin a round.
NEW_ROUND = 1


class Memory(Generic[T]):
    """Results by `state & mask`. The mask covers every slot, named by its flag in `reads`, ever needed."""

    __slots__ = ("mask", "reads", "table")

    def __init__(self) -> None:
        self.mask = 0
        self.reads = 0
        self.table: dict[int, T] = {}


class Slot:
    """One value of a state. It starts with no bits, and takes another whenever its values outgrow them."""

    __slots__ = ("codes", "flag", "mask", "packing", "readers", "spare", "values")

    def __init__(self, packing: "Packing", flag: int) -> None:
        self.packing = packing
        self.flag = flag
        self.mask = 0
        self.values: dict[int, Any] = {}
        self.codes: dict[Any, int] = {}
        self.spare = [0]
        self.readers: list[Memory[Any]] = []

    def code(self, value: Any) -> int:
        code = self.codes.get(value)
        if code is None:
            if not self.spare:
                self._widen()
            code = self.codes[value] = self.spare.pop()
            self.values[code] = value
        return code

    def _widen(self) -> None:
        self.packing.top_bit <<= 1
        bit = self.packing.top_bit
        self.spare = [code | bit for code in self.values]
        self.mask |= bit
        self.packing.varying |= self.flag
        for reader in self.readers:
            reader.mask |= bit


class Packing:
    """The slots of one fight. `size` grows with the memory held for it; `varying` flags slots with bits."""

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.top_bit = NEW_ROUND
        self.size = self.varying = 0

    def slot(self) -> Slot:
        self.slots.append(Slot(self, 1 << len(self.slots)))
        return self.slots[-1]

    def keep(self, memory: Memory[T], reads: int, state: int, result: T) -> T:
        """Remember a result that depends only on the slots in `reads`.

        Older results stay right under a wider mask: whatever matches them there matched them before.
        """
        if new := reads & ~memory.reads:
            memory.reads |= new
            self.size += new.bit_count() // 16
            while new:
                slot = self.slots[new.bit_length() - 1]
                slot.readers.append(memory)
                memory.mask |= slot.mask
                new ^= slot.flag
        memory.table[state & memory.mask] = result
        self.size += 1
        return result
