"""A round: Attacks come back, injuries take their toll, and the order of action is set."""

from riposta.core.play import by_layout
from riposta.core.rules import Auto, Modifier, Modifiers, Step, Who, total
from ..fighter import Play, View, afflict, characteristic, figures, part, rules, tested
from ..hands import held
from ..positions import CHARGE, distance, exceeds, in_melee, opponents, rate, regroup
from ..weapons import without_momentum
from .injuries import upkeep


class RoundRules:
    order_rule = "WB-7"
    tests_initiative = False

    def before_order(self, view: View) -> list[Step]:
        return []

    def precedence(self, view: View, who: Who) -> tuple[int, ...]:
        """Those for whom this is highest act first."""
        return (total(tested(view, who, "I")) + total(order_bonuses(view, who)),)

    def after_order(self, play: Play) -> None:
        pass


def order_bonuses(view: View, who: Who) -> Modifiers:
    """What adds to Initiative for a place in the order, but not for a test."""
    fighter, weapon = view.fighter(who), held(view, who)
    charging = not (weapon.range or in_melee(view, who)) and _has_a_charge(view, who, rate(view, who, CHARGE))
    if not (charging and view.creature(who).mounted):
        weapon = without_momentum(weapon)
    parts = []
    if not weapon.polearm or fighter.winning or not fighter.closed:
        if weapon.initiative:
            parts.append(Modifier("wfrp.part.weapon", weapon.initiative, "WB-28", weapon.name))
        if weapon.polearm and any(view.creature(foe).mounted for foe in opponents(view, who)):
            parts += part("wfrp.part.against_rider", figures(view).polearm_initiative, "WB-28")
    if (fighter.winning or charging) and (edge := figures(view).winning_initiative):
        parts.append(Modifier("wfrp.part.winning" if fighter.winning else "wfrp.part.charge", edge, "WB-10"))
    return tuple(parts)


@by_layout
def _has_a_charge(view: View, who: Who, most: int) -> bool:
    foes = view.foes_around(who, most) if view.field else view.foes(who)
    return any(not exceeds(distance(view, who, foe), most) and view.sees(who, foe) for foe in foes)


class StartRound(Auto, tag="StartRound"):
    first: bool

    def run(self, play: Play) -> None:
        present = play.present()
        if self.first:
            _surprise(play)
        else:
            for who in present:
                _refresh(play, who)
        for who in present:
            regroup(play, who)
        play.then(*[step for who in present for step in upkeep(play, who)], BeforeOrder())


def _surprise(play: Play) -> None:
    if play.setup.instigator is not None:
        for foe in play.foes(play.setup.instigator):
            afflict(play, foe, "surprised")
    for who in play.everyone:
        if (rounds := figures(play).surprise_rounds) > 1 and play.fighter(who).has("surprised"):
            afflict(play, who, "surprised", rounds)


def _refresh(play: Play, who: Who) -> None:
    fighter = play.fighter(who)
    play.update(
        who,
        spent=fighter.spent and max(fighter.spent - characteristic(play, who, "A"), 0),
        dodges=0,
        parries=0,
        edge=0,
        winning=fighter.edge > 0,
        delayed=False,
        closed=held(play, who).polearm and bool(fighter.engaged),
    )


class BeforeOrder(Auto, tag="Muster"):
    def run(self, play: Play) -> None:
        play.then(*rules(play).before_order(play), SetOrder())


def _tell_place(play: Play, who: Who) -> None:
    """The sum, wherever the order shows a number that neither the profile nor a test has."""
    game, own, bonuses = rules(play), tested(play, who, "I"), order_bonuses(play, who)
    if bonuses or (len(own) > 1 and not game.tests_initiative):
        parts = [list(each) for each in (*own, *bonuses)]
        play.tell("wfrp.told.place", game.order_rule, who=who, parts=parts, score=total((*own, *bonuses)))


class SetOrder(Auto, tag="SetOrder"):
    def run(self, play: Play) -> None:
        game = rules(play)
        present = play.present()
        ranks = {
            who: (not play.fighter(who).has("surprised"), *game.precedence(play, who)) for who in present
        }
        # The sort is stable, so equals keep the order of the list.
        order = sorted(present, key=ranks.__getitem__, reverse=True)
        play.set_order(order)
        if len(order) > 1 and play.keeps_events:
            for who in order:
                _tell_place(play, who)
            play.tell("wfrp.told.order", game.order_rule, order=[[who, ranks[who][-1]] for who in order])
        game.after_order(play)
