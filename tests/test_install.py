"""Riposta as someone installs it, far from this checkout."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.browser.campaign import play_in_a_campaign

CHECKOUT = Path(__file__).parent.parent


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """A folder with a built wheel, a git repository of the same sources, and an empty environment."""
    folder = tmp_path_factory.mktemp("elsewhere")
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT, cwd=folder)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as sources:
        sources.extractall(folder / "unpacked", filter="data")
    repository = Path(shutil.move(next((folder / "unpacked").iterdir()), folder / "repository"))
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (("init",), ("add", "."), (*identity, "commit", "--no-verify", "-m", "Sources")):
        run("git", *command, cwd=repository)
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    return folder


def install(wanted, folder):
    """Returns the package's files."""
    pip = (sys.executable, "-m", "pip", "--python", "venv/bin/python")
    run(*pip, "uninstall", "--yes", "riposta", cwd=folder)
    run(*pip, "install", "--no-compile", wanted, cwd=folder)
    (home,) = folder.glob("venv/lib/*/site-packages/riposta")
    return {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}


def test_git_and_the_wheel_install_one_riposta_which_fights_and_serves(elsewhere, browser):
    from_git = install(f"git+{(elsewhere / 'repository').as_uri()}", elsewhere)
    from_wheel = install(next(elsewhere.glob("*.whl")), elsewhere)
    assert from_wheel
    assert [file for file in from_git | from_wheel if from_git.get(file) != from_wheel.get(file)] == []

    riposta = elsewhere / "venv/bin/riposta"
    home = run("venv/bin/python", "-c", "import riposta; print(riposta.__file__)", cwd=elsewhere)
    assert Path(home.strip()).is_relative_to(elsewhere)
    assert not list(Path(home.strip()).parent.rglob("node_modules"))

    fight = ("fight", "guard", "orc", "--seed", "7", "--lang", "pl")
    told = run(riposta, *fight, cwd=elsewhere)
    assert "Obrona" in told
    assert told == run(sys.executable, "-m", "riposta", *fight, cwd=elsewhere)

    play_in_a_campaign(browser, [elsewhere / "venv/bin/mkdocs"], elsewhere / "campaign")

    serve = [riposta, "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=elsewhere, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for line in server.stdout for word in line.split() if word.startswith("http://"))

            def fetched(path):
                with urlopen(url + path) as response:
                    return response.read()

            assert b"<riposta-example" in fetched("pl/")
            assert json.loads(fetched("schemas/creature.schema.json"))["$schema"].endswith("2020-12/schema")
            assert fetched("runtime/" + json.loads(fetched("runtime/runtime.json"))["engine"])[:2] == b"PK"
        finally:
            server.terminate()
