"""An actor of Foundry's Simple Worldbuilding system, whose attributes follow the creature's schema."""

from collections.abc import Iterator
from typing import Any

from riposta.core.dice import Dice
from riposta.core.events import Json
from riposta.formats.schemas import annotation, resolved
from riposta.formats.tabletops import actors, inert
from riposta.formats.tabletops.edits import Entry, Seen, Values, origin_of
from riposta.locales import translate
from riposta.locales.folding import slug
from riposta.telling.figures import sheet_json

HOST = ("worldbuilding", "0.8.2")
_NOT_ATTRIBUTES = ("$schema", "format", "ruleset", "kind", "name", "description", "translations", "wounds")
# The system reserves an actor's own keys in formulas, so no group takes one of those.
_DERIVED = ("derived", "attacks", "protection", "traits")
_DTYPES = {"integer": "Number", "number": "Number", "boolean": "Boolean"}


def export(creature: Json, lang: str, settings: Json | None = None) -> Json:
    schema, sheet = resolved(creature["ruleset"], "creature"), sheet_json(creature, lang, settings)
    system = {
        "biography": inert.to_html(creature.get("description", "")),
        "health": {"value": sheet["wounds"], "min": 0, "max": sheet["wounds"]},
        "power": {"value": 0, "min": 0, "max": 0},
        **_attributes(creature, schema, lang),
    }
    for part in _DERIVED:
        keys = inert.distinct([slug(figure["key"]) or part for figure in sheet[part]])
        figures = {key.replace("-", "_"): _figure(f) for key, f in zip(keys, sheet[part], strict=True)}
        _add_group(system, part, translate(f"formats.section.{part}", lang), figures)
    items = [
        (entry["name"], "item", _item(entry, held, lang), f"{collection}/{number}")
        for collection, held in _collections(schema).items()
        for number, entry in enumerate(creature.get(collection, ()))
    ]
    return {
        **actors.actor(creature["name"], "character", HOST, system, "health"),
        "items": actors.owned_items(items),
        "flags": actors.keeping(creature=creature, lang=lang, settings=settings),
    }


def seen(actor: Json, ruleset: str) -> Seen:
    schema, system = resolved(ruleset, "creature"), actors.group(actor, "system")
    others: Json = {}
    values = _values(actor, "biography", schema, "system", others)
    current, most = (actors.found(system, "health", key) for key in ("value", "max"))
    others["system.health.value"] = None if current == most else str(current)
    others["system.power.max"] = actors.found(system, "power", "max")
    if "wounds" in schema["properties"]:
        values["wounds",] = most
    else:
        others["system.health.max"] = most
    entries = []
    for item in actors.listed(actor, "items"):
        place = f"items[{item.get('name')}]"
        if collection := _collection_of(item, schema):
            own = _values(item, "description", _collections(schema)[collection], place, others)
            entries.append(Entry(collection, origin_of(item), own))
            quantity = actors.found(item, "system", "quantity")
            others[f"{place}.quantity"] = None if quantity == 1 else quantity
            others[f"{place}.weight"] = actors.found(item, "system", "weight")
        else:
            others[place] = item.get("name")
    return Seen(values, entries, others)


def _collections(schema: Json) -> dict[str, Json]:
    """The lists whose members become items, each with a member's schema."""
    fields = schema["properties"].items()
    return {name: field["items"] for name, field in fields if "properties" in field.get("items", ())}


def _fields(schema: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    """The fields that an attribute can hold: plain values and lists of them, one group deep."""
    for name, field in schema["properties"].items():
        if "properties" in field:
            if not path and "name" not in field["properties"]:
                yield from _fields(field, (name,))
        elif (path or name not in _NOT_ATTRIBUTES) and "properties" not in field.get("items", ()):
            yield (*path, name), field


def _attributes(holder: Json, schema: Json, lang: str) -> Json:
    system: Json = {"attributes": {}, "groups": {}}
    for path, field in _fields(schema):
        if (value := actors.found(holder, *path)) in (None, []):
            continue
        attribute = _attribute(value, field, lang)
        if len(path) == 1:
            system["attributes"][path[0]] = attribute
        else:
            title = annotation(schema["properties"][path[0]], "title", lang)
            _add_group(system, path[0], title, {path[1]: attribute})
    return system


def _attribute(value: Any, field: Json, lang: str) -> Json:
    dtype = _DTYPES.get(str(field.get("type")), "String")
    if field.get("format") == "dice":
        value, dtype = Dice.parse(value).text(), "Formula"
    elif isinstance(value, list):
        value = ", ".join(map(str, value))
    return {"value": value, "label": annotation(field, "title", lang), "dtype": dtype}


def _figure(figure: Json) -> Json:
    """A figure with a roll becomes a button, whose label the system posts to chat as HTML."""
    if figure["roll"]:
        return {"value": figure["roll"], "label": inert.label(figure["label"]), "dtype": "Formula"}
    dtype = "String" if isinstance(figure["value"], str) else "Number"
    return {"value": figure["value"], "label": inert.label(figure["label"]), "dtype": dtype}


def _add_group(system: Json, key: str, title: str, attributes: Json) -> None:
    for name, attribute in attributes.items():
        system["groups"].setdefault(key, {"key": key, "label": title, "dtype": attribute["dtype"]})
        system["attributes"].setdefault(key, {})[name] = {**attribute, "group": key}


def _item(entry: Json, schema: Json, lang: str) -> Json:
    description = inert.to_html(entry.get("description", ""))
    return {"description": description, "quantity": 1, "weight": 0, **_attributes(entry, schema, lang)}


def _shown_attributes(document: Json) -> Values:
    shown: Values = {}
    for key, attribute in actors.group(document, "system", "attributes").items():
        if actors.found(attribute, "dtype"):
            shown[key,] = attribute.get("value")
        else:
            shown.update({(key, k): actors.found(a, "value") for k, a in actors.group(attribute).items()})
    return shown


def _values(document: Json, prose: str, schema: Json, place: str, others: Json) -> Values:
    """The fields that an actor or an item shows. Its other attributes are added to `others`."""
    description = inert.from_html(str(actors.found(document, "system", prose) or ""))
    values: Values = {("name",): document.get("name"), ("description",): description}
    known = dict(_fields(schema))
    for path, value in _shown_attributes(document).items():
        if path in known:
            values[path] = value
        else:
            others[".".join([place, "attributes", *path])] = value
    return values


def _collection_of(item: Json, schema: Json) -> str | None:
    """The list that an item came from or, if it was made in Foundry, the first whose needs it meets."""
    collections = _collections(schema)
    if (origin := origin_of(item).partition("/")[0]) in collections:
        return origin
    keys = {path[0] for path in _shown_attributes(item)}
    for name, held in collections.items():
        if keys and set(held["required"]) - {"name"} <= keys <= held["properties"].keys():
            return name
    return None
