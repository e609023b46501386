"""Frozen values to JSON and back, led by their type annotations."""

from collections.abc import Iterator, Sequence
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from riposta.core.errors import RipostaError, bad_input
from riposta.core.events import Json, Who

LARGEST = 10**9
_TAG = "is"
_HINTS: dict[type, dict[str, Any]] = {}


def hints(cls: type) -> dict[str, Any]:
    """The fields of a dataclass or named tuple, with their types."""
    if cls not in _HINTS:
        known = get_type_hints(cls, include_extras=True)
        _HINTS[cls] = {f.name: known[f.name] for f in fields(cls)} if is_dataclass(cls) else known
    return _HINTS[cls]


@cache
def _defaults(cls: type) -> dict[str, Any]:
    if is_dataclass(cls):
        return {f.name: f.default for f in fields(cls) if f.default is not MISSING}
    return dict(getattr(cls, "_field_defaults", {}))


def encode_fields(value: Any) -> Json:
    """The fields that differ from their defaults."""
    cls: type = type(value)
    defaults = _defaults(cls)
    pairs = ((name, getattr(value, name)) for name in hints(cls))
    return {name: encode(held) for name, held in pairs if defaults.get(name, MISSING) != held}


def encode(value: Any) -> Any:
    if is_dataclass(value):
        return {_TAG: type(value).__name__, **encode_fields(value)}
    if hasattr(value, "_fields"):
        return encode_fields(value)
    return [encode(item) for item in value] if isinstance(value, tuple | list) else value


def _family(cls: type) -> Iterator[type]:
    yield cls
    children: list[type] = cls.__subclasses__()
    for child in children:
        yield from _family(child)


class Decoder:
    """Reads values for one fight: `ids` are its fighters, and `package` holds its rule set's classes."""

    def __init__(self, ids: Sequence[str], package: str) -> None:
        self.ids = ids
        self.package = package

    def decode(self, data: Any, hint: Any, path: str) -> Any:
        origin, arguments = get_origin(hint), get_args(hint)
        if hint == Who:
            return self._fighter(data, path)
        if origin is Annotated:
            return self.decode(data, arguments[0], path)
        if origin in (Union, UnionType):
            return self._either(data, arguments, path)
        if origin is tuple and isinstance(data, list | tuple):
            kinds = arguments[:1] * len(data) if arguments[-1] is ... else arguments
            if len(kinds) == len(data):
                return tuple(self.decode(data[i], kind, f"{path}[{i}]") for i, kind in enumerate(kinds))
        elif isinstance(data, dict) and (is_dataclass(hint) or hasattr(hint, "_fields")):
            return self._record(data, hint, path)
        elif (origin is Literal and data in arguments) or _is_plain(data, hint):
            return float(data) if hint is float else data
        raise bad_input("core.error.value", path, value=str(data)[:40])

    def _fighter(self, data: Any, path: str) -> int:
        if isinstance(data, str) and data in self.ids:
            return self.ids.index(data)
        if type(data) is int and 0 <= data < len(self.ids):
            return data
        raise bad_input("core.error.fighter", path, value=str(data)[:40], known=list(self.ids[:20]))

    def _either(self, data: Any, kinds: Sequence[Any], path: str) -> Any:
        *others, last = sorted(kinds, key=lambda kind: kind is not NoneType)
        for kind in others:
            try:
                return self.decode(data, kind, path)
            except RipostaError:
                continue
        return self.decode(data, last, path)

    def _record(self, data: Json, base: type, path: str) -> Any:
        cls = self._class(base, data[_TAG], path) if _TAG in data else base
        known = hints(cls)
        values = {key: self.decode(data[key], known[key], f"{path}.{key}") for key in known if key in data}
        for key in known:
            if key not in values and key not in _defaults(cls):
                raise bad_input("core.error.missing", f"{path}.{key}")
        return cls(**values)

    def _class(self, base: type, name: Any, path: str) -> type:
        for cls in _family(base):
            ours = cls is base or cls.__module__.startswith((self.package, "riposta.core"))
            if ours and cls.__name__ == name and not getattr(cls, "__abstractmethods__", None):
                return cls
        raise bad_input("core.error.value", path, value=str(name)[:40])


def _is_plain(data: Any, hint: Any) -> bool:
    if hint in (int, float):
        return type(data) in (int, hint) and abs(data) <= LARGEST and isfinite(data)
    return hint in (str, bool, NoneType) and type(data) is hint
