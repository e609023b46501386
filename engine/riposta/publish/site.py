"""Builds the rulebook."""

import logging
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from riposta.core.errors import Problem, RipostaError, bad_input
from riposta.locales import message
from riposta.publish.build import Build, Draft
from riposta.publish.mkdocs_run import run_mkdocs
from riposta.publish.staging import stage
from riposta.publish.steps import run_steps
from riposta.resources import resource

_MARK = ".riposta-site"


def build_site(out: Path, draft: Draft | None = None) -> list[str]:
    """Write the site to `out`, replacing an earlier build. A failed build leaves `out` as it was.

    Any warning fails the build, but for a draft, whose warnings are returned.
    """
    if out.exists() and not (out / _MARK).exists() and (out.is_file() or any(out.iterdir())):
        raise bad_input("site.build.not_ours", folder=str(out))
    with tempfile.TemporaryDirectory(prefix="riposta-") as work, _warnings() as warnings:
        build = Build(resource("site"), Path(work, "out"), draft)
        docs = Path(work, "docs")
        run_mkdocs(build, docs, stage(build, docs))
        run_steps(build)
        if warnings and not draft:
            raise RipostaError(*(Problem(message("site.build.warning", text=text)) for text in warnings))
        _replace_contents(out, build.out)
    return warnings


def _replace_contents(out: Path, built: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    (out / _MARK).touch()
    # Hidden entries, such as the .git of a published copy, are not ours.
    for old in out.glob("[!.]*"):
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    for new in built.iterdir():
        shutil.move(new, out / new.name)


@contextmanager
def _warnings() -> Iterator[list[str]]:
    found: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            found.append(record.getMessage())

    logger, collector = logging.getLogger("mkdocs"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield found
    finally:
        logger.removeHandler(collector)
