"""What every Foundry actor has, whatever its system, and how to look into one that we did not write."""

import json
from typing import Any

from riposta.core.errors import RipostaError, bad_input
from riposta.core.events import Json
from riposta.formats.kinds import FORMAT
from riposta.formats.validation import newer_format

MODULE = "riposta"
# Foundry refuses data from a newer core and migrates that of an older one, so this is the oldest supported.
CORE_VERSION = "13.341"
_HOSTILE = -1


def actor(name: str, actor_type: str, host: tuple[str, str], system: Json, bar: str) -> Json:
    """`host` is the system's id and version, and `bar` the path under `system` of the token's bar."""
    return {
        "name": name,
        "type": actor_type,
        "img": "icons/svg/mystery-man.svg",
        "system": system,
        "prototypeToken": {
            "name": name,
            "actorLink": False,
            "disposition": _HOSTILE,
            "bar1": {"attribute": bar},
        },
        "items": [],
        "effects": [],
        "flags": {},
        "_stats": {"coreVersion": CORE_VERSION, "systemId": host[0], "systemVersion": host[1]},
    }


def owned_items(items: list[tuple[str, str, Json, str]]) -> list[Json]:
    """Items from their name, type, system data and origin, such as `weapons/0`."""
    return [
        {
            "_id": f"riposta{number:09}",
            "name": name,
            "type": item_type,
            "system": system,
            "effects": [],
            "flags": {MODULE: {"origin": origin}},
        }
        for number, (name, item_type, system, origin) in enumerate(items)
    ]


def keeping(**values: Any) -> Json:
    """Flags that keep values whole. They are one string, since Foundry splits a key at its full stops."""
    return {MODULE: {"format": FORMAT, "kept": json.dumps(values, ensure_ascii=False)}}


def kept(document: Json) -> Json:
    """What `keeping` put into an actor's flags; empty if the actor is not ours."""
    flags = group(document, "flags", MODULE)
    if newer := newer_format(flags, f"flags.{MODULE}.format"):
        raise RipostaError(newer)
    try:
        values = json.loads(flags.get("kept", "{}"))
    except (ValueError, TypeError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise bad_input("formats.error.damaged", f"flags.{MODULE}")
    return values


def found(value: Any, *steps: str) -> Any:
    """The value at a path, or None."""
    for step in steps:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def group(value: Any, *steps: str) -> Json:
    """The object at a path, or an empty one."""
    held = found(value, *steps)
    return held if isinstance(held, dict) else {}


def listed(document: Json, key: str) -> list[Json]:
    """An actor's `items` or `effects`."""
    held = document.get(key)
    return [entry for entry in held if isinstance(entry, dict)] if isinstance(held, list) else []
