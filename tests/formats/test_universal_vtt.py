"""Universal VTT files, shaped as Dungeondraft writes them."""

import json
from itertools import pairwise
from math import cos, inf, pi, sin

import pytest

from riposta.core.battlefield import Place
from riposta.core.errors import RipostaError
from riposta.core.roster import read_map
from riposta.core.walking import best_way
from riposta.formats import limits
from riposta.formats.reading import read_file
from riposta.formats.universal_vtt import read_universal_vtt
from riposta.library.placing import gathered, indoors, placed
from riposta.rulesets import get_ruleset

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNoUFAAAAHkAMHqWxkXAAAAAElFTkSuQmCC"


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def two_rooms(**changes):
    """Rooms of 4 by 6 squares, side by side, with a door between. The export begins at (2, 1)."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 10, "y": 8}, "pixels_per_grid": 70},
        "line_of_sight": [
            line((3, 2), (11, 2), (11, 8), (3, 8), (3, 2)),
            line((7, 2), (7, 4)),
            line((7, 5), (7, 8)),
        ],
        "portals": [{"position": {"x": 7, "y": 4.5}, "bounds": line((7, 4), (7, 5)), "closed": True}],
        "lights": [],
        "image": PIXEL,
    } | changes


def read(value, square=1.5):
    return read_universal_vtt(json.dumps(value).encode(), "crypt.dd2vtt", square)


def ends(field):
    return {
        (*sorted((wall[end]["x"], wall[end]["y"]) for end in ("from", "to")), wall.get("door"))
        for wall in field["walls"]
    }


def cost(field, start, goal):
    return best_way(read_map(get_ruleset("czas-wasni"), field), Place(*start), Place(*goal)).cost


def keys(problems):
    return [problem.cause.key for problem in problems]


def cave(centre, radius, points, ripple=0.0):
    turns = [2 * pi * n / points for n in range(points)]
    radii = [radius + ripple * sin(turn * points / 4) for turn in turns]
    ring = [(centre + r * cos(turn), centre + r * sin(turn)) for r, turn in zip(radii, turns, strict=True)]
    return [*ring, ring[0]]


def large(**lines):
    return {"resolution": {"map_size": {"x": 100, "y": 100}}, **lines}


def test_squares_become_metres_from_the_exported_corner():
    field, picture, notes = read(two_rooms(), square=2)
    assert (field["width"], field["height"], field["grid"], notes) == (20, 16, 2, [])
    assert picture == f"data:image/png;base64,{PIXEL}"
    assert ends(field) == {
        ((2, 2), (18, 2), None),
        ((18, 2), (18, 14), None),
        ((2, 14), (18, 14), None),
        ((2, 2), (2, 14), None),
        ((10, 2), (10, 6), None),
        ((10, 8), (10, 14), None),
        ((10, 6), (10, 8), "shut"),
    }


@pytest.mark.parametrize(("closed", "metres"), [(True, inf), (False, 6)])
def test_a_door_is_a_wall_only_while_it_is_shut(closed, metres):
    field, _, notes = read(two_rooms(portals=[{"bounds": line((7, 4), (7, 5)), "closed": closed}]), square=2)
    assert cost(field, (7, 7), (13, 7)) == metres
    assert keys(notes) == ([] if closed else ["map.note.open_doors"])


def test_what_was_cropped_off_is_cut_at_the_edge_and_objects_block():
    lines = [line((0, 3), (4, 3)), line((0, 0), (1, 0)), line((10, 5), (14, 9)), line((5, 5), (5, 5))]
    value = two_rooms(line_of_sight=lines, objects_line_of_sight=[line((4, 4), (5, 4))], portals=None)
    assert ends(read(value, 1).map) == {
        ((0, 2), (2, 2), None),
        ((8, 4), (10, 6), None),
        ((2, 3), (3, 3), None),
    }


def test_a_wall_of_many_short_lines_is_one_wall():
    pieces = [line(a, b) for a, b in pairwise((n * 0.15, 5) for n in range(201))]
    field, _, notes = read(large(line_of_sight=pieces + pieces[:50]), 1)
    assert (ends(field), notes) == ({((0, 5), (30, 5), None)}, [])


def test_a_rough_cave_is_straightened_and_stays_shut_where_a_wall_meets_it():
    ring = cave(50, 40, 4000, ripple=0.06)
    # Each end touches the middle of a segment that bulges inwards, which straightening would take away.
    touching = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in (ring[1003:1005], ring[3003:3005])]
    field, _, notes = read(large(line_of_sight=[line(*ring), line(*touching)]), 1)
    assert (len(field["walls"]) <= 900, keys(notes)) == (True, ["map.note.straightened"])
    corners = [point for wall in ends(field) for point in wall[:2]]
    assert all(abs(Place(*point).distance(Place(50, 50)) - 40) < 0.07 for point in corners)
    assert cost(field, (40, 50), (60, 50)) == cost(field, (40, 50), (2, 2)) == inf


def test_objects_give_way_before_walls_and_too_many_walls_are_refused():
    posts = [line((x * 2, y * 2), (x * 2 + 1, y * 2)) for x in range(40) for y in range(26)]
    field, _, notes = read(large(line_of_sight=posts[:3], objects_line_of_sight=posts))
    assert (len(field["walls"]), keys(notes)) == (3, ["map.note.no_objects"])
    with pytest.raises(
        RipostaError, match=r"crypt.dd2vtt: .* 1,?040 walls and doors, and a map holds 1,?000"
    ):
        read(large(line_of_sight=posts))


@pytest.mark.parametrize(
    "written",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(PIXEL, f"data:image/png;base64,{PIXEL[:40]}\\n{PIXEL[40:]}").encode(),
    ],
)
def test_a_file_as_other_programs_save_it_reads_the_same(written):
    assert read_universal_vtt(written(json.dumps(two_rooms(), indent=1))) == read(two_rooms())


def test_only_pixels_pass_for_a_picture():
    _, picture, notes = read(two_rooms(image="data:image/svg+xml;base64,PHN2Zy8+"))
    assert (picture, keys(notes)) == ("", ["map.note.bad_picture"])


@pytest.mark.parametrize(
    ("changes", "key", "field"),
    [
        ({"resolution": {}}, "missing", "resolution.map_size"),
        ({"resolution": {"map_size": {"x": 7000, "y": 5}}}, "size", "resolution.map_size"),
        ({"line_of_sight": [[{"x": "left", "y": 1}]]}, "misfit", "line_of_sight[0][0].x"),
        ({"line_of_sight": [[{"x": 1, "y": float("nan")}]]}, "misfit", "line_of_sight[0][0].y"),
        ({"portals": [3]}, "misfit", "portals[0]"),
        ({"line_of_sight": [[0] * (limits.MAX_MAP_POINTS + 1)]}, "points", ""),
    ],
)
def test_a_fault_is_named_with_its_file_and_field(changes, key, field):
    with pytest.raises(RipostaError) as refusal:
        read(two_rooms(**changes))
    [problem] = refusal.value.problems
    assert (problem.cause.key, problem.field, problem.file) == (f"map.error.{key}", field, "crypt.dd2vtt")


def test_a_file_that_is_too_large_or_in_the_wrong_place_is_refused():
    with pytest.raises(RipostaError, match="60 MB"):
        read_universal_vtt(bytes(limits.MAX_MAP_BYTES + 1))
    with pytest.raises(RipostaError, match="this is a Universal VTT map"):
        read_file(json.dumps(two_rooms()))


def test_fighters_start_in_a_dungeons_rooms_but_not_in_a_hut():
    """The rooms lie from 1.5 to 13.5 m across and to 10.5 m down, clear of where the sides gather."""

    def scene(across, down):
        size = {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": across, "y": down}}
        return {"ruleset": "wfrp1e", "map": read(two_rooms(resolution=size)).map}

    def are_inside(places):
        return [1.5 < at["x"] < 13.5 and 1.5 < at["y"] < 10.5 for at in places]

    dungeon, sides = scene(20, 18), [{"side": side} for side in "aabb"]
    places = [one["at"] for one in placed(sides, dungeon)]
    assert are_inside(places) == [True] * 4 and len({tuple(at.values()) for at in places}) == 4
    assert are_inside(gathered(3, [], places, dungeon)) == [True] * 3
    assert not any(are_inside(one["at"] for one in placed(sides, scene(40, 40))))
    besieger, guard = ({"side": "a", "at": {"x": x, "y": 5}} for x in (25, 3))
    assert are_inside(one["at"] for one in placed([besieger, {"side": "a"}], dungeon)) == [False] * 2
    assert indoors([besieger, guard], dungeon["map"]) == [{"side": "a"}, guard]
