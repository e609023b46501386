"""Where fighters stand, on a map or else on a line, and who is fighting whom."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from math import dist, inf

from riposta.core.battlefield import PRECISION, Battlefield
from riposta.core.play import by_layout
from riposta.core.rules import TOLERANCE, Out, Place, Who
from riposta.core.turns import Refusal, refuse
from riposta.core.walking import Way, best_way, follow, slide, way_beside, way_out
from .fighter import Play, View, characteristic, rules
from .figures import Pace

# How close a fighter stops to the foe they walk up to, and to anyone else.
CONTACT = 1.5
ELBOW_ROOM = 1.0
CHARGE: Pace = "charge"
CAUTIOUS: Pace = "cautious"
STANDARD: Pace = "standard"
RUNNING: Pace = "running"
_AROUND = (50, -50, 100, -100, 150, -150)
_AWAY = (0, 45, -45, 90, -90)


def rate(view: View, who: Who, pace: Pace) -> int:
    """The metres of a round."""
    return view.creature(who).rules.figures.rates[pace] * characteristic(view, who, "M")


def reach(view: View) -> int:
    return view.creature(0).rules.figures.reach


def position(view: View, who: Who) -> Place:
    fighter = view.fighter(who)
    return fighter.place or Place(fighter.distance, 0)


def distance(view: View, who: Who, other: Who) -> float:
    if view.field:
        return view.distance(who, other)
    return abs(view.fighter(who).distance - view.fighter(other).distance)


def exceeds(metres: float, limit: float) -> bool:
    return metres > limit + TOLERANCE


@by_layout
def in_reach(view: View, who: Who, other: Who) -> bool:
    most = view.creature(0).rules.figures.reach + (view.leeway(who, other) if view.setup.widest else 0)
    return distance(view, who, other) <= most + TOLERANCE and view.sees(who, other)


@by_layout
def foes_in_reach(view: View, who: Who) -> list[Who]:
    around = view.foes_around(who, reach(view)) if view.field else view.foes(who)
    return [foe for foe in around if in_reach(view, who, foe)]


def out_of_sight(view: View, who: Who, other: Who) -> Refusal:
    return None if view.sees(who, other) else refuse("wfrp.refusal.behind_wall", "WR-17", target=other)


@by_layout
def walking_distance(view: View, who: Who, other: Who) -> float:
    """The metres that bring `other` within reach by the best way, the crowd aside; `inf` if none does."""
    most = reach(view) + view.leeway(who, other)
    if view.field and not view.sees(who, other):
        return best_way(view.field, view.fighter(who).spot, view.fighter(other).spot, most).cost
    metres = distance(view, who, other)
    return metres - most if exceeds(metres, most) else 0.0


def metres_to(view: View, who: Who, to: Place) -> float:
    """By the best way; `inf` if walls leave none."""
    here = position(view, who)
    return best_way(view.field, here, to).cost if view.field else here.distance(to)


def walled_in(view: View, who: Who) -> bool:
    field = view.field
    return bool(field and field.walls and not way_out(field, position(view, who).spot))


def terrain(view: View, who: Who) -> str:
    return view.field.terrain_at(*view.fighter(who).spot[:2]) if view.field else ""


@by_layout
def nearest_foe(view: View, who: Who) -> Who | None:
    """Among walls, the one whom it takes least walking to reach."""
    foes = view.foes(who)
    if not (view.field and view.field.walls):
        return min(foes, key=lambda foe: distance(view, who, foe), default=None)
    nearest, least = None, inf
    for metres, foe in sorted((distance(view, who, foe), foe) for foe in foes):
        if metres >= least:
            break
        walk = metres if view.sees(who, foe) else walking_distance(view, who, foe) + reach(view)
        if nearest is None or walk < least:
            nearest, least = foe, walk
    return nearest


def _way_beside(view: View, who: Who, target: Who) -> Way:
    here, there = position(view, who), position(view, target)
    if not view.field:
        end = there.towards(here, CONTACT)
        return Way((here, end), here.distance(end))
    return _way_among(view.field, here, there, _taken(view, who))


@by_layout
def _taken(view: View, who: Who) -> tuple[Place, ...]:
    return tuple([view.fighter(other).spot for other in view.present() if other != who])


@lru_cache(maxsize=64)
def _way_among(field: Battlefield, here: Place, there: Place, taken: tuple[Place, ...]) -> Way:
    """One move asks for its way several times: to be allowed, to be paid for and to be made."""

    def vacant(spot: Place) -> bool:
        return min(map(dist, taken, repeat(spot.spot)), default=inf) >= ELBOW_ROOM

    return way_beside(field, here, there, CONTACT, _AROUND, vacant)


def beside(view: View, who: Who, target: Who) -> Place:
    """The free spot next to `target` that is nearest to `who`."""
    return _way_beside(view, who, target).places[-1]


def towards(view: View, who: Who, target: Who, metres: float) -> Place:
    """As far as that many metres lead along the way to `beside`; with no way, straight up to the wall."""
    way = _way_beside(view, who, target)
    here, goal = way.places[0], way.places[-1]
    if not exceeds(way.cost, metres):
        return goal
    if not (view.field and view.field.walls):
        return here.towards(goal, metres)
    # The move is charged by a way found anew, which may be a little longer.
    left = metres
    while exceeds(needed := metres_to(view, who, spot := follow(view.field, way, left)), metres) and left:
        left = max(left - min(needed - metres, 1) - TOLERANCE, 0)
    return spot


def away(view: View, who: Who, metres: float) -> Place:
    """The spot that far back from the nearest foe, or the edge of the map."""
    here, foe = position(view, who), nearest_foe(view, who)
    threat = here if foe is None else position(view, foe)._replace(z=here.z)
    if threat[:2] == here[:2]:
        threat = here._replace(x=here.x + (-1 if view.hostile(who, 0) else 1))
    spot = here.towards(threat, -metres)
    if (field := view.field) and field.walls:
        spots = (slide(field, here, here.stepped(here.bearing(spot) + turn, metres)) for turn in _AWAY)
        return max(spots, key=lambda spot: round(spot.distance(threat), 2))
    if field:
        return spot._replace(x=min(max(spot.x, 0), field.width), y=min(max(spot.y, 0), field.height))
    return spot


def walk(play: Play, who: Who, to: Place) -> None:
    here = position(play, who)
    if (metres := metres_to(play, who, to)) == inf:  # The game master moved them while the dice were out.
        return
    play.update(who, moved=round(play.fighter(who).moved + metres, PRECISION))
    if play.field:
        play.update(who, place=to._replace(facing=here.bearing(to)))
    else:
        play.update(who, distance=float(to.x))
    play.tell("wfrp.told.moves", "WB-6", who=who, metres=metres)


def opponents(view: View, who: Who) -> list[Who]:
    """The foes that `who` is in melee with. On a map, standing next to a foe with no other is enough."""
    fighter = view.fighter
    foes: Sequence[Who] = (engaged := fighter(who).engaged)
    if view.field and not engaged:
        foes = foes_in_reach(view, who)
    elif view.field and (near := foes_in_reach(view, who)) != [*engaged]:
        foes = [
            foe
            for foe in sorted({*engaged, *near})
            if (
                foe in near or _in_melee_range(view, who, foe) if foe in engaged else not fighter(foe).engaged
            )
        ]
    return [foe for foe in foes if not fighter(foe).has("motionless")]


def in_melee(view: View, who: Who) -> bool:
    """Whether the fighter has `opponents`. One foe in reach spares a look at the whole crowd."""
    for foe in view.fighter(who).engaged:
        if not view.fighter(foe).has("motionless") and in_reach(view, who, foe):
            return True
    return bool(opponents(view, who))


def _in_melee_range(view: View, who: Who, foe: Who) -> bool:
    if in_reach(view, who, foe):
        return True
    near = not exceeds(distance(view, who, foe), rules(view).melee_range(view, who, foe))
    return near and view.sees(who, foe)


def engage(play: Play, who: Who, foe: Who, turning: bool = True) -> None:
    for one, other in ((who, foe), (foe, who)):
        engaged = play.fighter(one).engaged
        if other not in engaged:
            play.update(one, engaged=tuple(sorted((*engaged, other))))
    if turning and play.field and (place := play.fighter(who).place):
        turned = place.turned_to(play.fighter(foe).spot)
        if turned != place:
            play.update(who, place=turned)


def separate(play: Play, who: Who, *foes: Who) -> None:
    for foe in foes:
        for one, other in ((who, foe), (foe, who)):
            play.update(one, engaged=tuple(kept for kept in play.fighter(one).engaged if kept != other))


def regroup(play: Play, who: Who) -> None:
    """Let go of foes who are too far off to fight; with none left, take on the least busy one in reach."""
    for foe in play.fighter(who).engaged:
        if not _in_melee_range(play, who, foe):
            separate(play, who, foe)
    if not play.fighter(who).engaged and (near := foes_in_reach(play, who)):
        engage(play, who, min(near, key=lambda foe: len(play.fighter(foe).engaged)))


def leave_clinch(play: Play, who: Who) -> None:
    """A clinch ends when those left in it are all of one side."""
    rest = play.fighter(who).clinch
    contested = any(play.hostile(rest[0], other) for other in rest)
    play.update(who, clinch=())
    for member in rest:
        play.update(member, clinch=tuple(other for other in rest if other != member) if contested else ())


def end_hold(play: Play, who: Who) -> None:
    fighter = play.fighter(who)
    for member in (who, fighter.holding, fighter.held_by):
        if member is not None:
            play.update(member, holding=None, held_by=None)


def go_out(play: Play, who: Who, why: Out) -> None:
    """Take a fighter out of the fight, and out of everyone's way."""
    separate(play, who, *play.fighter(who).engaged)
    leave_clinch(play, who)
    end_hold(play, who)
    play.update(who, out=why, winning=False, moved=0.0, shot=False)
    play.update(who, spent=0, dodges=0, parries=0, edge=0, delayed=False)
