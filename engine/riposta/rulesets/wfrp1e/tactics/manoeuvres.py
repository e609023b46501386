"""A turn out of melee: to shoot, to close in, or to let the foe come."""

from collections.abc import Iterator
from itertools import islice
from math import ceil, inf

from riposta.core.battlefield import Area
from riposta.core.lazy import lazy
from riposta.core.play import by_layout
from riposta.core.rules import Place, Who
from riposta.core.turns import Action
from riposta.core.weighing.prospects import LATER, MOST_FOES, Prospect, best_first
from ..base.attack import Attack
from ..base.changing_weapons import Draw, melee_spares, spare_weapons
from ..base.missiles import COVER, Reload, Shoot, hindrances, shots_left
from ..base.movement import Approach, Move
from ..base.turn import WHOLE_TURN, Turn
from ..fighter import View, attacks_left, characteristic, rules
from ..hands import gear
from ..house.initiative import Delay
from ..house.skills import TakeStance
from ..positions import (
    CAUTIOUS,
    CHARGE,
    RUNNING,
    STANDARD,
    distance,
    in_reach,
    metres_to,
    nearest_foe,
    position,
    rate,
    reach,
    terrain,
    walking_distance,
)
from .estimates import best_actions, melee_paces, shot_pace, worth
from .plain import approaching, rearming, shooting
from .sparring import END, Melee
from .tempers import TEMPERS

# What closing in keeps of its worth while staying away would spare the whole side a melee.
_FORGOING = 0.35
# What a shot from nearer keeps of its worth, as the foe will not stand still for it.
_UNSURE = 0.5
# What a gain keeps for each of the first metres to it, so that of like foes the nearer is chosen.
_FURTHER, _FAR = 0.98, 20
# What a gain keeps if the fighter must run past a blow that they could strike now, and be struck first.
_PASSING_BY = 0.4
# How far inside an area, or the length of a charge, a fighter stands.
_INSIDE = 0.3
# The turns of shooting over which the time to draw or load a weapon is spread.
_VOLLEY_TURNS = 4


def from_afar(view: View, turn: Turn, shifts: bool) -> Iterator[Action]:
    """What the fighter would do, best first. One who `shifts` may change their stance."""
    return _Survey(view, turn, shifts).wishes()


@by_layout
def _nearest_first(view: View, who: Who) -> tuple[list[Who], dict[Who, float]]:
    """The foes, and the metres to each of the nearest who can be reached."""
    foes = sorted(view.foes(who), key=lambda foe: round(distance(view, who, foe), 2))
    walks = ((foe, walking_distance(view, who, foe)) for foe in foes)
    return foes, dict(islice(((foe, metres) for foe, metres in walks if metres < inf), MOST_FOES))


