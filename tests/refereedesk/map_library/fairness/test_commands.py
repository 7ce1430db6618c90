"""`make_map` and `check_map`, as real processes."""

import json

import pytest

from campaigns.maps.generator import make_map
from campaigns.maps.writing import map_json
from tests.support.maps import LOPSIDED
from tests.support.processes import manage


def succeeds(*arguments, **options):
    done = manage(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_a_seed_gives_the_same_map_in_any_process_and_it_passes_the_check():
    made = succeeds("make_map", "--factions", 3, "--home", 2, "--seed", 7)
    assert made == map_json(make_map(3, 2, 7))
    found = json.loads(succeeds("check_map", "-", "--campaigns", 5, "--json", stdin=made))
    assert [row["home"] for row in found["rows"]] == [2, 2, 2]
    assert (found["played"], found["warnings"]) == (5, [])


def test_the_bundled_map_is_fair():
    found = json.loads(succeeds("check_map", "accordlands", "--json"))
    assert (found["played"], found["verdict"]) == (500, "fair")
    assert [row["rate"] for row in found["rows"]] == pytest.approx([100 / 6] * 6, abs=4)


def test_a_lopsided_map_gets_a_warning_and_passes():
    printed = succeeds(
        "check_map", "-", "--campaigns", 100, "--turns", 5, stdin=json.dumps(LOPSIDED)
    )
    assert printed.startswith("Tilted passes the checks: 9 provinces, 2 factions.")
    assert printed.splitlines()[-1].startswith("Warning: unfair. ")
    assert "where an equal share is 50.0%" in printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["make_map", "--factions", 13], "2 to 12 factions, not 13"),
        (["check_map", "nowhere.json"], "nowhere.json: No such file"),
        (["check_map", "-"], "leads nowhere: there is no province moon"),
    ],
)
def test_bad_input_ends_with_one_message(arguments, words):
    done = manage(*arguments, stdin=json.dumps(LOPSIDED | {"borders": [["red1", "moon"]]}))
    assert (done.returncode, done.stdout) == (1, "")
    assert words in done.stderr
    assert len(done.stderr.splitlines()) == 1
