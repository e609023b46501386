"""Works out which files of the standard library some code needs, from its imports."""

import re
from collections.abc import Iterable, Iterator, Mapping

# The sources are Python 3.14, which an older host cannot parse, so imports are read line by line.
_IMPORT = re.compile(r"\s*(?:from ([\w.]+) )?import ([^#;]+)")
_NOT_AT_LOAD = re.compile(
    r"\s*(?:def |async def |except\b|if __name__ ==|if (?:\w+\.)?TYPE_CHECKING|if False)"
)
_BRACKETED_NAMES = re.compile(r"(?<=import )\(([^)]*)\)")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported(path: str, source: bytes, at_load_only: bool = False) -> set[str]:
    """The modules that a source may mean to import; if `at_load_only`, not from inside its functions."""
    names: set[str] = set()
    for line in _lines(source, at_load_only):
        if found := _IMPORT.match(line):
            listed = re.findall(r"(?:^|,)\s*([\w.]+)", found[2])
            parent = _absolute(found[1], path) if found[1] else ""
            names.update([parent, *(f"{parent}.{name}" for name in listed)] if parent else listed)
    return names


def needed(roots: Iterable[str], stdlib: Mapping[str, bytes]) -> set[str]:
    """The paths of the library's files that importing `roots` would load."""
    paths = {module_name(path): path for path in stdlib if path.endswith(".py")}
    seen: set[str] = set()
    waiting = set(roots)
    while waiting:
        name = waiting.pop()
        if name not in seen:
            seen.add(name)
            waiting.add(name.rpartition(".")[0])
            if name in paths:
                waiting |= imported(paths[name], stdlib[paths[name]], at_load_only=True)
    return {paths[name] for name in seen & paths.keys()}


def _lines(source: bytes, at_load_only: bool) -> Iterator[str]:
    code = re.sub(r'(?s)""".*?"""', "", source.decode(errors="replace")).replace("\\\n", " ")
    code = _BRACKETED_NAMES.sub(lambda found: re.sub(r"(#.*)?\n", " ", found[1]), code)
    skipped_from = None
    for line in code.splitlines():
        text = line.lstrip()
        indent = len(line) - len(text)
        if text and text[0] not in "#)" and (skipped_from is None or indent <= skipped_from):
            skipped_from = indent if at_load_only and _NOT_AT_LOAD.match(line) else None
            yield line


def _absolute(name: str, importer: str) -> str:
    rest = name.lstrip(".")
    dots = len(name) - len(rest)
    return ".".join(filter(None, [*importer.split("/")[:-dots], rest])) if dots else name