class _Survey:
    def __init__(self, view: View, turn: Turn, shifts: bool) -> None:
        self.view, self.turn, self.who, self.shifts = view, turn, turn.who, shifts
        self.all_foes, self.walks = _nearest_first(view, self.who)

    def wishes(self) -> Iterator[Action]:
        view, who = self.view, self.who
        prospects = [*self._shots()]
        if not view.fighter(who).shot:
            caution = _FORGOING if prospects and shooting(view, who) and not self._melee_is_on else 1.0
            prospects += [(caution * gain, self._close_with(foe)) for foe, gain in self._melee_gains()]
        yield from best_first(prospects)
        if not any(gain for gain, _ in prospects):
            yield from rearming(view, who)
            # Where no blow can tell, a fight should still not stand still.
            for foe in () if view.fighter(who).shot else self.walks:
                yield from self._close_with(foe)

    @lazy
    def _melee_is_on(self) -> bool:
        return any(self.view.fighter(foe).engaged for foe in self.all_foes)

    @lazy
    def _shooters(self) -> list[Who]:
        """The foes who have a missile weapon in hand, and the fighter in sight."""
        view = self.view
        free = [foe for foe in self.all_foes if shooting(view, foe) and not view.fighter(foe).engaged]
        return [foe for foe in free if view.sees(foe, self.who)]

    # Shooting.

    def _shots(self) -> Iterator[Prospect]:
        view, who = self.view, self.who
        arms, in_hand = view.creature(who).arms, view.fighter(who).weapon
        if not any(weapon.range for weapon in arms):
            return
        for number in (in_hand, *spare_weapons(view, who)):
            ranges = arms[number].range
            if not ranges or shots_left(view, who, number) == 0 or not (share := self._rate_of_fire(number)):
                continue
            for foe in self._in_sight:
                if distance(view, who, foe) <= ranges.extreme:
                    shot = tuple(hindrances(view, who, foe, ranges))
                    if gain := share * shot_pace(view, who, foe, number, shot) * worth(view, who, foe):
                        yield gain, self._shoot(foe, number)
            if number == in_hand:
                yield from self._better_shots(number, ranges.short, share)

    @lazy
    def _in_sight(self) -> list[Who]:
        return list(islice((foe for foe in self.all_foes if self.view.sees(self.who, foe)), MOST_FOES))

    def _rate_of_fire(self, number: int) -> float:
        """Shots for each turn that the weapon takes, until it is spent or a foe is upon the fighter."""
        view, who, fighter = self.view, self.who, self.view.fighter(self.who)
        left, reload = shots_left(view, who, number), view.creature(who).arms[number].reload
        draws = number != fighter.weapon
        loading = gear(fighter, number).loading
        if not (draws or loading or fighter.shot):
            return 1
        is_slow = draws and (loading or rules(view).action_cost == WHOLE_TURN or attacks_left(view, who) < 2)
        first = loading + bool(is_slow or fighter.shot)
        shots = range(first, self._turns_of_peace, 1 + reload)[:left]
        # What is put away for it must be drawn again.
        return len(shots) / (shots[-1] + 1 + draws * self._time_to_draw) if shots else 0

    @lazy
    def _time_to_draw(self) -> float:
        """In turns."""
        whole = rules(self.view).action_cost == WHOLE_TURN
        return 1 if whole else 1 / characteristic(self.view, self.who, "A")

    @lazy
    def _turns_of_peace(self) -> int:
        """How many turns the fighter may count on, this one among them, before a foe is upon them."""
        view, turns = self.view, _VOLLEY_TURNS
        for foe in self.walks:
            if self.walks[foe] <= rate(view, foe, CAUTIOUS) and not shooting(view, foe):
                return 1
            if _is_loose(view, foe) and nearest_foe(view, foe) == self.who:
                runs = ceil(walking_distance(view, foe, self.who) / rate(view, foe, RUNNING))
                turns = min(turns, max(runs, 1))
        return turns

    def _shoot(self, foe: Who, number: int) -> Iterator[Action]:
        if self._shooters:
            yield from self._take_cover(foe, number)
        if number != self.view.fighter(self.who).weapon:
            yield Draw(number)
        yield from (Shoot(foe), Reload(), END)

    def _better_shots(self, number: int, short: float, share: float) -> Iterator[Prospect]:
        """Walking on with the weapon in hand, to a foe who is far off or behind a wall."""
        view, who, stride = self.view, self.who, rate(self.view, self.who, STANDARD)
        for foe, metres in self.walks.items() if stride and not view.fighter(who).shot else ():
            if metres > short or not view.sees(who, foe):
                cover = COVER.get(terrain(view, foe))
                shot = (cover,) if cover else ()
                gain = share * shot_pace(view, who, foe, number, shot) * worth(view, who, foe)
                if gain := gain * _UNSURE * LATER ** max(ceil((metres - short) / stride), 1):
                    yield gain, [Approach(foe, stride)]

    def _take_cover(self, foe: Who, number: int) -> Iterator[Action]:
        """Any that a free step reaches and that leaves as good a shot.

        Hard cover is worth a turn, if the foes all mean to shoot.
        """
        view, who, field = self.view, self.who, self.view.field
        ranges, here = view.creature(who).arms[number].range, terrain(view, who)
        if not (field and ranges) or here == "hard-cover":
            return
        free = rules(view).free_step(view, who)
        far = rate(view, who, STANDARD) if len(self._shooters) == len(self.all_foes) else free
        spots = self._spots(("hard-cover",), far) + self._spots(tuple(COVER), 0 if here in COVER else free)
        target, limit = position(view, foe), min([m for m in ranges if m >= distance(view, who, foe)])
        yield from [Move(to=s) for s in spots if s.distance(target) <= limit and field.sees(s, target)]

    def _spots(self, terrains: tuple[str, ...], metres: float) -> list[Place]:
        """The nearest place in each area of those kinds that so long a walk reaches, nearest first."""
        view, field, here = self.view, self.view.field, position(self.view, self.who)
        if not (field and metres):
            return []
        spots = [_nearest_in(area, here) for area in field.areas if area.terrain in terrains]
        near = [s for s in spots if here.distance(s) <= metres and field.terrain_at(s.x, s.y) in terrains]
        walks = {spot: round(metres_to(view, self.who, spot), 3) for spot in near}
        return sorted([spot for spot in near if walks[spot] <= metres], key=walks.__getitem__)

    # Closing in.

    def _melee_gains(self) -> Iterator[tuple[Who, float]]:
        view, who = self.view, self.who
        stride = max(rules(view).free_step(view, who), rate(view, who, CHARGE))
        run, near = rate(view, who, RUNNING), stride - reach(view)
        drawing = self._time_to_draw if melee_spares(view, who) else 0
        turns = {
            foe: max(ceil((metres - stride) / run), 1) if metres and metres > near else 0
            for foe, metres in self.walks.items()
            if run or not metres
        }
        passing = _PASSING_BY if 0 in turns.values() else 1.0
        for foe, pace in zip(turns, melee_paces(view, who, turns), strict=True):
            later = LATER ** (turns[foe] + drawing) * _FURTHER ** min(self.walks[foe], _FAR)
            yield foe, later * (passing if turns[foe] else 1.0) * pace * worth(view, who, foe)

    def _close_with(self, foe: Who) -> Iterator[Action]:
        view, who = self.view, self.who
        yield from rearming(view, who)
        if not self.turn.refusal(view, rules(view).usual_attack(view, who, foe)):
            actions = best_actions(view, self.turn, foe, Melee(shifts=self.shifts))
            yield from [action for action in actions if isinstance(action, Attack | TakeStance)]
        if in_reach(view, who, foe):
            return
        if self._is_first_clash(foe):
            yield from self._bide()
        yield from self._run_up(foe)

    def _run_up(self, foe: Who) -> Iterator[Action]:
        """A rider pulls up at the length of a charge."""
        view, who = self.view, self.who
        if view.creature(who).mounted and not shooting(view, foe) and view.sees(who, foe):
            metres = distance(view, who, foe) - rate(view, who, CHARGE)
            yield Approach(foe, ceil(metres + _INSIDE)) if metres > 0 else END
        yield from approaching(view, who, foe)

    def _is_first_clash(self, foe: Who) -> bool:
        """Whether this run would begin the melee, with nothing to hurry the fighter."""
        view, who = self.view, self.who
        if self.walks[foe] > rate(view, who, RUNNING) or view.creature(who).mounted or self.turn.begun:
            return False
        return _is_loose(view, foe) and not (
            self._melee_is_on or any(shooting(view, f) for f in self.all_foes)
        )

    def _bide(self) -> Iterator[Action]:
        """Whoever runs up to a foe who has yet to act takes the first blow.

        So the side that acts last in the round attacks, as late as it can, and the other stands its ground.
        A side that shoots, or holds an obstacle, need not attack at all.
        """
        view, who = self.view, self.who
        holds = _holds_obstacle(view, who) or any(_has_a_shot(view, ally) for ally in view.allies(who))
        comers = [each for each in view.waiting if _is_loose(view, each) and not _holds_obstacle(view, each)]
        foes = [
            each for each in comers if view.hostile(who, each) and walking_distance(view, each, who) < inf
        ]
        stands = holds or bool(foes and foes[-1] == comers[-1])
        if stands and terrain(view, who) != "obstacle":
            yield from [Move(to=s) for s in self._spots(("obstacle",), rules(view).free_step(view, who))]
        if foes and (not stands or view.setup.entrants[foes[-1]].tactic not in TEMPERS):
            yield Delay(foes[-1])
        if stands:
            yield END


