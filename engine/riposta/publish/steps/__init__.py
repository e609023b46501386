"""What follows MkDocs. Each module has `run(build)`, which adds to `build.out`.

Steps run by their `ORDER` (50 if they have none), then by name. A draft leaves out those with `SLOW = True`.
"""

from riposta.publish.build import Build
from riposta.publish.discovery import modules_of


def run_steps(build: Build) -> None:
    for name, step in sorted(modules_of(__name__).items(), key=lambda item: getattr(item[1], "ORDER", 50)):
        if not (build.draft and getattr(step, "SLOW", False)) or name in build.draft.steps:
            step.run(build)
