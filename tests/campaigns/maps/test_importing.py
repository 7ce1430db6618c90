"""Other programs' maps."""

import json
from contextlib import suppress

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.maps.checks import faults
from campaigns.maps.drawing.sheet import map_svg
from campaigns.maps.importing.choices import Choices, Undecided
from campaigns.maps.importing.reading import import_map
from campaigns.maps.schema import MapFile
from campaigns.maps.writing import map_json
from campaigns.rules.errors import BadInput
from tests.support import foreign_maps as made
from tests.support.foreign_maps import collection, feature, named_borders, ring, squares


def read(content, **choices):
    """Whatever is imported can be written, read and drawn, and lacks nothing but homelands."""
    found = import_map(
        content.encode() if isinstance(content, str) else content, Choices(**choices)
    )
    again = MapFile.model_validate_json(map_json(found.map))
    assert {fault.code for fault in faults(again)} <= {"no_factions"}
    assert map_svg(again, []).count("data-label=") == len(again.provinces)
    return found


def names(found):
    return [province.name for province in found.map.provinces]


def middle(found, id_):
    return shapely.Polygon(found.map.drawing.places[id_].outline).centroid


@pytest.mark.parametrize("points", [1, 40])
def test_shapes_that_share_an_edge_have_a_border_and_north_is_up(points):
    found = read(collection(squares(points=points)))
    assert named_borders(found.map) == made.grid_borders(4, 3)
    assert middle(found, "a2").y < middle(found, "a0").y
    assert middle(found, "a0").x < middle(found, "d0").x


def test_a_property_names_groups_or_picks_the_shapes():
    content = collection(squares())
    assert names(read(content, name_by="code"))[:2] == ["0", "1"]
    rows = read(content, group_by="row")
    assert named_borders(rows.map) == {frozenset(("Row 1", f"Row {n}")) for n in (0, 2)}
    assert names(read(content, only="row=Row 1")) == ["a1", "b1", "c1", "d1"]
    with pytest.raises(Undecided) as asked:
        read(content, ask=True)
    assert (asked.value.question.names[0].name, asked.value.question.groups[0].name) == (
        "name",
        "row",
    )


def test_islands_enclaves_specks_and_the_date_line():
    features = [
        feature([ring(174, 0, 3), ring(175, 1)], name="Ring"),
        feature([ring(175, 1)], name="Enclave"),
        feature([ring(177, 0, 3)], [ring(-180, 0, 1)], name="Both sides"),
        feature([ring(-179, 0, 2)], name="Beyond"),
        feature([ring(173.999, 1, 0.001)], name="Speck"),
        feature([ring(-140, 0)], name="Far"),
        {"type": "Feature", "properties": {}, "geometry": {"type": "Point", "coordinates": [0, 0]}},
    ]
    found = read(collection(features))
    pairs = "Ring/Enclave", "Ring/Both sides", "Both sides/Beyond", "Ring/Speck", "Beyond/Far"
    assert named_borders(found.map) == {frozenset(pair.split("/")) for pair in pairs}
    assert all(
        any(words in note for note in found.notes) for words in ("Beyond to Far", "1 feature")
    )
    assert shapely.Polygon(found.map.drawing.places["speck"].outline).area > 500


@pytest.mark.parametrize("gap", [0.005, 0.015, -0.01])
def test_shapes_that_were_drawn_carelessly_keep_their_borders(gap):
    features = [feature([ring(x, y, 1 - gap)], name=name) for name, x, y in made.grid(5, 4)]
    found = read(collection([*features, feature([ring(0, 0, 5)], name="The whole")]))
    assert named_borders(found.map) == made.grid_borders(5, 4)
    assert "cover them: The whole" in found.notes[-1]


def test_a_stray_neighbour_is_left_out_with_a_note():
    found = read(made.conquest().replace("Realm,a1,b0", "Realm,a1,b0,Nowhere", 1))
    assert named_borders(found.map) == made.grid_borders(4, 3)
    assert "nowhere" in found.notes[0]


def test_names_are_mended_and_stay_text():
    given = ["Ash", "ASH", "Ash 2", "x" * 200, "", "<b>Ünter\nberg</b>", "北", "南"]
    features = [feature([ring(x, 0)], name=name) for x, name in enumerate(given)]
    found = read(collection(features))
    assert names(found) == [
        "Ash",
        "ASH 3",
        "Ash 2",
        "x" * 79 + "…",
        "Province 5",
        "<b>Ünter berg</b>",
        "北",
        "南",
    ]
    assert "ASH 3" in found.notes[1]


def test_too_many_provinces_get_the_choice_of_a_part():
    content = collection(squares(26, 20))
    with pytest.raises(Undecided, match="520 provinces") as asked:
        read(content)
    assert {"side=north", "row=Row 3"} <= {*asked.value.question.parts}
    north = names(read(content, only="side=north"))
    assert (len(north), "m19" in north, "a0" in north) == (500, True, False)


