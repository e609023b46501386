"""Finds and starts Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Chromium looks up its makers' hosts at every start all the same. The tests need only this machine.
LOCAL_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# Most tabs start Python and ask it little, so optimising its WebAssembly costs more than it saves.
UNOPTIMISED = "--js-flags=--liftoff-only --no-wasm-inlining --wasm-lazy-validation"
SHELL = "chromium-headless-shell"


def system_chromium():
    names = (os.environ.get("RIPOSTA_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, page_cache=False, light=False):
    """The system's Chromium, or else Playwright's own. Playwright turns the back/forward cache off.

    A `light` one draws no window for each profile and starts Python sooner, so nothing is timed in it.
    """
    shell = light and not page_cache and not os.environ.get("RIPOSTA_CHROMIUM") and shutil.which(SHELL)
    return playwright.chromium.launch(
        executable_path=shell or system_chromium(),
        args=[*QUIET, LOCAL_ONLY, "--disable-gpu", *[UNOPTIMISED] * light],
        ignore_default_args=["--disable-back-forward-cache"] if page_cache else [],
        # Playwright's headless shell has no such cache.
        channel="chromium" if page_cache and not system_chromium() else None,
    )


def _has_own():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install():
    if system_chromium() and shutil.which(SHELL):
        return
    if not system_chromium() and _has_own():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        # One by one, as the tests can do without the shell.
        for package in (SHELL,) if system_chromium() else ("chromium", SHELL):
            subprocess.run(["apt-get", "install", "-y", "-qq", package], check=False)
    if not system_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
