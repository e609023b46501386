"""Move actions: what forbids them, where they lead and what they cost (CW-6, CW-18, CW-20, CW-21)."""

from math import inf

from riposta.core.play import by_layout
from riposta.core.rules import TOLERANCE, Auto, Place, Who
from riposta.core.turns import Field, Offer, Offers, Refusal, pick_fighter, refuse
from riposta.core.walking import best_way, follow
from ..damage import exhaust, take_out
from ..fear import come_into_sight, mount_panics, must_get_away
from ..fighter import Play, View, rules_of
from ..mounts.riding import carrier, controlled_mount, put, shoots_riding
from ..position.holding import depart, holder_field
from ..position.reach import engaged_with, out_of_sight, place_of, reach_of, reaches, spot_of
from ..turn.actions import TurnAction, absent
from .paths import ground_of, metres_gone, next_to
from .speed import PACE_RULES, Pace, allowance, cannot_spring, flying, pace_of


def cannot_move(view: View, who: Who, away: bool = False) -> Refusal:
    fighter = view.fighter(who)
    if mount_panics(view, who):
        return refuse("cw.refusal.bolting", "CR-18")
    if not away and must_get_away(view, who):
        return refuse("cw.refusal.frightened", "CW-32")
    if fighter.mount is not None and fighter.spent.shot and not shoots_riding(view, who):
        return refuse("cw.refusal.mounted-archery", "CW-28")
    return None


def tire(play: Play, who: Who) -> None:
    """A run's exhaustion falls on whoever's legs did the running."""
    if points := rules_of(play, who).run_exhaustion:
        exhaust(play, carrier(play, who), points)


class Travel(Auto, tag="Travel"):
    """A move that nobody has stopped. With no `end`, there is no map, and `metres` is how far it may go."""

    who: Who
    pace: Pace
    metres: float
    end: Place | None = None
    flees: bool = False

    def run(self, play: Play) -> None:
        who, rule = self.who, PACE_RULES[self.pace]
        if self.end:
            start = place_of(play, who)
            put(play, who, self.end._replace(facing=start.bearing(self.end)))
            if play.keeps_events:
                metres = round(metres_gone(play, who, start), 1)
                play.tell("cw.travel.goes", rule, who=who, pace=self.pace, metres=metres)
            if foes := [spot_of(play, foe) for foe in engaged_with(play, who)]:
                put(play, who, self.end.turned_to(min(foes, key=self.end.distance)))
        elif not self.flees:
            play.tell("cw.travel.may-go", rule, who=who, pace=self.pace, metres=self.metres)
        if self.pace == "run":
            tire(play, who)
        if self.flees and not play.fighter(who).out:
            play.tell("cw.travel.flees", "CR-19", who=who)
            take_out(play, who, "fled")
        come_into_sight(play, who)


class Movement(TurnAction, kw_only=True):
    """`leaving` is for a fight without a map: the foe whose melee the fighter leaves."""

    takes = "move"
    # A field of those moves in which it is the fighter's choice.
    run = False

    leaving: Who | None = None

    def hindrance(self, view: View, who: Who, away: bool = False) -> Refusal:
        return cannot_move(view, who, away) or (cannot_spring(view, who) if self.run else None)

    def too_short(self, view: View, who: Who, end: Place) -> Refusal:
        metres, flight = spot_of(view, who).distance(end), flying(view, who)
        if flight and metres < flight.min - TOLERANCE:
            return refuse("cw.refusal.least-flight", "CW-21", least=flight.min)
        return refuse("cw.refusal.no-way", "CW-6") if metres <= 4 * TOLERANCE else None

    def set_off(self, play: Play, who: Who, end: Place | None, flees: bool = False) -> None:
        onward = Travel(who, pace_of(play, who, self.run), float(allowance(play, who, self.run)), end, flees)
        depart(play, who, onward, None if flees else end, self.leaving)


def run_field(view: View, who: Who) -> tuple[Field, ...]:
    return () if flying(view, who) else (Field("run", "flag"),)