@pytest.mark.parametrize(
    ("layout", "diagonals"),
    [("odd-r", "a0 a2"), ("even-r", "c0 c2"), ("odd-q", "a0 c0"), ("even-q", "a2 c2")],
)
def test_each_layout_of_hexes(layout, diagonals):
    borders = named_borders(read(made.hexjson(layout)).map)
    near = {name for pair in borders if "b1" in pair for name in pair} - {"b1"}
    assert (near, len(borders)) == ({"a1", "c1", "b0", "b2", *diagonals.split()}, 16)


def test_azgaars_cells_are_merged_by_province_and_its_states_are_homelands():
    found = read(made.azgaar())
    assert (found.map.name, names(found)) == ("Mora", [*made.AZGAARS, "Wildlands"])
    assert len(found.map.borders) == 6
    board = found.map.board()
    assert (board.homeland("norland"), board.capitols["norland"]) == (["ash", "birch"], "birch")
    cells = read(made.azgaars_cells())
    assert (len(cells.map.provinces), len(cells.map.borders), len(cells.map.factions)) == (5, 6, 2)


@pytest.mark.parametrize(
    "text", [made.conquest(), made.domination()], ids=["conquest", "domination"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_of_territories_is_read_however_it_was_saved(text, encoding):
    found = read(text.replace("a0", "Côte").replace("\n", "\r\n").encode(encoding))
    listed = {frozenset(name.replace("a0", "Côte") for name in x) for x in made.grid_borders(4, 3)}
    assert named_borders(found.map) == listed
    assert len(found.map.drawing.places) == 12


def test_territories_with_no_points_are_laid_out():
    rows = [("A b", 0, 0, ["C"]), ("C", 0, 0, ["A b", "D"]), ("D", 0, 0, [])]
    found = read(made.domination(rows).replace(" 0 0", ""))
    assert named_borders(found.map) == {frozenset(("A b", "C")), frozenset("CD")}
    assert "one way" in found.notes[0]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"PK\x03\x04....", "a zip archive"),
        (b'<?xml version="1.0"?>\n<kml>', "KML"),
        (b"1.97|File can be loaded in azgaar.github.io|2024", "the full JSON"),
        (b'{"type": "Topology"}', "TopoJSON"),
        (collection(squares())[:900], "not JSON"),
        (collection([]), "no polygons"),
        (collection([feature([[[0, "x"]]])]), "feature 1 is damaged"),
        (collection(squares(1, 1)), "two provinces or more"),
        (made.hexjson("odd-x"), "layout"),
        (made.hexjson().replace(b'"q": 1', b'"q": 0'), "the same hex"),
        (made.conquest()[:200], "cut short|should be a name"),
        (made.domination()[:-30], "cut short"),
        (made.conquest(26, 20), "2 to 500"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_cannot_be_read_is_named(content, words):
    with pytest.raises(BadInput, match=words):
        read(content)


JUNK = st.sampled_from(
    [None, True, -1, 0, 3, 1e-9, 1e300, 10**30, "", "0", "\ud800", [], {}, [[]], [0, 0], [[0, 0]]]
)
DOCUMENTS = [collection(squares(2, 2)), made.hexjson(), made.azgaar(), made.azgaars_cells()]


@pytest.mark.slow
@settings(max_examples=250, deadline=None, derandomize=True)
@given(
    st.sampled_from(DOCUMENTS),
    st.randoms(use_true_random=True),
    st.lists(JUNK, min_size=1, max_size=3),
)
def test_any_damage_to_json_gives_a_sound_map_or_a_refusal(document, random, junk):
    data = json.loads(document)
    for value in junk:
        holder = data
        while True:
            key = random.choice(list(holder if isinstance(holder, dict) else range(len(holder))))
            if not (isinstance(holder[key], dict | list) and holder[key]) or random.random() < 0.1:
                break
            holder = holder[key]
        holder[key] = json.loads(json.dumps(value))
    with suppress(BadInput):
        read(json.dumps(data))


@pytest.mark.slow
@settings(max_examples=80, deadline=None, derandomize=True)
@given(
    st.sampled_from([made.conquest(2, 2), made.domination()]),
    st.integers(0, 10_000),
    st.integers(0, 12),
    st.binary(max_size=3) | st.sampled_from([b",", b"\n", b" ", b"999999", b"-", b"[borders]\n"]),
)
def test_any_damage_to_a_list_gives_a_sound_map_or_a_refusal(text, at, cut, junk):
    content, at = text.encode(), at % len(text)
    with suppress(BadInput):
        read(content[:at] + junk + content[at + cut :])


@pytest.mark.slow
def test_the_drawing_adds_no_border_to_the_largest_list():
    assert named_borders(read(made.conquest(25, 20)).map) == made.grid_borders(25, 20)
