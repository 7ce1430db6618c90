import json
import subprocess
import sys
from typing import Any

import pytest

from campaigns.maps.checks import faults
from campaigns.maps.reading import bundled_map, parse_map_file, read_map, warnings
from campaigns.maps.schema import MapFile
from campaigns.maps.writing import map_json
from campaigns.rules.errors import BadInput
from tests.support.processes import ROOT

RED = {"id": "r1", "name": "Redkeep", "home": "red", "capitol": True}
BLUE = {"id": "b1", "home": "blue", "capitol": True}
FORD = {"id": "n1"}
BORDERS = [["r1", "n1"], ["n1", "b1"]]


def two_rivers(**changes: Any) -> dict[str, Any]:
    return {"name": "Two Rivers", "provinces": [RED, FORD, BLUE], "borders": BORDERS, **changes}


def with_ford(**changes: Any) -> dict[str, Any]:
    return two_rivers(provinces=[RED, {**FORD, **changes}, BLUE])


def with_red(**changes: Any) -> dict[str, Any]:
    return two_rivers(factions=[{"id": "red", **changes}, {"id": "blue"}])


def test_a_minimal_map_gets_names_and_factions() -> None:
    map_file = read_map(two_rivers())
    assert [province.name for province in map_file.provinces] == ["Redkeep", "n1", "b1"]
    assert [faction.id for faction in map_file.factions] == ["red", "blue"]
    assert map_file.board().neighbours["n1"] == {"r1", "b1"}
    assert map_file.board().capitols == {"red": "r1", "blue": "b1"}


def test_the_manuals_example_is_a_map() -> None:
    manual = (ROOT / "docs" / "maps.md").read_text("utf-8")
    example = manual.partition("```json")[2].partition("```")[0]
    assert len(read_map(json.loads(example)).factions) == 2


def test_default_heraldry_avoids_what_other_factions_chose() -> None:
    factions = [{"id": "red"}, {"id": "blue", "emblem": "skull", "pattern": "crosses"}]
    red, blue = read_map(two_rivers(factions=factions)).factions
    assert red.emblem != blue.emblem
    assert red.pattern != blue.pattern
    assert red.colour != blue.colour


def test_a_map_survives_being_stored_and_exported() -> None:
    for map_file in read_map(two_rivers()), bundled_map():
        assert read_map(map_file.model_dump(mode="json")) == map_file
        assert read_map(json.loads(map_json(map_file))) == map_file


THIRTEEN = [{"id": f"p{n}", "home": f"f{n}", "capitol": True} for n in range(13)]
ONE_POINT = {"width": 9, "height": 9, "points": {"r1": [1, 1]}}


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        ([], "bad_map", "JSON object"),
        ({"borders": []}, "bad_map", "provinces: this is missing"),
        (two_rivers(format=4, rivers=[]), "newer_map_format", "newer format"),
        (two_rivers(borders=[*BORDERS, ["n1", "x"]]), "border_to_nowhere", "no province x"),
        (two_rivers(borders=[*BORDERS, ["n1", "n1"]]), "border_to_itself", "n1"),
        (two_rivers(borders=[["n1"]]), "bad_map", "border 1, item 2"),
        (two_rivers(borders=BORDERS[1:]), "unreachable_province", "Redkeep cannot"),
        (two_rivers(provinces=[{**RED, "capitol": False}, FORD, BLUE]), "no_capitol", "Redkeep"),
        (with_ford(home="red", capitol=True), "several_capitols", "Redkeep and n1"),
        (with_ford(capitol=True), "capitol_without_home", "n1"),
        (with_ford(id="r1"), "repeated_id", "r1"),
        (with_ford(name=" REDKEEP"), "repeated_name", "Two provinces are called REDKEEP"),
        (with_ford(name="x" * 81), "bad_map", "name: this is too long, and the limit is 80"),
        (with_ford(name="two\nlines"), "bad_map", "line breaks"),
        (with_ford(name="\ud800"), "bad_map", "name: this holds a broken character"),
        (with_ford(id='"><b'), "bad_map", "an id is made of"),
        (with_ford(id="n1\n"), "bad_map", "an id is made of"),
        (two_rivers(borders=[["r1", "n1 "]]), "bad_map", "unlike 'n1 '"),
        (with_ford(id=7), "bad_map", "province 2, id: this must be text"),
        (two_rivers(format="1"), "bad_map", "format: this must be 1"),
        (two_rivers(leave_out={"few": []}), "bad_map", "leave_out, few: this must be a whole"),
        (two_rivers(drawing=ONE_POINT | {"width": "x"}), "bad_map", "width: this must be a number"),
        (two_rivers(drawing=ONE_POINT | {"width": 0}), "bad_map", "this must be 0.1 or more"),
        (two_rivers(drawing=ONE_POINT | {"width": 1e6}), "bad_map", "this must be 20000 or less"),
        (with_red(name="Reds", emblem=3), "bad_map", "faction 'Reds', emblem"),
        (with_ford(name=" "), "bad_map", "province 'n1', name: this cannot be empty"),
        (with_ford(capitol="no"), "bad_map", "capitol: this must be true or false"),
        (with_ford(capital=True), "bad_map", "capital: map files have no such field"),
        (with_red(colour="red;}"), "bad_map", "#rrggbb"),
        (with_red(emblem="<b>"), "bad_map", "choose one of skull"),
        (two_rivers(factions=[{"id": "red"}]), "unknown_faction", "b1"),
        (two_rivers(factions=[{"id": "red"}, 7]), "bad_map", "faction 2: this must be an object"),
        (two_rivers(leave_out={"1": ["green"]}), "unknown_faction", "green"),
        (two_rivers(leave_out={"2": ["red"]}), "bad_leave_out", "leaves 1"),
        (two_rivers(drawing=ONE_POINT), "bad_drawing", "n1 is missing"),
        ({"provinces": [FORD], "borders": []}, "no_factions", "home"),
        (two_rivers(provinces=THIRTEEN), "bad_map", "limit is 12"),
        (two_rivers(provinces=[{"id": f"p{n}"} for n in range(501)]), "bad_map", "limit is 500"),
    ],
)
def test_a_bad_map_is_refused_with_its_place_and_cause(data: object, code: str, words: str) -> None:
    with pytest.raises(BadInput) as refusal:
        read_map(data)
    assert refusal.value.code == code
    assert words in refusal.value.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_file_is_read_as_editors_and_shells_save_it(encoding: str) -> None:
    data = with_ford(name="Mühlfurt")
    text = json.dumps(data, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert parse_map_file(text.encode(encoding)) == data


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not JSON"),
        (b'{"name": "Two Rivers",\n"provinces": [', "it goes wrong at line 2"),
        ('{\n\n"name": "Mühlfurt"}'.encode("cp1252"), "line 3 is not UTF-8"),
        (b"\x89PNG\r\n", "It can be ours, GeoJSON"),
        (b"[" * 100_000, "not JSON"),
    ],
    ids=["empty", "cut short", "Windows-1252", "a picture", "deep"],
)
def test_a_file_that_is_no_map_is_refused(content: bytes, words: str) -> None:
    with pytest.raises(BadInput, match=words):
        parse_map_file(content)


