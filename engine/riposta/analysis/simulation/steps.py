"""Any fight at all, one remembered step at a time."""

from bisect import bisect
from collections.abc import Callable, Iterator

from riposta.analysis.fast.machine import Machine, Site
from riposta.analysis.simulation.tally import Ending
from riposta.core.log import ROUND_LIMIT
from riposta.core.state import Fight

# Past this many remembered results, a simulation forgets them all and learns again.
MEMORY_LIMIT = 500_000
_LESSONS = 8

# A state, its site and the round.
Stop = tuple[int, Site, int]


class Steps:
    def __init__(self, fight: Fight) -> None:
        self._machine = Machine(fight)

    def playing(self, fights: int, random: Callable[[], float]) -> Iterator[Ending | None]:
        """Each fight's ending; and None as a pause, whenever it has had to run the rules a few times."""
        for _ in range(fights):
            if self._machine.packing.size > MEMORY_LIMIT:
                self._machine = Machine(self._machine.fight)
            state, site, rounds = run(self._machine, random, None, _LESSONS)
            while not site.halts and rounds <= ROUND_LIMIT:
                yield None
                state, site, rounds = run(self._machine, random, (state, site, rounds), _LESSONS)
            healths = self._machine.play.healths(state)
            yield (site.end.winner, rounds, healths) if site.end else (None, None, healths)


def run(machine: Machine, random: Callable[[], float], since: Stop | None = None, lessons: int = -1) -> Stop:
    """Goes on until the machine halts, passes the round limit, or has learned `lessons` new results."""
    state, site, rounds = since or (machine.start, machine.first, machine.fight.round)
    while True:
        try:
            found = site.table[state & site.mask]
        except KeyError:
            if site.halts or not lessons:
                return state, site, rounds
            lessons -= 1
            found = machine.learn(site, state)
        if site.rolls:
            site = found[2][bisect(found[1], random())]
        else:
            change, site = found
            state += change
            if site.opens_round and (rounds := rounds + 1) > ROUND_LIMIT:
                return state, site, rounds