def _is_loose(view: View, who: Who) -> bool:
    """Whether the fighter is free to run at a foe, and has nothing to shoot instead."""
    fighter = view.fighter(who)
    if fighter.engaged or not fighter.can_strike or view.creature(who).harmless:
        return False
    return rate(view, who, RUNNING) > 0 and not shooting(view, who)


def _holds_obstacle(view: View, who: Who) -> bool:
    """Where both sides have one, somebody must leave theirs."""
    return terrain(view, who) == "obstacle" and all(
        terrain(view, foe) != "obstacle" for foe in view.foes(who)
    )


def _has_a_shot(view: View, who: Who) -> bool:
    ranges, foe = shooting(view, who), nearest_foe(view, who)
    if not ranges or foe is None or not view.sees(who, foe) or distance(view, who, foe) > ranges.long:
        return False
    shot = tuple(hindrances(view, who, foe, ranges))
    return shot_pace(view, who, foe, view.fighter(who).weapon, shot) > 0


def _nearest_in(area: Area, here: Place) -> Place:
    return here._replace(
        x=round(min(max(here.x, area.x + _INSIDE), area.x + area.width - _INSIDE), 3),
        y=round(min(max(here.y, area.y + _INSIDE), area.y + area.height - _INSIDE), 3),
    )
