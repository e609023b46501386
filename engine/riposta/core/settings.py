"""Rulings and switches, checked and filled in."""

from collections.abc import Mapping
from typing import Any

from riposta.core.errors import Problem, RipostaError
from riposta.core.ruleset import Ruleset
from riposta.locales import message


def read_settings(ruleset: Ruleset[Any, Any], chosen: Mapping[str, Any] | None = None) -> dict[str, str]:
    """The value in force for every setting of the rule set."""
    known = {setting.name: setting for setting in ruleset.settings}
    values = {name: setting.values[0] for name, setting in known.items()}
    problems = []
    for typed, given in (chosen or {}).items():
        name = typed.strip().lower().replace("-", "_")
        value = ("on" if given else "off") if isinstance(given, bool) else str(given).strip().lower()
        value = value.removeprefix("+").replace("−", "-")
        if name not in known:
            problems.append(Problem(message("core.error.setting", known=list(known)), f"settings.{typed}"))
        elif value not in known[name].values:
            cause = message("core.error.one_of", value=value, known=known[name].values)
            problems.append(Problem(cause, f"settings.{typed}"))
        else:
            values[name] = value
    if problems:
        raise RipostaError(*problems)
    for setting in ruleset.settings:
        if any(values[needed] == "off" for needed in setting.needs):
            values[setting.name] = "off"
    return values
