"""The fight loop of `core.machine`, with each step remembered by what it read."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate, filterfalse
from operator import itemgetter
from typing import Any, NamedTuple, cast

from riposta.analysis.fast.packing import Memory, Packing
from riposta.analysis.fast.tracing import TracedPlay
from riposta.core.chance import Answer
from riposta.core.machine import apply_roll, by_tactic, ending, finish_steps, open_next, plan_of
from riposta.core.play import AnyView
from riposta.core.state import Adjustment, End, Fight
from riposta.core.steps import TURN, Action, Choice, Ranking, Roll, Step

Options = Callable[[AnyView, Choice], Sequence[Action]]


class Position(NamedTuple):
    """All of a fight but its fighters and who is waiting.

    `stage` tells apart moments with one agenda: `ROUND` as a round opens, a tuple of the actions that are
    being weighed, the action that was picked, or the `End`.
    """

    agenda: tuple[Step, ...]
    acting: int | None
    adjustments: tuple[Adjustment, ...]
    started: bool
    stage: Any = None


ROUND = "round"

# Narrow tables pay where the site's own keeps missing, while searching them beats running the rules.
_FEW = 64
_MOST_NARROW = 400


class Site(Memory[Any]):
    """What happens at one position, by state.

    Where dice are rolled, that is a `Fork`. Elsewhere it is what to add to the state, and the next site.
    """

    __slots__ = (
        # Where it is: the position, its bits in a state, the pending step and, past a roll, how that went.
        *("position", "code", "step", "outcome"),
        # What comes next: dice, a new round, the end, or a pick among `actions`. The last two make it halt,
        # and a spread stops at a `boundary`.
        *("rolls", "opens_round", "end", "actions", "halts", "boundary"),
        # A roll's site for each outcome, a ranking's memory for each fighter, the last run's next site.
        *("branches", "ranks", "led_to", "results"),
        # Its table goes by all that was ever read here; `narrow` ones, by what one run read, match more
        # often. `leads` says which are worth a look, by the slots that its first runs `always` read.
        *("narrow", "always", "leads"),
        # What the module `spreads` remembers from here.
        *("spreads", "rows", "tails"),
    )

    def __init__(self, position: Position, code: int, outcome: Answer | None = None) -> None:
        super().__init__()
        self.position, self.code, self.outcome = position, code, outcome
        self.step: Any = position.agenda[-1] if position.agenda else None
        stage = position.stage
        self.opens_round = stage is ROUND
        self.end = stage if isinstance(stage, End) else None
        self.actions: tuple[Action, ...] = stage if type(stage) is tuple else ()
        self.rolls = stage is None and outcome is None and isinstance(self.step, Roll)
        self.halts = self.boundary = bool(self.end or self.actions)
        self.narrow: dict[int, Memory[Any]] = {}
        self.always = -1
        self.leads: Memory[list[Memory[Any]]] = Memory()
        self.led_to: Site | None = None
        # Many states have one result. A single copy of it stays in the processor's cache.
        self.results: dict[Any, Any] = {}
        # Most sites are outcomes, which need none of these.
        if outcome is None:
            self.branches: dict[Any, Site] = {}
            self.ranks: dict[int, Memory[Any]] = defaultdict(Memory)
            self.spreads: Memory[Any] = Memory()
            self.rows: Memory[Any] = Memory()
            self.tails: Memory[Any] = Memory()


class Fork(NamedTuple):
    """A roll's outcomes. Bisecting `bounds` with a number from 0 to 1 picks one."""

    chances: Sequence[float]
    bounds: Sequence[float]
    sites: Sequence[Site]


def bounds_of(chances: Sequence[float]) -> list[float]:
    return list(accumulate(chances[:-1]))


