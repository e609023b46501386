"""Warhammer Fantasy Roleplay, 1st edition: the base game in `base`, and one layer per switch in `house`."""

from riposta.rulesets.wfrp1e.game import Wfrp1e

RULESET = Wfrp1e()
