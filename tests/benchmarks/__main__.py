"""`make bench`: the engine beside its baselines, as ratios. The method is in site/odds/speed.md."""

import os
import platform
import re
import sys
from argparse import ArgumentParser
from pathlib import Path

from rich.console import Console
from rich.table import Table

from riposta.core.chance import Seeded
from riposta.core.log import Log
from tests.benchmarks import baselines, cases, table

PAGES = Path(__file__).parents[2] / "site/odds"
ATTACKS_SAMPLED = 3000
MEASURED = {
    "en": "Measured on {cores} cores of {processor}, with {versions}. In brackets: ours / the other.",
    "pl": "Pomiar: {processor}, liczba rdzeni: {cores}; {versions}. W nawiasach: nasz wynik / tamten.",
}
LOAD = {"en": " The machine's load average was {:.0f}.", "pl": " Średnie obciążenie maszyny: {:.0f}."}


def attacks_made():
    """In the whole of each simulated case, judging by a sample of fights told in full."""
    made = {"loop": baselines.duel_loop(cases.DUELS)[1]}
    for name, fights in cases.GROUP_FIGHTS.items():
        fight, counts = cases.group(name), []
        while sum(counts) < ATTACKS_SAMPLED:
            log = Log(fight)
            log.play(Seeded(len(counts)))
            counts.append(sum(event.key == "cw.attack.melee" for event in log.events))
        made[name] = fights * sum(counts) / len(counts)
    return made


def processor():
    info = Path("/proc/cpuinfo")
    named = info.exists() and re.search(r"model name\s*: (.+)", info.read_text())
    return named[1] if named else platform.processor() or platform.machine()


def write_pages(runs, versions):
    for lang, name in (("en", "speed.md"), ("pl", "speed.pl.md")):
        where = MEASURED[lang].format(
            cores=os.cpu_count(), processor=processor(), versions=", ".join(versions)
        )
        where += LOAD[lang].format(os.getloadavg()[1]) if hasattr(os, "getloadavg") else ""
        before, rest = (PAGES / name).read_text("utf-8").split("<!-- figures -->")
        after = rest[rest.index("<!-- /figures -->") :]
        text = f"{before}<!-- figures -->\n\n{table.markdown(runs, lang)}\n\n{where}\n\n{after}"
        (PAGES / name).write_text(text, "utf-8")


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=("cpython", "chromium"))
    parser.add_argument("--write", action="store_true", help="put the figures on the page on speed")
    args = parser.parse_args()
    runs, versions = {}, []
    if args.only != "chromium":
        print("CPython…", file=sys.stderr)
        runs["CPython"] = cases.run_all()
        versions.append(f"CPython {platform.python_version()}")
    if args.only != "cpython":
        from tests.benchmarks import browser

        print("Chromium…", file=sys.stderr)
        version, runs["Chromium"] = browser.run_all()
        versions.append(f"Chromium {version.partition('.')[0]}")
    attacks = attacks_made()
    per_attack = [row for row in table.ROWS if row.ours in attacks]
    for figures in runs.values():
        for row in per_attack:
            ours, beside = figures[row.name]
            figures[row.name] = ours / attacks[row.ours], beside / attacks[row.beside]
    heading, *lines = table.cells(runs)
    shown = Table(*heading)
    for line in lines:
        shown.add_row(*line)
    Console(width=None if sys.stdout.isatty() else 200, markup=False).print(shown)
    if args.write:
        write_pages(runs, versions)
    return int(any(table.missed(row, figures) for row in table.ROWS for figures in runs.values()))


if __name__ == "__main__":
    sys.exit(main())
