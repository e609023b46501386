"""Base-game figures that could not be checked against the printed book. Each is a setting."""

from collections.abc import Iterable

from riposta.core.ruleset import Setting

UNVERIFIED = "unverified"
_BONUS, _PENALTY = range(0, 35, 5), range(0, -45, -5)


def _figure(name: str, default: int, allowed: Iterable[int], rule: str) -> Setting:
    others = [str(value) for value in allowed if value != default]
    return Setting(name, (str(default), *others), (rule,), group=UNVERIFIED)


FIGURES = (
    _figure("surprise_rounds", 1, range(1, 4), "WB-7"),
    _figure("winning_initiative", 10, _BONUS, "WB-10"),
    _figure("parting_blow", 10, _BONUS, "WB-16"),
    _figure("unarmed_damage", -2, range(0, -5, -1), "WB-17"),
    _figure("unarmed_leather", 0, range(3), "WB-17"),
    _figure("street_fighter_hit", 10, _BONUS, "WB-17"),
    _figure("street_fighter_damage", 1, range(4), "WB-17"),
    _figure("mighty_blow", 1, range(4), "WB-22"),
    _figure("sword_breaker", 10, range(0, 25, 5), "WB-31"),
    _figure("soft_cover", -10, _PENALTY, "WB-47"),
    _figure("hard_cover", -20, _PENALTY, "WB-47"),
    _figure("small_target", -10, _PENALTY, "WB-47"),
    _figure("moving_mount", -10, _PENALTY, "WB-47"),
    _figure("improvised_missile", -10, _PENALTY, "WB-47"),
)
