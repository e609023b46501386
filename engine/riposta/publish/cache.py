"""Results that are slow to make, kept between builds. Several builds may use the cache at once."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from riposta.resources import resource

ENGINE = Path(__file__).parent.parent
_HOST_ONLY = ("publish", "cli", "_bundled")
_UNUSED_SECONDS = 30 * 24 * 3600


def cache_root() -> Path:
    if chosen := os.environ.get("RIPOSTA_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "riposta"


def digest(*parts: str | bytes) -> str:
    hashes = (hashlib.sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:16]


def cached_folder(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` wrote for this key. It appears whole or not at all."""
    folder = cache_root() / kind / key
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        _drop_unused(folder.parent)
        draft = Path(tempfile.mkdtemp(dir=folder.parent, prefix="draft-"))
        try:
            fill(draft)
            _claim(draft, folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    os.utime(folder)
    return folder


def cached_text(kind: str, key: str, compute: Callable[[], str]) -> str:
    """What `compute` returned for this key under the engine as it is now."""
    folder = cached_folder(
        kind, digest(key, engine_digest()), lambda draft: (draft / "text").write_text(compute(), "utf-8")
    )
    return (folder / "text").read_text("utf-8")


def engine_files() -> dict[str, bytes]:
    """What the browser needs of the engine, by its path in the wheel."""
    files = {
        f"riposta/{path.as_posix()}": content
        for entry in sorted(ENGINE.iterdir())
        if entry.name not in _HOST_ONLY
        for path, content in _contents(entry)
    }
    schemas = _contents(resource("schemas"))
    return files | {f"riposta/_bundled/{path.as_posix()}": content for path, content in schemas}


@cache
def engine_digest() -> str:
    return digest(*(part for item in engine_files().items() for part in item))


def _contents(entry: Path) -> Iterator[tuple[Path, bytes]]:
    for file in (entry, *sorted(entry.rglob("*"))):
        if file.suffix in (".py", ".json"):
            yield file.relative_to(entry.parent), file.read_bytes()


def _claim(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except OSError:
        # Another build may have finished the same work first.
        if not folder.is_dir():
            raise


@cache
def _drop_unused(kind: Path) -> None:
    for entry in kind.iterdir():
        try:
            if time.time() - entry.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(entry, ignore_errors=True)
        except FileNotFoundError:
            continue
