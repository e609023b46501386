"""Where creatures can be exported to."""

from typing import NamedTuple


class Target(NamedTuple):
    """`module` is in `tabletops`. With no `ruleset`, the target takes every game."""

    module: str
    suffix: str
    ruleset: str | None = None
    kinds: tuple[str, ...] = ("creature", "encounter")

    def takes(self, ruleset: str | None, kind: str | None) -> bool:
        return kind in (None, *self.kinds) and (not (ruleset and self.ruleset) or ruleset == self.ruleset)


TARGETS = {
    "json": Target("native", ".json", kinds=("creature", "weapon", "armour", "encounter")),
    "foundry": Target("foundry", ".foundry.json"),
    "foundry-worldbuilding": Target("worldbuilding", ".worldbuilding.json"),
    "foundry-wfrp1e": Target("wfrp1ed", ".wfrp1ed.json", "wfrp1e"),
    "improved-initiative": Target("improved_initiative", ".improved-initiative.json"),
    "roll20": Target("roll20", ".roll20.json"),
    "markdown": Target("markdown", ".md"),
}
