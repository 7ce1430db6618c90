"""Placing homelands, and `import_map`, which ends with that."""

import json

import pytest

from campaigns.maps.checks import check
from campaigns.maps.reading import read_map
from campaigns.maps.shaping.hexes import grid
from campaigns.rules.board import Board
from campaigns.rules.errors import BadInput
from refereedesk.map_library.homelands import racing
from refereedesk.map_library.homelands.search import Search, Wish
from tests.support import foreign_maps as made
from tests.support.drawn_maps import drawn_map
from tests.support.processes import manage


@pytest.fixture(autouse=True)
def short_races(monkeypatch):
    monkeypatch.setattr(racing, "WORK", 10)


def placed(map_file, **wish):
    search = Search(wish=Wish(**wish))
    while not search.is_over:
        search = Search.model_validate_json(racing.step(map_file, search).model_dump_json())
    check(found := racing.best(map_file, search))
    return found


def homelands(map_file):
    board = map_file.board()
    return {f.id: (board.capitols[f.id], {*board.homeland(f.id)}) for f in map_file.factions}


@pytest.mark.parametrize(("factions", "home", "size"), [(2, None, 5), (5, 3, 3), (12, 1, 1)])
def test_homelands_are_connected_and_of_one_size(factions, home, size):
    found = placed(grid(1400, 1000, 6), factions=factions, home=home)
    assert len(found.factions) == factions
    for capitol, own in homelands(found).values():
        inside = (pair for pair in found.borders if {*pair} <= own)
        board = Board.of((found.board().provinces[each] for each in own), inside)
        assert len(board.distances(capitol)) == len(own) == size


def test_a_pinned_homeland_stays_and_a_seed_repeats():
    first = placed(grid(1400, 1000, 6), factions=4, home=2)
    assert first == placed(grid(1400, 1000, 6), factions=4, home=2)
    pin = first.factions[3].id
    before, after = (
        homelands(first)[pin],
        homelands(placed(first, factions=3, home=3, pinned=[pin], seed=1))[pin],
    )
    assert (after[0], after[1] > before[1]) == (before[0], True)


def test_what_cannot_be_placed_is_refused():
    small = grid(1400, 1000, 3)
    with pytest.raises(BadInput, match="need more than this map's 6 provinces"):
        placed(small, factions=4, home=2)
    with pytest.raises(BadInput, match="cannot be reached"):
        placed(small.model_copy(update={"borders": small.borders[:2]}), factions=2)
    search = racing.step(grid(1400, 1000, 6), Search(wish=Wish(factions=2)))
    with pytest.raises(BadInput, match="The map changed"):
        racing.step(small, search)


@pytest.mark.slow
def test_the_command_makes_a_fair_map_of_a_lopsided_land(tmp_path):
    (file := tmp_path / "land.json").write_bytes(made.collection(made.squares(7, 4)[:-3]))
    done = manage("import_map", file, "--factions", 4, "--home", 3)
    assert ("Win rate" in done.stderr, json.loads(done.stdout)["name"]) == (True, "Land")
    report = json.loads(manage("check_map", "-", "--json", "--seed", 9, stdin=done.stdout).stdout)
    assert [row["rate"] for row in report["rows"]] == pytest.approx([25] * 4, abs=8)


@pytest.mark.slow
def test_the_command_finds_a_picture_takes_points_and_says_what_to_choose(tmp_path):
    drawn = drawn_map(27, count=8, width=900)
    (tmp_path / "REALM.JPG").write_bytes(drawn.jpeg)
    (tmp_path / "realm.map").write_text(made.domination())
    (tmp_path / "points.json").write_text(json.dumps({"provinces": drawn.clicks}))
    (tmp_path / "vast.json").write_bytes(made.collection(made.squares(26, 20)))
    assert "picture" in json.loads(manage("import_map", tmp_path / "realm.map").stdout)["drawing"]
    traced = manage("import_map", tmp_path / "REALM.JPG", "--points", tmp_path / "points.json")
    with pytest.raises(BadInput, match="no factions"):
        read_map(json.loads(traced.stdout))
    assert "no homelands yet" in traced.stderr
    refused = manage("import_map", tmp_path / "vast.json")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "--only 'side=north'" in refused.stderr
