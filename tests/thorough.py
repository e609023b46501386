"""Sweeps are sampled to keep the suite short. `RIPOSTA_THOROUGH=1` runs them in full."""

import os

THOROUGH = bool(os.environ.get("RIPOSTA_THOROUGH"))


def sized(usual, thorough):
    return thorough if THOROUGH else usual


def share(items, turn, turns=2):
    """Those whose turn it is. Between them, the turns leave none out."""
    return items if THOROUGH else items[turn % turns :: turns]
