"""The benchmark in Chromium: the same cases, and the start-up of the site."""

import gzip
import logging
import shutil
import tempfile
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from statistics import median
from zipfile import ZipFile

import icepool
from playwright.sync_api import sync_playwright

from riposta.publish.build import HOME, Draft
from riposta.publish.runtime.downloads import pyodide
from riposta.publish.site import build_site
from tests.benchmarks.table import START_UP
from tests.browser.chromium import launch
from tests.browser.reader import Reader, served

HERE = Path(__file__).parent
STARTS = 15
# A new browser keeps two cores busy for about a second. A reader's is already running.
SETTLING_MS = 1500
TENTH = 0.1
MOST_SECONDS = 600

IN_WORKER = """([row, site, seconds]) => new Promise((resolve, reject) => {
    const start = performance.now();
    const worker = new Worker(`${site}bench/worker.js`, { type: "module" });
    worker.onmessage = ({ data }) =>
        data.error ? reject(data.error) : resolve([performance.now() - start, data.result]);
    worker.postMessage({ row, site });
    setTimeout(() => reject(`no answer in ${seconds} s`), seconds * 1000);
})"""

# Clicks the example's button as soon as it has one, and gives the times of the click and of the result.
CLICK = """async () => {
    const example = document.querySelector("riposta-example");
    await customElements.whenDefined("riposta-example");
    const changed = () => new Promise((resolve) =>
        new MutationObserver(resolve).observe(example, { attributes: true, childList: true, subtree: true }));
    while (!example.querySelector("button.primary")) await changed();
    const clicked = performance.now();
    example.querySelector("button.primary").click();
    do await changed(); while (!["done", "error"].includes(example.dataset.state));
    if (example.dataset.state === "error") throw new Error(example.textContent);
    return [clicked, performance.now()];
}"""


@contextmanager
def opened():
    with tempfile.TemporaryDirectory(prefix="riposta-bench-") as temporary, sync_playwright() as playwright:
        folder = _site(Path(temporary) / "site")
        with served(folder) as url:
            yield Bench(playwright, folder, url)


class Bench:
    """Each measurement has a browser of its own, so that none finds anything compiled or cached."""

    def __init__(self, playwright, folder, url):
        self._playwright, self._folder, self._url = playwright, folder, url
        self.version = None

    def measure(self, ours, beside):
        """A row's two figures, in seconds or bytes."""
        if ours in START_UP:
            return self._start_up[ours], self._start_up[beside]
        return self._in_worker([ours, beside])[1]

    @cached_property
    def _start_up(self):
        starts = [self._home_page() | {"stock": self._in_worker(None)[0] / 1000} for _ in range(STARTS)]
        usual = {name: median(start[name] for start in starts) for name in starts[0]}
        return usual | {"stock bytes": _gzipped(pyodide().iterdir()), "tenth": TENTH}

    def _home_page(self):
        url, paths = self._url, set()
        with self._reader() as reader:
            reader.context.on("request", lambda sent: paths.add(sent.url.removeprefix(url) or "index.html"))
            reader.page.goto(url, wait_until="domcontentloaded")
            _, first = reader.page.evaluate(CLICK)
            fetched = _gzipped(self._folder / path for path in set(paths))
            clicked, later = reader.page.evaluate(CLICK)
        return {"first": first / 1000, "later": (later - clicked) / 1000, "bytes": fetched}

    def _in_worker(self, row):
        with self._reader() as reader:
            reader.page.goto(f"{self._url}bench/")
            return reader.page.evaluate(IN_WORKER, [row, self._url, MOST_SECONDS])

    @contextmanager
    def _reader(self):
        with closing(launch(self._playwright)) as chromium:
            self.version = chromium.version
            reader = Reader(chromium, self._url)
            reader.page.wait_for_timeout(SETTLING_MS)
            yield reader


def _site(folder):
    """The home page with all that it loads, and beside it the benchmark's own files."""
    # Links to the pages that are left out would each be a warning.
    logging.disable(logging.WARNING)
    build_site(folder, Draft(sections=(HOME,), languages=("en",)))
    bench = folder / "bench"
    shutil.copytree(pyodide(), bench / "stock")
    shutil.copy(HERE / "worker.js", bench)
    (bench / "index.html").write_text('<!doctype html><title>Bench</title><link rel="icon" href="data:,">')
    with ZipFile(bench / "code.zip", "w") as archive:
        for package, name in ((Path(icepool.__file__).parent, "icepool"), (HERE, "tests/benchmarks")):
            for file in package.rglob("*.py"):
                archive.write(file, f"{name}/{file.relative_to(package).as_posix()}")
    return folder


def _gzipped(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
