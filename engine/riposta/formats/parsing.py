"""JSON and YAML as people write them, within the limits, and with every repeated key noticed."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from riposta.core.errors import Problem, RipostaError, bad_input
from riposta.formats import limits
from riposta.formats.causes import field_path, shown
from riposta.formats.decoding import decoded
from riposta.locales import message

if TYPE_CHECKING:
    from yaml import Node

# Each pattern also matches when it is left open, so that no text makes the search start over and over.
_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_COMMENT = r"(?://|#)[^\n]*+|/\*.*?(?:\*/|\Z)"
_COMMENTS = re.compile(f"({_STRING})|{_COMMENT}", re.S)
_LOOSE = re.compile(f"({_STRING})|,(?=\\s*+[\\]}}])|[\u00a0\u200b\u202f\ufeff]", re.S)
_NOT_BRACKETS = re.compile(f'{_STRING}|[^"\\[\\]{{}}]++', re.S)
_OPENS_AS_JSON = re.compile(f"(?:\\s|{_COMMENT})*+[{{\\[]", re.S)
_BETWEEN_VALUES = re.compile(r"[\s,;]*")
_YAML_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


class Parsed(NamedTuple):
    """`value` is a list if the file has several. In YAML any value may be meant as text, so it is `loose`."""

    value: Any
    repeats: list[Problem]
    loose: bool = False


class _Repeating(dict[str, Any]):
    repeated: list[str]


def parse(data: bytes | str, file: str = "") -> Any:
    """The value in a JSON or YAML file, whatever it is."""
    try:
        parsed = parsed_text(decoded(data)[0], file)
        if parsed.repeats:
            raise RipostaError(*parsed.repeats)
    except RipostaError as error:
        raise error_in(file, error.problems) from None
    return parsed.value


def error_in(file: str, problems: Iterable[Problem]) -> RipostaError:
    return RipostaError(*(problem._replace(file=file) for problem in problems))


def is_json(text: str) -> bool:
    return bool(_OPENS_AS_JSON.match(text))


def parsed_text(text: str, file: str = "") -> Parsed:
    loose = file.lower().endswith((".yml", ".yaml")) or not is_json(text)
    values = _yaml(text) if loose else _json(text)
    value = values[0] if len(values) == 1 else values
    return Parsed(value, list(islice(_repeats(value, (), [0]), limits.MAX_PROBLEMS)), loose)


def _object(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    listed = list(pairs)
    if len(plain := dict(listed)) == len(listed):
        return plain
    repeating = _Repeating(plain)
    repeating.repeated = [key for key, times in Counter(key for key, _ in listed).items() if times > 1]
    return repeating


def _repeats(value: Any, steps: tuple[str | int, ...], counted: list[int]) -> Iterator[Problem]:
    if not isinstance(value, dict | list):
        return
    _count(counted, len(value), len(steps) + 1)
    for key in getattr(value, "repeated", ()):
        yield Problem(message("formats.error.twice"), field_path([*steps, key]))
    for step, held in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(held, dict | list):
            yield from _repeats(held, (*steps, step), counted)


def _count(counted: list[int], more: int, depth: int) -> None:
    counted[0] += more
    if counted[0] > limits.MAX_VALUES:
        raise bad_input("formats.error.too_many_values", most=limits.MAX_VALUES)
    if depth > limits.MAX_DEPTH:
        raise bad_input("formats.error.too_deep", most=limits.MAX_DEPTH)


def _blanked(found: re.Match[str]) -> str:
    """A string as it is; anything else as spaces, so that lines and columns stay where they were."""
    return found[1] or "\n".join(" " * len(line) for line in found[0].split("\n"))


def _json(text: str) -> list[Any]:
    bare = _COMMENTS.sub(_blanked, text)
    # Depth is measured first, because a parser that runs out of stack takes the browser's Python with it.
    brackets = _NOT_BRACKETS.sub("", bare)
    steps = (1 if bracket in "[{" else -1 for bracket in brackets[: 2 * limits.MAX_VALUES + 2])
    _count([0], len(brackets) // 2, max(accumulate(steps), default=0))
    try:
        return list(_json_values(_LOOSE.sub(_blanked, bare)))
    except json.JSONDecodeError as error:
        return [_json5(text, error)]
    except ValueError:
        raise bad_input("formats.error.long_number") from None


def _json_values(text: str) -> Iterator[Any]:
    decoder, at = json.JSONDecoder(object_pairs_hook=_object, strict=False), 0
    while (gap := _BETWEEN_VALUES.match(text, at)) and gap.end() < len(text):
        if text[gap.end()] not in "[{":
            raise json.JSONDecodeError("", text, gap.end())
        value, at = decoder.raw_decode(text, gap.end())
        yield value


def _json5(text: str, strict_error: json.JSONDecodeError) -> Any:
    """Single quotes and bare keys are JSON5. If that fails too, the plain parser tells the place better."""
    rest = strict_error.doc[strict_error.pos :]
    if len(text) <= limits.MAX_JSON5_CHARACTERS and re.match(r"['\w$+.]", rest):
        import json5

        try:
            return json5.loads(text, object_pairs_hook=_object)
        except (ValueError, RecursionError):
            pass
    if not rest.strip() or strict_error.msg.startswith("Unterminated"):
        cause = "cut_short"
    elif rest[0] in "„“”‘’":
        cause = "curly"
    else:
        cause = "comma" if "','" in strict_error.msg else "syntax"
    near = shown(rest.partition("\n")[0].strip())
    raise bad_input(f"formats.error.{cause}", line=strict_error.lineno, column=strict_error.colno, near=near)


def _yaml(text: str) -> list[Any]:
    if len(text) > limits.MAX_YAML_CHARACTERS:
        raise bad_input("formats.error.yaml_too_big", most=limits.MAX_YAML_CHARACTERS // 10**6)
    if not text.strip():
        return []
    import yaml

    # Editors indent with tabs, and web pages with no-break spaces; YAML allows neither.
    text = re.sub("(?m)^[ \t\u00a0]+|(?<=[:-])[\t\u00a0]", lambda gap: " " * len(gap[0].expandtabs(2)), text)
    counted = [0]
    try:
        values = [_yaml_value(node, 1, counted) for node in yaml.compose_all(text, yaml.BaseLoader)]
    except RecursionError:
        raise bad_input("formats.error.too_deep", most=limits.MAX_DEPTH) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        near = shown(text.split("\n")[min(line, text.count("\n"))].strip())
        raise bad_input("formats.error.yaml", line=line + 1, near=near) from None
    except (yaml.YAMLError, ValueError):
        raise bad_input("formats.error.not_text") from None
    return [value for value in values if value is not None]


def _yaml_value(node: "Node", depth: int, counted: list[int]) -> Any:
    """Only JSON's own words and numbers are read as such, so `no`, `010` and `1:30` stay as written."""
    if isinstance(node.value, str):
        if getattr(node, "style", None):
            return node.value
        whole = re.fullmatch("0|-?[1-9][0-9]{0,17}", node.value)
        return int(node.value) if whole else _YAML_WORDS.get(node.value, node.value)
    _count(counted, len(node.value), depth)
    if node.tag.endswith("seq") or not all(isinstance(pair, tuple) for pair in node.value):
        return [_yaml_value(held, depth + 1, counted) for held in node.value]
    pairs = [(_yaml_key(key), _yaml_value(held, depth + 1, counted)) for key, held in node.value]
    own = _object(pairs)
    merged = own.pop("<<", [])
    for inherited in merged if isinstance(merged, list) else [merged]:
        for key, held in inherited.items() if isinstance(inherited, dict) else [("<<", inherited)]:
            own.setdefault(key, held)
    return own


def _yaml_key(node: "Node") -> str:
    if not isinstance(node.value, str):
        raise bad_input("formats.error.yaml", line=node.start_mark.line + 1, near="?")
    return node.value
