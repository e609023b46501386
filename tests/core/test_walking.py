from itertools import pairwise
from math import cos, inf, pi, sin, sqrt
from random import Random

import pytest

from riposta.core.battlefield import Area, Battlefield, Place, Wall
from riposta.core.clutter import Box
from riposta.core.walking import best_way, follow, slide, straight, way_out
from tests.core.brute_force import COSTS, by_corners, by_squares, slanted_map, squared_map, touch
from tests.thorough import sized


def walled(*corners, areas=(), size=20):
    return Battlefield(size, size, tuple(areas), tuple(Wall(a, b) for a, b in pairwise(corners)), COSTS)


def check(field, start, goal, best):
    """The margin that site/reference/formats.md states."""
    way = best_way(field, Place(*start), Place(*goal))
    assert (way.cost == inf) == (best == inf), (start, goal)
    if best < inf:
        assert way.cost <= 1.1 * best + 2, (start, goal)
        assert (way.places[0][:2], way.places[-1][:2]) == (start, goal)
        assert not any(touch(a[:2], b[:2], *wall) for a, b in pairwise(way.places) for wall in field.walls)


@pytest.mark.parametrize(
    ("size", "areas", "walls", "maps"),
    [(16, 8, 0, sized(6, 12)), (16, 12, 25, sized(6, 12)), (60, 200, 0, sized(1, 2)), (90, 200, 1000, 1)],
)
def test_ways_match_a_search_of_every_square(size, areas, walls, maps):
    for seed in range(maps):
        rng = Random(seed)
        field = squared_map(rng, size, areas, walls)
        squares = [(rng.randrange(size) + 0.5, rng.randrange(size) + 0.5) for _ in range(12)]
        start = next(square for square in squares if field.terrain_at(*square) != "rock")
        costs = by_squares(field, start)
        for goal in squares:
            check(field, start, goal, costs.get(goal, inf))


def test_ways_and_sight_among_slanting_walls_match_a_search_of_every_corner():
    for seed in range(6):
        rng = Random(seed)
        field = slanted_map(rng, 14, 24)
        points = [(round(rng.uniform(0, 14), 2), round(rng.uniform(0, 14), 2)) for _ in range(16)]
        start, *goals = [point for point in points if not field.on_wall(Place(*point))]
        costs = by_corners(field, start, goals)
        for goal in goals:
            check(field, start, goal, costs.get(goal, inf))
            if any(touch(start, goal, *wall) for wall in field.walls):
                assert not field.sees(Place(*start), Place(*goal))


def test_what_a_map_remembers_changes_no_way():
    rng = Random(1)
    pairs = [[Place(rng.randrange(30) + 0.5, rng.randrange(30) + 0.5) for _ in "ab"] for _ in range(20)]
    one, other = (squared_map(Random(2), 30, 40, 150) for _ in "ab")
    assert [best_way(one, *pair) for pair in pairs] == [best_way(other, *pair) for pair in pairs[::-1]][::-1]


def test_nothing_slips_through_a_joint_or_past_the_very_end():
    field = walled((5, 0), (5, 5), (0, 5))
    assert not field.sees(Place(4, 4), Place(6, 6))
    assert not field.sees(Place(4, 6), Place(6, 4))
    assert field.sees(Place(4, 6.1), Place(6.1, 4))
    assert best_way(field, Place(4, 4), Place(6, 6)).cost == inf


@pytest.mark.parametrize("rocks", [[(0, 0, 5, 5), (5, 5, 15, 15)], [(4, 0, 2, 5), (4, 5, 2, 15)]])
def test_nor_between_two_rocks_that_touch(rocks):
    field = walled(areas=[Area("rock", *rock) for rock in rocks])
    assert (
        best_way(field, Place(3, 7), Place(7, 3)).cost
        == best_way(field, Place(3, 5.5), Place(7, 4.5)).cost
        == inf
    )


def test_a_round_tower_of_a_thousand_walls_is_shut_until_some_are_taken_out():
    ring = [(50 + 30 * cos(n * pi / 500), 50 + 30 * sin(n * pi / 500)) for n in range(1000)]
    inside, outside = Place(50, 50), Place(5, 50)
    assert way_out(walled(*ring, ring[0], size=100), inside) is None
    # 30 m to the door, then round the tower until the tangent to the goal: 30 × 2.3 + 33.5.
    assert 132 < best_way(walled(*ring[2:-2], size=100), inside, outside).cost < 1.1 * 132.6 + 2


def test_a_later_area_covers_an_earlier_one_and_so_bridges_a_chasm():
    field = walled(areas=[Area("rock", 8, 0, 4, 20), Area("mud", 7, 15, 6, 1)])
    assert straight(field, Place(2, 15.5), Place(18, 15.5)).cost == pytest.approx(16 + 6)
    assert best_way(field, Place(2, 2), Place(18, 2)).cost < inf


def test_a_way_may_end_within_reach_across_a_ditch_but_not_across_a_wall():
    here, there = Place(2, 10), Place(10.4, 10)
    assert best_way(walled(areas=[Area("rock", 9.8, 0, 0.4, 20)]), here, there, 1).cost == pytest.approx(7.4)
    assert best_way(walled((10, 0), (10, 20)), here, there, 1).cost == inf


def test_a_move_follows_the_way_round_a_corner_and_a_push_stops_at_the_wall():
    field = walled((10, 0), (10, 10))
    way = best_way(field, Place(7, 6), Place(13, 6))
    assert way.cost == pytest.approx(2 * sqrt(2.7**2 + 4.3**2) + 0.6, abs=0.25)
    assert follow(field, way, way.cost / 2)[:2] == pytest.approx((10, 10.3), abs=0.35)
    assert slide(field, Place(7, 6), Place(13, 6))[:2] == (9.69, 6)


def test_ten_times_the_walls_far_away_cost_no_more_than_three_times_the_work(monkeypatch):
    cut, calls = Box.cut, []
    monkeypatch.setattr(Box, "cut", lambda *given: calls.append(1) or cut(*given))

    def work(side):
        posts = [
            Wall((4 * x + 2, 4 * y + y % 2), (4 * x + 2, 4 * y + 3)) for x in range(side) for y in range(side)
        ]
        field = Battlefield(4 * side, 4 * side, (), tuple(posts))
        calls.clear()
        assert best_way(field, Place(1, 2), Place(31, 27)).cost < inf
        return len(calls)

    assert work(31) <= 3 * work(10)
