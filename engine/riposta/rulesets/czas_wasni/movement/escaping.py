"""Getting away: by choice, in fear, or on a bolting mount (CW-28, CW-32, CR-19)."""

from riposta.core.play import by_layout
from riposta.core.rules import Auto, Place, Who
from riposta.core.turns import Offer, Offers, Refusal
from ..fear import dreaded, mount_panics, must_get_away
from ..fighter import Play, View
from ..mounts.riding import carrier
from ..position.holding import depart, holder_field
from .moves import Movement, Travel, run_field
from .paths import Edge, farthest, ground_of
from .speed import allowance, flying


def escape(view: View, who: Who, movement: float, edge: Edge) -> tuple[Place, bool]:
    return _away_from(view, who, tuple(dreaded(view, who)), movement, edge)


@by_layout
def _away_from(
    view: View, who: Who, foes: tuple[Who, ...], movement: float, edge: Edge
) -> tuple[Place, bool]:
    return farthest(ground_of(view, who), tuple([view.fighter(foe).spot for foe in foes]), movement, edge)


class Retreat(Movement, tag="Retreat"):
    """As far from the foes as the move leads, without leaving the field."""

    kind = "retreat"
    rule = "CW-6"

    run: bool = False

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        if view.field or must_get_away(view, who):
            yield Offer(cls(), (*run_field(view, who), *holder_field(view, who)))

    def edge(self, view: View, who: Who) -> Edge:
        return "limit"

    def refusal(self, view: View, who: Who) -> Refusal:
        if problem := self.hindrance(view, who, away=True):
            return problem
        end, gone = self._way_out(view, who)
        return self.too_short(view, who, end) if end and not gone else None

    def perform(self, play: Play, who: Who) -> None:
        self.set_off(play, who, *self._way_out(play, who))

    def _way_out(self, view: View, who: Who) -> tuple[Place | None, bool]:
        if not view.field:
            return None, isinstance(self, Flee)
        return escape(view, who, allowance(view, who, self.run), self.edge(view, who))


class Flee(Retreat, tag="Flee"):
    """The same, but over the edge of the map if the move gets there. Without a map, it always does."""

    kind = "flee"
    rule = "CR-19"

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        usual = cls(leaving=None if view.field else view.first_foe(who))
        return [Offer(usual, run_field(view, who) if view.field else holder_field(view, who))]

    def edge(self, view: View, who: Who) -> Edge:
        return "open" if must_get_away(view, who) else "goal"


class Shy(Auto, tag="Shy"):
    """Once the turn's fear tests are made, a mount that was attacked or is still frightened bolts."""

    rider: Who

    def run(self, play: Play) -> None:
        fighter = play.fighter(self.rider)
        if not fighter.out and (fighter.bolting or mount_panics(play, self.rider)):
            bolt(play, self.rider)


def bolt(play: Play, rider: Who) -> None:
    """The mount spends its rider's move on getting away."""
    play.update(rider, bolting=False, spent=play.fighter(rider).spent._replace(move="bolt"))
    mount = carrier(play, rider)
    play.tell("cw.mount.bolts", "CW-28", who=mount, rider=rider)
    metres = float(allowance(play, mount))
    end, gone = escape(play, rider, metres, "open") if play.field else (None, False)
    depart(
        play, rider, Travel(rider, "fly" if flying(play, rider) else "gallop", metres, end, gone), None, None
    )
