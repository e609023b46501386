"""Indexes the pages with Pagefind, one index for each language."""

import sys
import tempfile
from pathlib import Path

from riposta.core.errors import bad_input
from riposta.publish.build import Build
from riposta.publish.runtime.tools import ToolFailed, run_tool

ORDER = 80
SLOW = True

# Pagefind ignores combining marks, but ł has none. It is indexed as l with a combining stroke, which
# assets/js/search/index.js turns back.
_STROKED = str.maketrans({"ł": "l\u0337", "Ł": "L\u0337"})


def run(build: Build) -> None:
    index = build.out / "pagefind"
    with tempfile.TemporaryDirectory(prefix="riposta-") as work:
        for page in build.out.rglob("index.html"):
            copy = Path(work, page.relative_to(build.out))
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(page.read_text("utf-8").translate(_STROKED), "utf-8")
        try:
            run_tool(sys.executable, "-m", "pagefind", "--site", work, "--output-path", index)
        except ToolFailed as error:
            raise bad_input("site.build.no_index", output=str(error)) from None
    # The search box is our own.
    for unused in (*index.glob("pagefind-*ui*"), *index.glob("pagefind-highlight*")):
        unused.unlink()
