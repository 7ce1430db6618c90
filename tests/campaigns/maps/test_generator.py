"""The promises that the bundled map and generated ones both keep."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
import shapely

from campaigns.maps.drawing.lettering import fit
from campaigns.maps.generator import make_map
from campaigns.maps.generator.names import PEOPLES, Namer
from campaigns.maps.generator.rings import CENTRE, Cell, plan_rings
from campaigns.maps.lookalikes import lookalikes
from campaigns.maps.reading import bundled_map, read_map, warnings
from campaigns.maps.schema import MapFile
from campaigns.maps.shaping.places import rectangle
from campaigns.rules.errors import BadInput
from scripts.draw_accordlands import accordlands


@pytest.fixture(scope="module", params=[None, (2, 5, 0), (3, 1, 1), (5, 8, 2), (12, 5, 3)], ids=str)
def land(request: pytest.FixtureRequest) -> MapFile:
    return make_map(*request.param) if request.param else bundled_map()


def shapes(land: MapFile) -> dict[str, shapely.Polygon]:
    assert land.drawing
    return {id_: shapely.Polygon(place.outline) for id_, place in land.drawing.places.items()}


def test_it_passes_every_check_without_a_warning(land: MapFile) -> None:
    assert read_map(land.model_dump(mode="json")) == land
    assert warnings(land) == []


def test_provinces_share_a_long_border_or_are_well_apart(land: MapFile) -> None:
    neighbours = land.board().neighbours
    for (one, shape), (other, other_shape) in combinations(shapes(land).items(), 2):
        if other in neighbours[one]:
            assert shape.touches(other_shape)
            assert shape.intersection(other_shape).length >= 40
        else:
            assert shape.distance(other_shape) > 20


def test_every_faction_sees_the_same_map_from_its_capitol(land: MapFile) -> None:
    board = land.board()
    order = [faction.id for faction in land.factions]

    def view(seat: int) -> Counter[object]:
        turned = order[seat:] + order[:seat]
        moves = [board.distances(board.capitols[faction]) for faction in turned]
        return Counter(
            (
                tuple(from_capitol[p.id] for from_capitol in moves),
                turned.index(p.home) if p.home else None,
                len(board.neighbours[p.id]),
            )
            for p in land.provinces
        )

    assert all(view(seat) == view(0) for seat in range(len(order)))


def test_capitols_are_apart_and_neighbours_can_meet_by_turn_two(land: MapFile) -> None:
    board = land.board()
    assert all(board.distances(a)[b] >= 3 for a, b in combinations(board.capitols.values(), 2))
    for one, other in pairwise(board.homeland(faction.id) for faction in land.factions):
        assert min(board.distances(a)[b] for a in one for b in other) <= 4


def test_a_name_and_its_banners_have_separate_room_in_their_province(land: MapFile) -> None:
    assert land.drawing
    for id_, shape in shapes(land).items():
        place = land.drawing.places[id_]
        label, muster = rectangle(place.label), rectangle(place.muster)
        assert shape.contains(label | muster)
        assert label.intersection(muster).area == 0


@pytest.mark.parametrize("factions", range(2, 13))
@pytest.mark.parametrize("home", [1, 2, 5, 9])
def test_turning_a_plan_by_one_sector_changes_nothing(factions: int, home: int) -> None:
    def turned(cell: Cell) -> Cell:
        return cell if cell == CENTRE else cell._replace(sector=(cell.sector + 1) % factions)

    rings = plan_rings(factions, home)
    assert rings
    borders = {frozenset(border) for border in rings.borders()}
    assert {frozenset(map(turned, border)) for border in borders} == borders
    assert all(rings.homes[turned(cell)] == (at + 1) % factions for cell, at in rings.homes.items())
    assert len(rings.homes) == factions * home


def test_the_seed_decides_the_map() -> None:
    assert make_map(2, 1, seed=7) != make_map(2, 1, seed=8)


def test_names_begin_differently_until_a_tongue_runs_short() -> None:
    namer = Namer(Random(0))
    names = [namer.name("forest", PEOPLES["elves"]) for _ in range(120)]
    assert len({name[:3] for name in names[:15]}) == 15
    assert lookalikes(names) == []


@pytest.mark.parametrize(("factions", "home"), [(1, 5), (13, 5), (6, 0), (12, 42), (2, 10**9)])
def test_a_map_past_the_limits_is_refused(factions: int, home: int) -> None:
    with pytest.raises(BadInput):
        make_map(factions, home)


def test_the_accordlands_are_six_homelands_of_five_and_thirteen_neutral_provinces() -> None:
    homes = Counter(province.home for province in bundled_map().provinces)
    assert homes.pop(None) == 13
    assert list(homes.values()) == [5] * 6
    assert bundled_map().fairest(4) == ["elves", "dwarves", "nothrog", "mercenaries"]


def test_names_are_large(land: MapFile) -> None:
    assert land.drawing
    assert min(fit(p.name, land.drawing.places[p.id].label).size for p in land.provinces) >= 24


def test_the_accordlands_file_is_what_its_script_makes() -> None:
    # The drawing's last digits may differ between versions of GEOS and numpy.
    made = accordlands().model_dump(exclude={"drawing"})
    assert made == bundled_map().model_dump(exclude={"drawing"})
