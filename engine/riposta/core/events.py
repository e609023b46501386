"""What happened, as data. The words come from the locale."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

Json = dict[str, Any]

# A fighter's number in the fight. Fields of this type also accept the fighter's id in JSON.
Who = Annotated[int, "who"]


class Event(NamedTuple):
    """`key` names the message that tells it, and `data` (plain JSON) fills that message."""

    key: str
    rule: str
    data: Mapping[str, Any]
