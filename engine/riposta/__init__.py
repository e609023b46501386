"""Riposta: a rulebook that runs. The names in `__all__` are its public API; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from riposta.version import __version__

if TYPE_CHECKING:
    from riposta.api import (
        Dice,
        Fight,
        IllegalAction,
        Odds,
        Problem,
        RipostaError,
        advice,
        export,
        library_ids,
        load,
        odds,
        read,
        simulate,
        sweep,
        validate,
    )

__all__ = [
    "Dice",
    "Fight",
    "IllegalAction",
    "Odds",
    "Problem",
    "RipostaError",
    "__version__",
    "advice",
    "export",
    "library_ids",
    "load",
    "odds",
    "read",
    "simulate",
    "sweep",
    "validate",
]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the browser imports only what its first example needs.
    if name in __all__:
        return getattr(import_module("riposta.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
