"""WH-1: one Attack is one action of any kind."""

from riposta.rulesets.wfrp1e.base.rules import BaseRules


class Actions(BaseRules):
    action_cost = 1
    action_rule = "WH-1"
