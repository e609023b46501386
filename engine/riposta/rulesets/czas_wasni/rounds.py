"""Rounds, initiative and surprise (CW-2, CW-3, CR-5)."""

from dataclasses import dataclass

from riposta.core.events import Who
from riposta.core.modifiers import total
from riposta.core.steps import Auto
from riposta.rulesets.czas_wasni.fear import fear_tests
from riposta.rulesets.czas_wasni.fighter import Scene, Stage
from riposta.rulesets.czas_wasni.riding import controlled_mount
from riposta.rulesets.czas_wasni.stats import stat_parts


def initiative_parts(view: Scene, who: Who) -> tuple[int, int, int]:
    """Own Dexterity, a controlled mount's, and bonuses. Full Attack leaves them alone (CR-8)."""
    mount = controlled_mount(view, who)
    return (
        _dexterity(view, who),
        0 if mount is None else _dexterity(view, mount),
        view.fighter(who).initiative_bonus,
    )


def _dexterity(view: Scene, who: Who) -> int:
    return total(stat_parts(view.creature(who), view.fighter(who), "dexterity"))


@dataclass(frozen=True)
class StartRound(Auto):
    first: bool

    def run(self, play: Stage) -> None:
        acting = [w for w in play.everyone if not play.fighter(w).out and play.fighter(w).rider is None]
        scores = {who: sum(initiative_parts(play, who)) for who in acting}
        order = sorted(acting, key=lambda who: (-scores[who], not play.creature(who).player))
        if play.telling:
            self._tell(play, order, scores)
        if self.first and (instigator := play.setup.instigator) is not None:
            order.sort(key=lambda who: (who != instigator, play.hostile(who, instigator)))
            play.tell("cw.round.surprise", "CW-3", who=instigator, order=order)
        play.set_order(order)
        for who in play.everyone:
            fighter = play.fighter(who)
            if fighter.initiative_bonus or fighter.held or fighter.turned:
                play.update(who, initiative_bonus=0, held=False, turned=False)
        play.then(*fear_tests(play))

    def _tell(self, play: Stage, order: list[Who], scores: dict[Who, int]) -> None:
        for who in order:
            own, mount, bonus = initiative_parts(play, who)
            if bonus or (mount and self.first):
                key = "cw.round." + "-".join(["score", *["mount"] * bool(mount), *["bonus"] * bool(bonus)])
                play.tell(key, "CW-2", who=who, own=own, mount=mount, bonus=bonus, score=scores[who])
        play.tell("cw.round.order", "CW-2", order=order, scores=[scores[who] for who in order])
