"""The files in `schemas/`, with their references followed."""

import json
import posixpath
from collections.abc import Iterator
from functools import cache
from typing import Any

from riposta.core.events import Json
from riposta.resources import resource

_MAPS = ("properties", "patternProperties", "dependentSchemas")
_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_SINGLES = ("items", "additionalProperties", "propertyNames", "contains", "if", "then", "else", "not")
_ANNOTATIONS = ("title", "description", "default", "examples")


def resolved(ruleset: str, kind: str) -> Json:
    """A rule set's schema of a `creature`, `weapon`, `armour` or `fighter`, with every `$ref` inlined.

    A schema that holds itself is inlined once more; below that the `$ref` stays, for `follow`. The result
    is shared, so do not change it.
    """
    return follow(f"{ruleset}/{kind}.schema.json")


@cache
def follow(reference: str) -> Json:
    """The schema at a reference relative to `schemas/`, inlined as in `resolved`."""
    inlined: Json = _inlined({"$ref": reference}, "", ())
    return inlined


@cache
def document_schema(kind: str, ruleset: str | None) -> Json:
    """The schema of a whole file, with the branch for this rule set taken and the others left out."""
    whole = _file(name := f"{kind}.schema.json")
    taken = [b["then"] for b in whole["allOf"] if b["if"]["properties"]["ruleset"]["const"] == ruleset]
    inlined: Json = _inlined({**whole, "allOf": taken}, name, ())
    return inlined


def branches(schema: Any) -> Iterator[Json]:
    """The schema, and each one beneath it that may describe the same value."""
    if not isinstance(schema, dict):
        return
    yield schema
    if "$ref" in schema:
        yield from branches(follow(schema["$ref"]))
    for keyword in ("allOf", "anyOf", "oneOf"):
        for branch in schema.get(keyword, ()):
            yield from branches(branch)
    for keyword in ("then", "else"):
        yield from branches(schema.get(keyword))


def annotation(schema: Json, keyword: str, lang: str) -> str:
    """A schema's `title` or `description` in one language."""
    return str(schema.get(f"x-{lang}", {}).get(keyword) or schema.get(keyword, ""))


@cache
def _file(name: str) -> Json:
    schema: Json = json.loads((resource("schemas") / name).read_bytes())
    return schema


def _inlined(schema: Any, file: str, trail: tuple[str, ...]) -> Any:
    if not isinstance(schema, dict):
        return schema
    own: Json = {}
    for keyword, value in schema.items():
        if keyword in _MAPS:
            own[keyword] = {name: _inlined(held, file, trail) for name, held in value.items()}
        elif keyword in _LISTS:
            own[keyword] = [_inlined(held, file, trail) for held in value]
        elif keyword in _SINGLES:
            own[keyword] = _inlined(value, file, trail)
        elif keyword not in ("$ref", "$id", "$schema", "$defs"):
            own[keyword] = value
    return _with_target(own, schema["$ref"], file, trail) if "$ref" in schema else own


def _with_target(own: Json, reference: str, file: str, trail: tuple[str, ...]) -> Json:
    name, _, pointer = reference.partition("#")
    file = posixpath.normpath(posixpath.join(posixpath.dirname(file), name)) if name else file
    address = f"{file}#{pointer}".rstrip("#")
    if trail.count(address) > 1:
        return {**own, "$ref": address}
    target = _file(file)
    for step in pointer.split("/")[1:]:
        target = target[step]
    target = _inlined(target, file, (*trail, address))
    # A keyword beside a reference adds to the target's, so the target's must still hold.
    overridden = {
        keyword: value
        for keyword, value in target.items()
        if own.get(keyword, value) != value and keyword not in _ANNOTATIONS and not keyword.startswith("x-")
    }
    if "properties" in overridden:
        mine, theirs = own["properties"], overridden.pop("properties")
        both = {
            name: mine[name] and {**theirs[name], "allOf": [*theirs[name].get("allOf", ()), mine[name]]}
            for name in mine.keys() & theirs.keys()
        }
        own = {**own, "properties": {**theirs, **mine, **both}}
    merged = {**target, **own}
    return {**merged, "allOf": [*merged.get("allOf", ()), overridden]} if overridden else merged
