"""How far a move action goes (CW-6, CW-18, CR-7)."""

from riposta.rulesets.czas_wasni.creature import Creature
from riposta.rulesets.czas_wasni.terrain import SHORTEST_MOVE

DEXTERITY_PER_STEP = 10
RUN_FACTOR = 4
RUN_EXHAUSTION = 1


def speed(dexterity: int, size: int, quadruped: bool) -> int:
    steps, bulk = dexterity // DEXTERITY_PER_STEP, max(size, 0)
    return max(steps * (2 + bulk) if quadruped else steps + bulk, SHORTEST_MOVE)


def creature_speed(creature: Creature, dexterity: int) -> int:
    return speed(dexterity, creature.size, creature.quadruped)