def test_every_fault_is_listed_for_the_editor() -> None:
    data = with_ford(name="Redkeep", home="blue", capitol=True) | {"borders": BORDERS[:1]}
    found = [fault.code for fault in faults(MapFile.model_validate(data))]
    assert found == ["repeated_name", "several_capitols", "unreachable_province"]


def test_a_drawn_border_must_be_a_real_one() -> None:
    data = bundled_map().model_dump(mode="json")
    data["borders"] = [b for b in data["borders"] if set(b) != {"denska", "sarakia"}]
    with pytest.raises(BadInput, match="Denska and Sarakia touching"):
        read_map(data)


@pytest.mark.parametrize("name", ["atlantis", "../accordlands", ""])
def test_only_bundled_names_are_known(name: str) -> None:
    with pytest.raises(BadInput, match="Choose accordlands"):
        bundled_map(name)


@pytest.mark.parametrize("name", ["Redkeap", "Red Keep", "Redkeeps", "Reclkeep"])
def test_names_that_look_alike_get_a_warning(name: str) -> None:
    assert warnings(read_map(with_ford(name=name))) == [
        f"Redkeep and {name} look alike on a handwritten card."
    ]


def test_markers_that_hide_each_other_get_a_warning() -> None:
    points = {"r1": [100, 100], "n1": [110, 105], "b1": [500, 100]}
    crowded = read_map(two_rivers(drawing={"width": 600, "height": 200, "points": points}))
    assert warnings(crowded) == ["n1 and Redkeep are so close that one hides the other."]


def test_factions_with_the_same_heraldry_get_a_warning() -> None:
    factions = [{"id": "red", "emblem": "key"}, {"id": "blue", "emblem": "key"}]
    assert warnings(read_map(two_rivers(factions=factions))) == [
        "red and blue have the same emblem."
    ]


def test_nearly_equal_colours_get_a_warning() -> None:
    factions = [{"id": "red", "colour": "#c02a22"}, {"id": "blue", "colour": "#c8322a"}]
    assert warnings(read_map(two_rivers(factions=factions))) == [
        "red and blue have nearly the same colour."
    ]


def test_a_name_that_cannot_be_read_on_a_wall_gets_a_warning() -> None:
    name = "The Most Serene and Ancient Principality of Upper and Lower Northumberland"
    data = bundled_map().model_dump(mode="json")
    data["provinces"][0]["name"] = name
    assert warnings(read_map(data)) == [f"Too small to read on a wall screen: {name}."]


def test_distinct_names_get_no_warning() -> None:
    assert warnings(read_map(two_rivers())) == []


def test_reading_and_drawing_do_not_load_the_geometry_libraries() -> None:
    script = (
        "import sys, campaigns.maps.reading, campaigns.maps.drawing.sheet, campaigns.maps.writing;"
        "assert not {'numpy', 'shapely', 'django'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
