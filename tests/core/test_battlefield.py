import pytest

from riposta.core.battlefield import Area, Battlefield, Place


def test_distance_counts_height():
    assert Place(0, 0).distance(Place(2, 3, 6)) == 7


@pytest.mark.parametrize(("x", "y", "bearing"), [(5, 4, 0), (6, 5, 90), (5, 6, 180), (4, 5, 270), (6, 4, 45)])
def test_facing_runs_clockwise_from_up(x, y, bearing):
    assert Place(5, 5).bearing(Place(x, y)) == bearing


def test_the_angle_to_somebody_is_the_shorter_way_round():
    assert Place(5, 5, facing=350).angle_to(Place(6, 5)) == 100


def test_a_step_goes_along_the_line_or_away():
    assert Place(1, 1).towards(Place(4, 5), 2.5)[:2] == (2.5, 3)
    assert Place(4, 5).towards(Place(1, 1), -5)[:2] == (7, 9)


def test_a_way_is_cut_where_its_terrain_changes_and_the_last_area_wins():
    field = Battlefield(20, 10, (Area("mud", 2, 0, 6, 10), Area("ice", 6, 0, 4, 10)))
    stretches = field.stretches(Place(0, 5), Place(12, 5))
    assert [(round(metres, 6), terrain) for metres, terrain in stretches] == [
        (2, ""),
        (4, "mud"),
        (2, "ice"),
        (2, "ice"),
        (2, ""),
    ]
