"""Mounting, dismounting, taking off and landing (CW-20, CW-21). A gallop and a flight are moves."""

from riposta.core.rules import Auto
from riposta.core.turns import Offer, Offers, Refusal, Who, pick_fighter, refuse
from ..fear import must_get_away
from ..fighter import Play, View, rules_of
from ..movement.paths import ground_of
from ..movement.speed import flying
from ..position.holding import depart, holder_field
from ..position.reach import out_of_reach, place_of, reaches
from ..turn.actions import TurnAction, lying_down
from .riding import can_carry, carrier, come_down, put, seat, too_busy, unseat


class Mount(TurnAction, tag="Mount"):
    kind = "mount"
    rule = "CW-20"
    takes = "full"

    target: Who

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        steeds = [ally for ally in view.allies(who) if can_carry(view, ally, who)]
        if steeds and view.fighter(who).mount is None:
            nearest = max(steeds, key=lambda steed: reaches(view, who, steed))
            yield Offer(cls(nearest), (pick_fighter("target", steeds),))

    def refusal(self, view: View, who: Who) -> Refusal:
        if view.fighter(who).mount is not None or not can_carry(view, self.target, who):
            return refuse("cw.refusal.no-steed", self.rule, target=self.target)
        if flying(view, who) or flying(view, self.target):
            return refuse("cw.refusal.airborne", "CW-21")
        return lying_down(view, who) or out_of_reach(view, who, self.target)

    def perform(self, play: Play, who: Who) -> None:
        seat(play, who, self.target)
        play.tell("cw.mount.mounts", self.rule, who=who, mount=self.target)


class Dismount(TurnAction, tag="Dismount"):
    kind = "dismount"
    rule = "CW-20"
    takes = "full"

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return view.fighter(who).mount is not None

    def refusal(self, view: View, who: Who) -> Refusal:
        return refuse("cw.refusal.airborne", "CW-21") if flying(view, who) else None

    def perform(self, play: Play, who: Who) -> None:
        if play.field:
            facing = place_of(play, who).facing
            play.update(who, place=ground_of(play, who).ahead(facing - 90, 1)._replace(facing=facing))
        unseat(play, who)
        play.tell("cw.mount.dismounts", self.rule, who=who)


class Ascent(Auto, tag="Ascent"):
    """A take-off that nobody has stopped. The flier rises straight up by its shortest flight."""

    who: Who

    def run(self, play: Play) -> None:
        who, body = self.who, carrier(play, self.who)
        # The game master may change the flier while a Hold is settled.
        if (flight := play.creature(body).flight) and not (play.fighter(body).prone or play.fighter(who).out):
            play.update(body, airborne=True)
            if place := play.fighter(who).place:
                rise = max(flight.min, rules_of(play, who).shortest_move)
                put(play, who, place._replace(z=place.z + rise))
            play.tell("cw.flight.takes-off", "CW-21", who=who)


class Descent(Auto, tag="Descent"):
    """A landing that nobody has stopped."""

    who: Who

    def run(self, play: Play) -> None:
        come_down(play, self.who, "cw.flight.lands")


class FlightChange(TurnAction):
    """Taking off and landing take the turn, but are flight: a foe may Hold them, and a spell survives them.

    `leaving` is for a fight without a map: the foe whose melee the flier leaves.
    """

    rule = "CW-21"
    takes = "whole-turn"
    keeps_spell = True

    leaving: Who | None = None

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        return [Offer(cls(), holder_field(view, who))]


class TakeOff(FlightChange, tag="TakeOff"):
    kind = "take-off"

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return bool(view.creature(carrier(view, who)).flight) and not flying(view, who)

    def refusal(self, view: View, who: Who) -> Refusal:
        return too_busy(view, who) or lying_down(view, who)

    def perform(self, play: Play, who: Who) -> None:
        depart(play, who, Ascent(who), None, self.leaving)


class Land(FlightChange, tag="Land"):
    kind = "land"

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return bool(flying(view, who))

    def refusal(self, view: View, who: Who) -> Refusal:
        if must_get_away(view, who):
            return refuse("cw.refusal.frightened", "CW-32")
        if view.field and (flight := flying(view, who)) and place_of(view, who).z > flight.max:
            return refuse("cw.refusal.too-high", self.rule, most=flight.max)
        if view.field and not view.field.passable(place_of(view, who)):
            return refuse("cw.refusal.impassable", "CW-6")
        return None

    def perform(self, play: Play, who: Who) -> None:
        below = place_of(play, who)._replace(z=0.0) if play.field else None
        depart(play, who, Descent(who), below, self.leaving)
