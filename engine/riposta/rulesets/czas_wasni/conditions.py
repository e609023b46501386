"""Conditions that a spell or an improvised action brings about."""

from riposta.core.events import Who
from riposta.rulesets.czas_wasni.fear import frighten
from riposta.rulesets.czas_wasni.fighter import Stage
from riposta.rulesets.czas_wasni.health import drop_weapon, knock_down, take_out

CONDITIONS = ("prone", "disarmed", "frightened", "unconscious", "disabled", "surrendered")


def inflict(play: Stage, who: Who, condition: str, rule: str) -> None:
    if play.fighter(who).out:
        return
    play.tell(f"cw.inflicted.{condition}", rule, who=who)
    match condition:
        case "prone":
            knock_down(play, who)
        case "disarmed":
            drop_weapon(play, who)
        case "frightened":
            frighten(play, who)
        case _:
            take_out(play, who, condition)