class Move(Movement, tag="Move"):
    """With no place to go `to`, straight ahead as far as it leads. Only a flier changes height."""

    kind = "move"
    rule = "CW-6"

    to: Place | None = None

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return not flying(view, who) and controlled_mount(view, who) is None

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        place = Field("to", "place", high=allowance(view, who, cls.run))
        yield Offer(cls(), (place,) if view.field else holder_field(view, who))

    def destination(self, view: View, who: Who) -> Place:
        ground, to = ground_of(view, who), self.to
        if to is None:
            return ground.ahead(place_of(view, who).facing, allowance(view, who, self.run))
        height = max(to.z, 0.0) if ground.airborne else ground.here.z
        return to.spot if to.z == height else Place(to.x, to.y, height)

    def refusal(self, view: View, who: Who) -> Refusal:
        if (problem := self.hindrance(view, who)) or not view.field:
            return problem
        end = self.destination(view, who)
        problem = self.to and _unreachable(view, who, end, allowance(view, who, self.run), self.rule)
        return problem or self.too_short(view, who, end)

    def perform(self, play: Play, who: Who) -> None:
        self.set_off(play, who, self.destination(play, who) if play.field else None)


@by_layout
def _unreachable(view: View, who: Who, end: Place, most: float, rule: str) -> Refusal:
    ground = ground_of(view, who)
    if not ground.field.holds(end):
        return refuse("cw.refusal.off-map", "CR-19")
    if ground.field.on_wall(end):
        return refuse("cw.refusal.wall", "CR-20")
    if ground.airborne:
        needed = ground.here.distance(end)
        arrives = needed <= most + TOLERANCE
    else:
        way = best_way(ground.field, ground.here, end)
        needed, arrives = way.cost, follow(ground.field, way, most, ground.shortest).spot == end
    if needed == inf:
        walled = ground.field.passable(end) and not ground.field.sees(ground.here, end)
        return refuse("cw.refusal.wall", "CR-20") if walled else refuse("cw.refusal.impassable", "CW-6")
    if not arrives:
        return refuse("cw.refusal.too-far", rule, needed=round(needed, 2), most=most)
    return None if ground.vacant(end) else refuse("cw.refusal.occupied", rule)


class Run(Move, tag="Run"):
    kind = "run"
    rule = "CW-18"
    run = True

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return not flying(view, who)


class Gallop(Move, tag="Gallop"):
    kind = "gallop"
    rule = "CW-20"

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return view.fighter(who).mount is not None and not flying(view, who)

    def refusal(self, view: View, who: Who) -> Refusal:
        unskilled = controlled_mount(view, who) is None
        return cannot_spring(view, who) if unskilled else super().refusal(view, who)


class Fly(Move, tag="Fly"):
    kind = "fly"
    rule = "CW-21"

    @classmethod
    def suits(cls, view: View, who: Who) -> bool:
        return bool(flying(view, who))


class Approach(Movement, tag="Approach"):
    """Towards someone by the best way, until they are within reach."""

    kind = "approach"
    rule = "CW-6"

    target: Who
    run: bool = False

    @classmethod
    def offers(cls, view: View, who: Who) -> Offers:
        fields = run_field(view, who)
        yield from (Offer(cls(foe), fields) for foe in view.foes(who) if not reaches(view, who, foe))
        if friends := [ally for ally in view.allies(who) if not reaches(view, who, ally)]:
            yield Offer(cls(friends[0]), (pick_fighter("target", friends), *fields))

    def destination(self, view: View, who: Who) -> Place:
        return next_to(view, who, self.target, allowance(view, who, self.run))

    def refusal(self, view: View, who: Who) -> Refusal:
        if reaches(view, who, self.target):
            return refuse("cw.refusal.already-there", self.rule, target=self.target)
        if problem := absent(view, self.target, self.rule) or self.hindrance(view, who):
            return problem
        end = self.destination(view, who)
        # However short, a step that brings the target within reach is a move.
        there = spot_of(view, self.target)
        arrives = end.within(reach_of(view, who), there) and view.field and view.field.sees(end, there)
        if (arrives and not flying(view, who)) or not (problem := self.too_short(view, who, end)):
            return None
        return problem if flying(view, who) else out_of_sight(view, who, self.target) or problem

    def perform(self, play: Play, who: Who) -> None:
        self.set_off(play, who, self.destination(play, who))
