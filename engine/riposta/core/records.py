"""The base of plans, and of what a saved fight stores: steps, actions and fighters.

Stored data names a record by its `tag`, and a field by its `Tag` or else its name. The tags, types and
defaults of every release are kept in `tests/released/manifest.json`.
"""

from dataclasses import dataclass
from inspect import get_annotations
from typing import Any, ClassVar, NamedTuple, dataclass_transform


class Tag(NamedTuple):
    """The stored name of a field that was renamed: `points: Annotated[int, Tag("wounds")]`."""

    name: str


@dataclass_transform(frozen_default=True)
class Record:
    """A dataclass of plain values: numbers, text, tuples, named tuples and other records.

    Only the type checker holds it frozen, as a guard at run time would make it several times slower to build.
    One that is never stored, or is only a base for others, has no tag.
    """

    tag: ClassVar[str] = ""

    def __init_subclass__(cls, tag: str = "", kw_only: bool = False, **more: Any) -> None:
        super().__init_subclass__(**more)
        cls.tag = tag
        # Making a dataclass is slow, and the browser waits. With no new field, the inherited one serves.
        if get_annotations(cls) or Record in cls.__bases__ or len(cls.__bases__) > 1:
            dataclass(unsafe_hash=True, kw_only=kw_only)(cls)
