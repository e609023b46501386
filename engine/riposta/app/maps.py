"""Maps from files, and fighters standing on them."""

from collections.abc import Callable
from pathlib import Path

from riposta.core.errors import Problem, RipostaError, bad_file, error_in, fault
from riposta.core.events import Json
from riposta.formats import limits
from riposta.formats.parsing import parse
from riposta.formats.reading import file_bytes
from riposta.formats.schemas import follow
from riposta.formats.universal_vtt import SQUARE, read_universal_vtt
from riposta.formats.validation import schema_problems, within
from riposta.library.placing import indoors, placed

_ENDINGS = (".dd2vtt", ".uvtt", ".df2vtt")


def is_map_file(path: str) -> bool:
    return Path(path).suffix.lower() in _ENDINGS


def check_map(field: Json) -> None:
    if found := schema_problems(field, follow("encounter.schema.json#/$defs/map")):
        raise RipostaError(*[within("map", problem) for problem in found])


def map_from(path: str, square: float | None = None) -> tuple[Json, list[Problem]]:
    """The map of a Universal VTT file, with its picture if that fits, or the `map` of any other."""
    data = file_bytes(path, limits.MAX_MAP_BYTES)
    if is_map_file(path) or b'"map_size"' in data:
        field, picture, notes = read_universal_vtt(data, path, square or SQUARE)
        most = follow("encounter.schema.json#/$defs/map")["properties"]["picture"]["maxLength"]
        if len(picture) > most:
            return field, [
                *notes,
                fault("map.note.large_picture", most=most * 3 // 4_000_000)._replace(file=path),
            ]
        return field | ({"picture": picture} if picture else {}), notes
    if not isinstance(value := parse(data, path), dict) or "map" not in value:
        raise bad_file("map.error.no_map", path)
    if square:
        raise bad_file("map.error.in_metres", path)
    try:
        check_map(value["map"])
    except RipostaError as error:
        raise error_in(path, error.problems) from None
    return value["map"], []


def on_map(encounter: Json, path: str, square: float | None, hear: Callable[[list[Problem]], None]) -> Json:
    """The encounter on the map of a file, with a place for everyone."""
    field, notes = map_from(path, square)
    hear(notes)
    moved = {**encounter, "map": field}
    try:
        return {**moved, "fighters": placed(indoors(encounter["fighters"], field), moved)}
    except RipostaError as error:
        raise error_in(path, error.problems) from None
