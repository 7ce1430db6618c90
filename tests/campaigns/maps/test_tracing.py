"""From a picture and one click in each territory."""

from functools import cache

import pytest
import shapely

from campaigns.maps.checks import faults
from campaigns.maps.importing.choices import Choices
from campaigns.maps.importing.reading import import_map
from campaigns.maps.pictures import embedded
from campaigns.maps.shaping.hexes import grid
from campaigns.maps.tracing import trace
from campaigns.rules.errors import BadInput
from tests.support.drawn_maps import drawn_map
from tests.support.foreign_maps import domination, named_borders


def traced(drawn):
    return import_map(drawn.jpeg, Choices(), {"provinces": drawn.clicks})


@pytest.mark.slow
@pytest.mark.parametrize(
    "kind",
    [
        {"seed": 21},
        {"seed": 22, "coloured": False},
        {"seed": 23, "coloured": False, "sea": "#ece2c8"},
        {"seed": 24, "coloured": False, "line": 9, "sea": "#20303a"},
        {"seed": 25, "count": 40, "width": 800, "line": 2},
        {"seed": 26, "count": 60, "width": 2400},
    ],
    ids=str,
)
def test_one_click_in_each_territory_finds_the_borders(kind):
    drawn = drawn_map(**kind)
    map_file = traced(drawn).map
    found = named_borders(map_file)
    assert len(found & drawn.borders) >= 0.95 * len(drawn.borders)
    assert len(found - drawn.borders - drawn.corners) < 0.05 * len(found)
    assert [fault.code for fault in faults(map_file)] == ["no_factions"]


@cache
def island():
    return drawn_map(27, count=8, width=900)


def again(**changes):
    first = traced(island())
    drawing, clicks = first.map.drawing, first.clicks.model_copy(update=changes)
    names = {id_: id_ for id_ in clicks.provinces}
    return trace(embedded(drawing.picture).webp, drawing, clicks, names)


def test_a_territory_with_no_click_is_left_alone_until_a_mend_gives_it_away():
    first = traced(island())
    own = dict(first.clicks.provinces)
    one, other = first.map.borders[0]
    [spot] = own.pop(other)

    def covered(**changes):
        places = again(**changes).places
        return [
            id_
            for id_, x in places.items()
            if shapely.Polygon(x.outline).contains(shapely.Point(spot))
        ]

    assert covered(provinces=own) == []
    assert covered(provinces=own | {one: (*own[one], spot)}) == [one]
    assert covered(provinces=own, outside=(spot,)) == []


def test_any_border_can_be_parted_or_added():
    usual = again()
    apart = next(
        (a, b) for a in usual.places for b in usual.places if a < b and (a, b) not in usual.borders
    )
    changed = again(parted=(usual.borders[0],), linked=(apart,))
    assert {*changed.borders} == {*usual.borders[1:], apart}


def test_a_listed_map_on_its_picture_keeps_its_own_borders():
    drawn = island()
    names = list(drawn.clicks)
    rows = [(name, *drawn.clicks[name], [names[n - 1]]) for n, name in enumerate(names)]
    found = import_map(domination(rows).encode(), Choices(picture=drawn.jpeg)).map
    assert named_borders(found) == {frozenset((name, near)) for name, _, _, [near] in rows}
    assert found.drawing.is_traced
    assert [fault.code for fault in faults(found)] == ["no_factions"]


@pytest.mark.parametrize(
    ("points", "words"),
    [
        (None, "Give --points"),
        (
            {"provinces": {"A": [1, 1], "B": [901, 5000]}},
            "B is off the picture, which is 900 by 642",
        ),
        ({"provinces": {"A": [1, 1], "B": [2]}}, "provinces, B"),
    ],
)
def test_bad_points_are_refused(points, words):
    with pytest.raises(BadInput, match=words):
        import_map(island().jpeg, Choices(), points)


def test_two_clicks_on_one_spot_lose_no_province():
    found = import_map(island().jpeg, Choices(), {"provinces": {"A": [400, 300], "B": [400, 300]}})
    assert [fault.code for fault in faults(found.map)] == ["no_factions"]


@pytest.mark.parametrize("across", [2, 7, 23])
def test_a_grid_of_hexes_fits_its_sheet_and_each_inner_hex_has_six_neighbours(across):
    laid = grid(1400, 1000, across)
    shapes = [shapely.Polygon(place.outline) for place in laid.drawing.places.values()]
    assert shapely.box(0, 0, 1400, 1000).covers(shapely.union_all(shapes))
    rows = len(shapes) // across
    assert len(laid.borders) == rows * (across - 1) + (rows - 1) * (2 * across - 1)