class Machine:
    """`options` gives the actions to weigh at a choice, in place of the one that the tactic takes.

    With `one_turn`, it halts where a turn ends. Otherwise a `boundary` lies between one action and the next.
    """

    def __init__(
        self,
        fight: Fight,
        options: Options | None = None,
        one_turn: bool = False,
        play: Callable[[Fight, Packing], TracedPlay] = TracedPlay,
    ) -> None:
        self.fight, self._options, self._one_turn = fight, options, one_turn
        self.packing = Packing()
        self.play = play(fight, self.packing)
        self.positions = self.packing.slot()
        self._sites: dict[tuple[Any, ...], Site] = {}
        self.first = self.site((fight.agenda, fight.acting, fight.adjustments, fight.started, None))
        self.start = self.first.code + sum(self.play.packed(*each) for each in enumerate(fight.fighters))

    def site(self, position: tuple[Any, ...]) -> Site:
        site = self._sites.get(position)
        if site is None:
            site = self._sites[position] = Site(Position(*position), 0)
            site.code = self.positions.code(site)
            self.packing.size += 4
            if self._one_turn:
                site.halts = site.boundary = site.halts or (site.step is None and site.position.started)
            elif site.step is None or site.opens_round:
                site.boundary = True
            elif isinstance(site.step, Choice) and site.position.stage is None:
                site.boundary = site.step.topic == TURN
        return site

    def forget_actions(self) -> None:
        """Free what `spreads` has remembered, which is most of the memory and is soon worked out again."""
        for site in self._sites.values():
            for memory in (site.spreads, site.rows, site.tails):
                memory.table.clear()

    def site_at(self, state: int) -> Site:
        site: Site = self.positions.values[state & self.positions.mask]
        return site

    def staged(self, site: Site, stage: Any) -> Site:
        return self.site((*site.position[:-1], stage))

    def learn(self, site: Site, state: int) -> Any:
        """The result that the site's own table lacks. The rules are run unless a narrower table has it."""
        for narrow in site.leads.table.get(state & site.leads.mask, ()):
            if known := narrow.table.get(state & narrow.mask):
                return self.packing.keep(site, 0, state, known)
        play = self.play
        agenda, play.acting, play.adjustments, play.started, _ = site.position
        play.agenda, play.state, play.reads = list(agenda), state, 0
        result = self._fork(site) if site.rolls else self._advance(site, state)
        if len(site.table) <= _FEW:
            site.always &= play.reads
        elif len(site.narrow) < _MOST_NARROW and site.step and not isinstance(site.step, Ranking):
            self._keep_narrowly(site, state, result)
        return self.packing.keep(site, play.reads, state, result)

    def _keep_narrowly(self, site: Site, state: int, result: Any) -> None:
        # Fields that have never changed cost nothing to include, and so fewer tables differ.
        reads = self.play.reads | (site.reads & ~self.packing.varying)
        narrow = site.narrow.get(reads) or site.narrow.setdefault(reads, Memory())
        self.packing.keep(narrow, reads, state, result)
        leads = site.leads.table.get(state & site.leads.mask) or self.packing.keep(
            site.leads, site.always, state, []
        )
        if narrow not in leads:
            leads.append(narrow)

    def _advance(self, site: Site, state: int) -> tuple[int, Site]:
        play, stage = self.play, self._run(site)
        if stage is None and (site.step is None or isinstance(site.step, Choice)):
            # These read so much that the steps after them add little, and so need no site of their own.
            finish_steps(play)
        acting = play.acting if play.agenda else None
        position = (tuple(play.agenda), acting, play.adjustments, play.started, stage)
        # Comparing with where the last run led is quicker than hashing every step.
        if site.led_to is None or site.led_to.position != position:
            site.led_to = self.site(position)
        result = (play.state - state + site.led_to.code - site.code, site.led_to)
        return cast("tuple[int, Site]", site.results.setdefault(result, result))

    def _fork(self, site: Site) -> Fork:
        ways = tuple(filter(itemgetter(1), plan_of(self.play, site.step).outcomes()))
        fork: Fork = site.results.get(ways) or site.results.setdefault(ways, self._branch(site, ways))
        return fork

    def _branch(self, site: Site, ways: Sequence[tuple[Any, float]]) -> Fork:
        outcomes, chances = zip(*ways, strict=True)
        branches = site.branches
        for outcome in filterfalse(branches.__contains__, outcomes):
            branches[outcome] = Site(site.position, site.code, Answer(outcome))
            self.packing.size += 4
        return Fork(chances, bounds_of(chances), [*map(branches.__getitem__, outcomes)])

    def _run(self, site: Site) -> Any:
        """Take the site's step, and give the stage that follows."""
        play, step, stage = self.play, site.step, site.position.stage
        if site.outcome is not None:
            if play.adjustments:
                apply_roll(play, step, plan_of(play, step), site.outcome)
            else:
                play.agenda.pop().apply(play, site.outcome.outcome)  # type: ignore[attr-defined]
        elif stage is not None:
            if stage is not ROUND:
                play.agenda.pop()
                step.apply(play, stage)
        elif step is None or (isinstance(step, Choice) and not play.fighter(step.who).out):
            return ending(play, self.fight.setup) or (self._open() if step is None else self._choose(step))
        elif isinstance(step, Ranking):
            play.agenda.pop()
            play.set_order(sorted(play.present(), key=lambda who: self._rank(site, who)))
        else:
            finish_steps(play)
        return None

    def _rank(self, site: Site, who: int) -> Any:
        """Remembered for each fighter apart, as all of their states together seldom repeat."""
        play, memory = self.play, site.ranks[who]
        state, reads = play.state, play.reads
        known = memory.table.get(state & memory.mask)
        if known is None:
            play.reads = 0
            rank = site.step.rank(play, who)
            known = self.packing.keep(memory, play.reads, state, (rank, play.state - state))
        play.state, play.reads = state + known[1], reads | memory.reads
        return known[0]

    def _open(self) -> str | None:
        stage = None if self.play.waiting else ROUND
        open_next(self.play)
        return stage

    def _choose(self, choice: Choice) -> tuple[Action, ...] | None:
        play = self.play
        actions = self._options(play, choice) if self._options else (by_tactic(play, choice),)
        if len(actions) > 1:
            return tuple(actions)
        play.agenda.pop()
        choice.apply(play, actions[0])
        return None
