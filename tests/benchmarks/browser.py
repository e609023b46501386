"""The benchmark in Chromium: the same cases, and the start-up of the site."""

import gzip
import logging
import shutil
import tempfile
from pathlib import Path
from statistics import median
from zipfile import ZipFile

import icepool
from playwright.sync_api import sync_playwright

from riposta.publish.build import HOME, Draft
from riposta.publish.runtime.downloads import pyodide
from riposta.publish.site import build_site
from tests.browser.chromium import launch
from tests.browser.reader import Reader, served

HERE = Path(__file__).parent
STARTS = 7
TENTH = 0.1

IN_WORKER = """([job, site]) => new Promise((resolve, reject) => {
    const start = performance.now();
    const worker = new Worker(`${site}bench/worker.js`, { type: "module" });
    worker.onmessage = ({ data }) =>
        data.error ? reject(data.error) : resolve([performance.now() - start, data.result]);
    worker.postMessage({ job, site });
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


def run_all():
    """Chromium's version, and its figures in seconds and bytes."""
    with tempfile.TemporaryDirectory(prefix="riposta-bench-") as temporary, sync_playwright() as playwright:
        folder = _site(Path(temporary) / "site")
        with served(folder) as url:
            starts = [_start_up(playwright, folder, url) for _ in range(STARTS)]
            chromium = launch(playwright)
            _, figures = _in_worker(chromium, url, "cases")
            version = chromium.version
            chromium.close()
    usual = {name: median(start[name] for start in starts) for name in starts[0]}
    return version, figures | {
        "first / stock": (usual["first"], usual["stock"]),
        "bytes / stock bytes": (usual["bytes"], _gzipped(pyodide().iterdir())),
        "later / tenth": (usual["later"], TENTH),
    }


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


def _start_up(playwright, folder, url):
    """Each of the two starts has a browser of its own, so that neither finds anything compiled or cached."""
    chromium, paths = launch(playwright), set()
    reader = Reader(chromium, url)
    reader.context.on("request", lambda request: paths.add(request.url.removeprefix(url) or "index.html"))
    reader.page.goto(url, wait_until="domcontentloaded")
    _, first = reader.page.evaluate(CLICK)
    fetched = _gzipped(folder / path for path in set(paths))
    clicked, later = reader.page.evaluate(CLICK)
    chromium.close()
    chromium = launch(playwright)
    stock, _ = _in_worker(chromium, url, "stock")
    chromium.close()
    return {"first": first / 1000, "later": (later - clicked) / 1000, "stock": stock / 1000, "bytes": fetched}


def _in_worker(chromium, url, job):
    page = Reader(chromium, url).page
    page.goto(f"{url}bench/")
    return page.evaluate(IN_WORKER, [job, url])


def _gzipped(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
