"""The games. Each is a folder here that holds a `RULESET`; its id is the folder's name with hyphens."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from riposta.core.errors import bad_input
from riposta.core.ruleset import Ruleset


@cache
def ruleset_ids() -> tuple[str, ...]:
    packages = Path(__file__).parent.glob("*/__init__.py*")
    return tuple(sorted({package.parent.name.replace("_", "-") for package in packages}))


def get_ruleset(ruleset_id: object) -> Ruleset[Any, Any]:
    if ruleset_id not in ruleset_ids():
        raise bad_input("core.error.one_of", "ruleset", value=str(ruleset_id)[:40], known=ruleset_ids())
    ruleset: Ruleset[Any, Any] = import_module(f"{__name__}.{str(ruleset_id).replace('-', '_')}").RULESET
    return ruleset
