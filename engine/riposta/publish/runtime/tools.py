"""Runs the outside programs that the runtime's build leans on."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path


class ToolFailed(Exception):
    """Its text is the program's name and last words."""


def run_tool(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            capture_output=True,
            text=True,
            timeout=900,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ToolFailed(f"{name}: {error}") from error
    if done.returncode:
        raise ToolFailed(f"{name}: {(done.stderr or done.stdout).strip()[-300:]}")
    return done.stdout.strip()
