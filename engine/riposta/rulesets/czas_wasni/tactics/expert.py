"""The tactic that plays to win: it weighs what it could do to each foe, and for each friend."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import ceil, inf
from typing import Literal

from riposta.core.lazy import lazy
from riposta.core.play import by_layout
from riposta.core.rules import Who
from riposta.core.state import Setup
from riposta.core.turns import Action
from riposta.core.weighing.prospects import LATER, MOST_FOES, Prospect, best_first
from ..fear import must_get_away
from ..fighter import View, rules_of
from ..magic.casting import Cast
from ..mounts.actions import Land, TakeOff
from ..mounts.riding import only_carries
from ..movement.escaping import Retreat
from ..movement.moves import Approach
from ..movement.paths import is_beyond, rough_distance, walking_distance
from ..movement.speed import allowance, flying
from ..position.reach import distance, engaged_with, reaches
from ..shooting import loaded, loaded_weapon
from ..stances import Aim, FullDefence
from ..turn.actions import actions_left
from ..turn.items import stowed
from . import footwork, means
from .aid import aid, ready_cure
from .closing import close_with, shooters_among
from .plain import draw, recover
from .sparring import Scene, best_actions, fresh_pace, pace, threat
from .traits import eloquent, has_missiles, no_warrior

Bent = Literal["", "melee", "missiles", "staying"]

# What melee keeps of its worth for one who could strike from afar.
_FORGOING = 0.2
# What a blow keeps of its worth after a move, which rules out a Full Attack.
_AFTER_MOVING = 0.7
_OVERLOOKED, _MOST_EXPOSED = 0.5, 3
# To draw a bow, shoot, and draw a blade again.
_ACTIONS_FOR_A_SHOT = 3


class Plans:
    """One fighter's prospects at one moment. A `bent` has them keep to melee or missiles, or stay put."""

    def __init__(self, view: View, who: Who, bent: Bent = "") -> None:
        self.view, self.who, self.bent = view, who, bent
        self.fighter, self.creature = view.fighter(who), view.creature(who)
        self.beset = engaged_with(view, who)
        self.may_move = bool(view.field) and not (self.fighter.spent.move or self.fighter.prone)
        self.may_advance = self.may_move and bent != "staying" and not must_get_away(view, who)

    def wishes(self) -> Iterator[Action]:
        view, who = self.view, self.who
        if only_carries(view, who):
            yield from [Retreat()] if self.beset else []
        elif not actions_left(view, who):
            yield from self._after_acting() if self.may_move else ()
        elif self.beset or self.foes:
            yield from recover(view, who)
            if self.may_move and self.beset and self._shoots and not self.fighter.stance:
                yield from self._backing_off(self.beset[0])
            if self.may_advance and self.fighter.dropped and not self.beset:
                yield from footwork.fetching(view, who)
            yield from self._best()
            yield from self._with_no_prospect()

    @lazy
    def foes(self) -> list[Who]:
        """Those worth weighing, nearest first; without a map, the most hurt first."""
        view, foes = self.view, _nearest_first(self.view, self.who)
        if not view.field:
            foes = sorted(foes, key=lambda foe: view.fighter(foe).wounds)
        elif len(foes) > MOST_FOES:
            foes = list(islice(filter(self._is_open, foes), MOST_FOES)) or foes
        return foes[:MOST_FOES]

    def _is_open(self, foe: Who) -> bool:
        view, who = self.view, self.who
        if view.sees(who, foe) and (self.beset or self._range):
            return True
        return rough_distance(view, who, foe) < inf

    @lazy
    def _range(self) -> float:
        return means.range_of(self.view, self.who)

    @lazy
    def _stays_back(self) -> bool:
        """Casters and envoys leave the melee to others while there are any."""
        view = self.view
        return no_warrior(self.creature) and any(
            not (no_warrior(view.creature(ally)) or only_carries(view, ally))
            for ally in view.allies(self.who)
        )

    @lazy
    def _shoots(self) -> bool:
        return self.bent != "melee" and bool(loaded_weapon(self.view, self.who))

    def _best(self) -> Iterator[Action]:
        view, who = self.view, self.who
        scenes, others = list(self._scenes()), list[Prospect]()
        if not self.fighter.stance:
            others += aid(view, who, self.may_advance and not self.beset, (self.beset or self.foes)[0])
            at_hand = {scene.means for _, scene in scenes}
            if self.may_advance and "melee" not in at_hand and not self._stays_back:
                others += self._closing(from_afar=bool(at_hand - {"talk"}))
        if len(scenes) == 1 and not others and scenes[0][1].means != "spell":
            return self._strike(*scenes[0])
        return best_first([*[self._prospect(foe, scene) for foe, scene in scenes], *others])

    def _scenes(self) -> Iterator[tuple[Who, Scene]]:
        view, who, casts = self.view, self.who, bool(self.creature.spells)
        bow, talks = self._bow(), eloquent(self.creature)
        # A warrior in melee looks no further.
        for foe in self.beset[:MOST_FOES] if self.beset and not casts else self.foes:
            if not view.sees(who, foe):
                continue
            found: list[Scene | None] = []
            if (bow or casts or talks) and not self.fighter.stance:
                metres = distance(view, who, foe) if view.field else 0.0
                found += [means.shot(view, who, foe, bow)] if bow else []
                found += means.spells(view, who, metres) if casts else []
                found += [means.demand(view, who, foe, metres)] if talks else []
            if reaches(view, who, foe) and not self._shuns_melee(bow, any(found)):
                yield foe, means.melee(view, who, foe)
            yield from [(foe, scene) for scene in found if scene]

    def _shuns_melee(self, bow: int, has_other_means: bool) -> bool:
        if not no_warrior(self.creature):
            return bool(bow) and self.bent == "missiles"
        # An envoy draws no knife on one who might listen.
        return (has_other_means and not self.creature.spells) or (self._stays_back and not self.beset)

    def _bow(self) -> int:
        """The missile weapon in hand, or one that there is time to use before anyone comes to blows."""
        view, who, weapons = self.view, self.who, self.creature.weapons
        if self.beset or not has_missiles(self.creature):
            return 0
        held = loaded_weapon(view, who)
        bow = held or next((n for n in stowed(view, who) if weapons[n].range and loaded(view, who, n)), 0)
        if not bow or self.bent == "missiles" or (held and self.bent != "melee"):
            return bow
        if not view.field:
            return 0 if self.bent == "melee" else bow
        goes = self.bent != "staying" and not must_get_away(view, who)
        sought = self.foes if goes else []
        if self.bent == "melee":
            barred = all(rough_distance(view, who, foe) == inf for foe in sought)
            return bow if barred or (held and not self.may_move) else 0
        too_few = ceil(_ACTIONS_FOR_A_SHOT / self.creature.actions) - 1
        # An archer goes back to the bow however near the foe is to walk to.
        if bow != 1 and any(footwork.arrives(view, who, foe, too_few) for foe in sought):
            return 0
        return 0 if footwork.arrives(view, self.foes[0], who, too_few) else bow

    def _prospect(self, foe: Who, scene: Scene) -> Prospect:
        view, who = self.view, self.who
        if scene.means == "spell" and means.only_hinders(spell := self.creature.spells[scene.number - 1]):
            return self._weight(foe) * means.hindering(view, who, foe, spell), [Cast(scene.number, foe)]
        taste = _FORGOING if scene.means == "melee" and (self._stays_back or self._shoots) else 1.0
        return self._weight(foe) * pace(view, who, foe, scene) * taste, self._strike(foe, scene)

    def _weight(self, foe: Who) -> float:
        """The foe's share of the danger."""
        return _share_of_danger(self.view.setup, foe, self.who, *self.foes)

    def _strike(self, foe: Who, scene: Scene) -> Iterator[Action]:
        yield from best_actions(self.view, self.who, foe, scene, self._exposure())

    def _exposure(self) -> float:
        """How many foes' blows to expect. With no map, they go for whoever is weakest."""
        view, who = self.view, self.who
        if view.field:
            return _exposure_on_map(view, who)
        weakest = min((who, *view.allies(who)), key=lambda friend: (view.fighter(friend).wounds, friend))
        return min(len(self.foes), _MOST_EXPOSED) if weakest == who else _OVERLOOKED

    def _closing(self, from_afar: bool = False) -> Iterator[Prospect]:
        """What there is to gain by going for each foe, for one who may have a means to strike `from_afar`."""
        view, who = self.view, self.who
        if self._range and not self.beset:
            # Whoever fights from afar first looks for a place to do it from.
            seeks = (self._shoots or self.creature.spells) and not self._in_range
            if self.bent == "missiles" or (seeks and self.bent != "melee"):
                return
        stride = footwork.stride(view, who)
        for foe in self.foes:
            if self._shoots and (is_beyond(view, who, foe, stride) or self._is_left_to_friends(foe)):
                continue
            if (metres := walking_distance(view, who, foe)) < inf:
                moves = max(ceil(metres / stride), 1)
                # Of two foes who can both be reached this turn, the nearer is a little better.
                later = LATER ** (moves - 1 + metres / stride / 2)
                scene = means.melee(view, who, foe, "rear" if moves == 1 else "front")
                gain = self._weight(foe) * later * fresh_pace(view, who, foe, scene)
                moves_there = close_with(view, who, foe, self.foes, is_patient=not self.bent)
                yield gain * (_FORGOING if from_afar else _AFTER_MOVING), moves_there

    def _is_left_to_friends(self, foe: Who) -> bool:
        """An archer joins no friend's melee without the time to draw a blade and strike."""
        return actions_left(self.view, self.who) < 2 and means.screened(self.view, self.who, foe)

    @lazy
    def _in_range(self) -> list[Who]:
        view, who = self.view, self.who
        seen = [foe for foe in self.foes if view.sees(who, foe)]
        return [foe for foe in seen if not view.field or distance(view, who, foe) <= self._range]

    def _after_acting(self) -> Iterator[Action]:
        """What to do with the move, when that is all that is left."""
        view, who = self.view, self.who
        if must_get_away(view, who):
            yield Retreat()
        elif self.beset or not self.may_advance or not self.foes:
            return
        elif self._stays_back or self._shoots or (no_warrior(self.creature) and self._range):
            yield from self._keeping_away()
        elif not (self.fighter.aiming and self.fighter.spent.full):
            far = all(is_beyond(view, who, foe, allowance(view, who)) for foe in self.foes)
            yield from best_first(self._closing()) if far else ()

    def _keeping_away(self) -> Iterator[Action]:
        view, who = self.view, self.who
        foe = next((foe for foe in self.foes if not engaged_with(view, foe)), None)
        if foe is None or not self._range or loaded_weapon(view, foe):
            return
        if footwork.arrives(view, foe, who, 1):
            yield from self._backing_off(foe)

    def _backing_off(self, foe: Who) -> Iterator[Action]:
        yield from footwork.outpacing(self.view, self.who, foe)
        yield from [Retreat()] if self.bent == "missiles" else []

    def _with_no_prospect(self) -> Iterator[Action]:
        """Get to where there may be one, and keep one's guard up."""
        view, who = self.view, self.who
        if self._shoots and not self.beset:
            screened = [foe for foe in self._in_range if means.screened(view, who, foe)]
            if screened:
                # Aim lasts, and pays for raises once the shot is clear.
                yield from map(Aim, screened if rules_of(view, who).aim_raises else ())
                yield FullDefence()
        if self.may_advance and not self.beset:
            yield from self._seeking()
        if self._stays_back:
            yield from ready_cure(view, who)
        elif not (self._shoots or must_get_away(view, who)):
            yield from draw(view, who, missile=False)
        yield FullDefence()

    def _seeking(self) -> Iterator[Action]:
        view, who, nearest = self.view, self.who, self.foes[0]
        if self._range and not self._in_range:
            yield from footwork.seeking_sight(view, who, nearest, self._range)
        elif self._shoots:
            yield Approach(nearest)
        if self._stays_back:
            return
        if self.creature.knows("aerial-combat") and rough_distance(view, who, nearest) == inf:
            yield TakeOff()
        if flying(view, who):
            yield from [] if flying(view, nearest) else [Land()]
            return
        shooters = shooters_among(view, self.foes)
        if any(view.sees(who, foe) for foe in shooters):
            yield from footwork.taking_cover(view, who, shooters)


@lru_cache(maxsize=4096)
def _share_of_danger(setup: Setup, foe: Who, who: Who, *foes: Who) -> float:
    return threat(setup, foe, who) / round(sum([threat(setup, each, who) for each in foes]), 9)


@by_layout
def _nearest_first(view: View, who: Who) -> list[Who]:
    """The foes, but for steeds while there is anyone else."""
    foes = view.foes(who)
    foes = [foe for foe in foes if not view.creature(foe).steed] or foes
    if len(foes) > 1 and view.field:
        foes.sort(key=lambda foe: round(view.distance(who, foe), 2))
    return foes


@by_layout
def _exposure_on_map(view: View, who: Who) -> float:
    shares = [1 / len(engaged_with(view, foe) or [who]) for foe in engaged_with(view, who)]
    return min(round(2 * sum(shares)) / 2, _MOST_EXPOSED) or _OVERLOOKED
