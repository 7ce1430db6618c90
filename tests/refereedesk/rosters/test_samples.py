"""Rosters in the encodings, formats and layouts in which organisers save them."""

import json
from dataclasses import asdict
from itertools import permutations
from pathlib import Path

import pytest

from campaigns.maps.reading import bundled_map
from refereedesk.rosters.reading import read_roster

SAMPLES = Path(__file__).with_name("samples") / "as-saved"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
ENCODINGS = {"excel-polish.csv": "cp1250", "excel-turkish.csv": "cp1254"}
FACTIONS = {faction.id: faction.name for faction in bundled_map().factions}


def read(name, content):
    return [asdict(each) for each in read_roster(content, FACTIONS, ENCODINGS.get(name)).players]


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_players(name):
    assert read(name, (SAMPLES / name).read_bytes()) == EXPECTED[name]


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".csv")])
def test_the_order_of_the_rows_changes_no_player(name):
    header, *rows = (SAMPLES / name).read_bytes().splitlines()
    for order in permutations(rows):
        players = read(name, b"\n".join([header, *order]))
        assert sorted(players, key=str) == sorted(EXPECTED[name], key=str)
