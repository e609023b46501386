"""Fights of both games for the tests, and seeded random fighters."""

from random import Random

from riposta.library import encounters, load

SUDDEN_DEATH = {"criticals": "sudden-death"}
CW_STATS = (
    "strength",
    "dexterity",
    "endurance",
    "perception",
    "intelligence",
    "composure",
    "charisma",
    "grace",
)
WFRP_STATS = dict.fromkeys(("WS", "BS", "I", "Dex", "Ld", "Int", "Cl", "WP", "Fel"), 30) | {"M": 4, "A": 1}


def duel(first, second, **settings):
    return encounters.start(encounters.duel(first, second), settings)


def battle(*sides, settings=None, **scene):
    """Each side is a list of creatures, or of an encounter's fighters."""
    fighters = [
        {"side": f"side {number}", **(each if "creature" in each else {"creature": each})}
        for number, side in enumerate(sides)
        for each in side
    ]
    encounter = {"format": 1, "ruleset": fighters[0]["creature"]["ruleset"], "fighters": fighters, **scene}
    return encounters.start(encounter, settings)


def frail(name, wounds, **changes):
    """A library creature with few wounds."""
    creature = load(name) | changes
    if "wounds" in creature:
        return creature | {"wounds": wounds}
    return creature | {"stats": creature["stats"] | {"W": wounds}}


def cw(wounds, damage, armour=0, level=1, **stats):
    return {
        **{"format": 1, "ruleset": "czas-wasni", "name": "Fighter", "wounds": wounds, "level": level},
        "stats": dict.fromkeys(CW_STATS, 30) | stats,
        "weapons": [{"name": "Blade", "damage": damage}],
        "armour": [{"name": "Coat", "points": armour}],
    }


def wfrp(**stats):
    sword = {"name": "Sword", "type": "sword"}
    return {
        "format": 1,
        "ruleset": "wfrp1e",
        "name": "Fighter",
        "stats": WFRP_STATS | stats,
        "weapons": [sword],
    }


def random_cw(random):
    stats = {name: random.randint(15, 70) for name in CW_STATS}
    damage = f"{random.randint(2, 4)}d6+{random.randint(0, 3)}"
    return cw(random.randint(8, 25), damage, random.randint(0, 10), random.choice([1, 5, 10]), **stats)


def random_wfrp(random):
    percents = {name: random.randint(25, 60) for name in ("WS", "I", "WP")}
    small = {"S": random.randint(2, 4), "T": random.randint(2, 4), "W": random.randint(3, 5)}
    jerkin = {"name": "Jerkin", "material": random.choice(["leather", "mail"]), "covers": ["body"]}
    return wfrp(**percents, **small, A=random.choice([1, 1, 2])) | {"armour": [jerkin]}


def assert_agree(estimate, exact, z=4.0):
    """Every true chance is in its interval, widened so that dozens of them seldom miss by luck."""
    pairs = [*zip(estimate.wins, exact.wins, strict=True), (estimate.draw, exact.draw)]
    for found, true in zip(estimate.danger, exact.danger, strict=True):
        pairs += zip(found, true, strict=True)
    for who in range(len(exact.fates)):
        outs, true_outs = estimate.out(who), exact.out(who)
        assert outs.keys() <= true_outs.keys()
        pairs += [(outs.get(why, 0.0), chance) for why, chance in true_outs.items()]
        hale = max(exact.wounds_left(who), default=0)
        pairs.append((estimate.wounds_left(who).get(hale, 0.0), exact.wounds_left(who).get(hale, 0.0)))
    pairs += [(estimate.lengths.get(rounds, 0.0), chance) for rounds, chance in [*exact.lengths.items()][:5]]
    for found, true in pairs:
        low, high = estimate.interval(found, z)
        assert low - 1e-9 <= true <= high + 1e-9


def endings(runner, fights):
    """Of any one way of simulating, without its pauses."""
    if hasattr(runner, "play"):
        return runner.play(fights, Random(1).random)
    return list(filter(None, runner.playing(fights, Random(1).random)))
