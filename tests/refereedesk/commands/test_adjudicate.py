import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.events import SMALL_MAP
from tests.support.processes import manage

TURN = {
    "map": SMALL_MAP,
    "factions": ["red", "blue"],
    "turn": 1,
    "control": {"redkeep": "red"},
    "armies": [{"id": "red-1", "faction": "red", "province": "rustmoor"}],
    "orders": {"red-1": {"command": "capture_move", "to": "ford"}},
}


def test_a_list_on_standard_input_gives_a_list_and_touches_no_data(tmp_path):
    data = tmp_path / "data"
    turns = json.dumps([TURN, TURN | {"orders": {}}])
    run = manage("adjudicate", "-", stdin=turns, env={"REFEREEDESK_DATA": str(data)})
    assert [each["positions"]["red-1"] for each in json.loads(run.stdout)] == ["ford", "rustmoor"]
    assert not data.exists()


def test_bad_input_is_one_line_and_a_failure():
    run = manage("adjudicate", "-", stdin='{"map": ')
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (1, "", 1)
    assert "JSON" in run.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_and_shells_save_it(tmp_path, encoding):
    (tmp_path / "turn.json").write_text(json.dumps(TURN), encoding=encoding)
    call_command("adjudicate", tmp_path / "turn.json", stdout=(printed := io.StringIO()))
    assert json.loads(printed.getvalue())["control"] == {"redkeep": "red", "rustmoor": "red"}


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"orders": {"red-1": {"command": "charge"}}}, "orders.red-1"),
        ({"orders": {"red-1": {"command": "move"}}}, "orders.red-1"),
        ({"orders": {"red-1": {"command": "move", "to": "atlantis"}}}, "atlantis"),
        ({"orders": {"red-9": {"command": "stand"}}}, "red-9"),
        ({"control": {"atlantis": "red"}}, "atlantis"),
        ({"rolls": {"red-1": [21]}}, "rolls"),
        ({"armies": [{"id": "red-1", "faction": "red"}]}, "destroyed_turn"),
        ({"battles": [{"province": "ford", "state": "fighting"}]}, "two factions"),
        ({"format": 2}, "format"),
    ],
)
def test_a_refusal_names_the_turn_the_place_and_the_cause(tmp_path, change, named):
    (tmp_path / "turns.json").write_text(json.dumps([TURN, TURN | change]))
    with pytest.raises(CommandError, match=f"turns.json, turn 2: .*{named}"):
        call_command("adjudicate", tmp_path / "turns.json")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"nothing\.json"):
        call_command("adjudicate", tmp_path / "nothing.json")
