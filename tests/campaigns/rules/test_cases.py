"""A disputed ruling becomes one more line of turns.json, or of formats.json for an option's."""

import json
from pathlib import Path

import pytest

from campaigns.turn_file import adjudicate

CASES = [
    case
    for name in ("turns.json", "formats.json")
    for case in json.loads((Path(__file__).parent / name).read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_turn_has_its_right_result(case):
    result = adjudicate(case["turn"])
    assert {key: result[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_every_army_is_told_why(case):
    outcomes = adjudicate(case["turn"])["outcomes"]
    for army in case["turn"]["armies"]:
        assert outcomes[army["id"]]
        assert all(told["ruling"] and told["text"] for told in outcomes[army["id"]])
