"""Rounds, initiative and surprise (CW-2, CW-3, CR-5)."""

from math import inf

from riposta.core.rules import Auto, Ranking, Who, total
from .fear import fear_tests
from .fighter import Play, View
from .mounts.riding import controlled_mount, steerer
from .stats import stat_parts


def initiative_parts(view: View, who: Who) -> tuple[int, int, int]:
    """Own Dexterity, a controlled mount's, and bonuses. Full Attack leaves them alone (CR-8)."""
    mount = controlled_mount(view, who)
    borrowed = 0 if mount is None else _dexterity(view, mount)
    return _dexterity(view, who), borrowed, view.fighter(who).initiative_bonus


def _dexterity(view: View, who: Who) -> int:
    return total(stat_parts(view.creature(who), view.fighter(who), "dexterity"))


class NextRound(Ranking, tag="NextRound"):
    def rank(self, play: Play, who: Who) -> tuple[float, ...]:
        """A ridden mount has no turn of its own. Ranked first, it cannot come by one later in the round."""
        score, fighter = sum(initiative_parts(play, who)), play.fighter(who)
        if fighter.initiative_bonus or fighter.held or fighter.turned:
            play.update(who, initiative_bonus=0, held=False, turned=False)
        return (-score if fighter.rider is None else -inf, not play.creature(who).player)

    def run(self, play: Play) -> None:
        if play.keeps_events:
            play.set_order(self.by_initiative(play, first=False))
        else:
            super().run(play)

    def by_initiative(self, play: Play, first: bool) -> list[Who]:
        parts = {who: initiative_parts(play, who) for who in play.present()}
        ranked = sorted(parts, key=lambda who: self.rank(play, who))
        order = [who for who in ranked if play.fighter(who).rider is None]
        for who in order:
            own, mount, bonus = parts[who]
            if bonus or (mount and first):
                key = f"cw.round.score{'-mount' if mount else ''}{'-bonus' if bonus else ''}"
                play.tell(key, "CW-2", who=who, own=own, mount=mount, bonus=bonus, score=own + mount + bonus)
        play.tell("cw.round.order", "CW-2", scores=[[who, sum(parts[who])] for who in order])
        return order


class FirstRound(Auto, tag="FirstRound"):
    def run(self, play: Play) -> None:
        order = NextRound().by_initiative(play, first=True)
        if (instigator := play.setup.instigator) is not None:
            first = steerer(play, instigator)
            order.sort(key=lambda who: (who != first, play.hostile(who, instigator)))
            play.tell("cw.round.surprise", "CW-3", who=instigator, order=order)
        play.set_order(order)
        play.then(*[test for who in play.everyone for test in fear_tests(play, who)])
