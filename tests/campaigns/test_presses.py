"""Repeating what another referee has just done asks first."""

import secrets

import pytest

AWARD = {"type": "award", "faction": "red", "points": 2, "reason": "Painted"}


def press(war, desk, action=AWARD):
    body = action | {"id": secrets.token_hex(8)}
    answer = war.post("referee", "act", json=body, headers={"X-Desk": desk}).json()
    return answer.get("error"), answer.get("message")


def test_another_desk_is_asked_for_ten_seconds_and_may_insist(war, clock):
    errors = [press(war, desk)[0] for desk in ("aaaaaaaa", "aaaaaaaa", "bbbbbbbb")]
    assert errors == [None, None, "just_done"]
    assert press(war, "bbbbbbbb", AWARD | {"points": 3})[0] is None
    assert press(war, "bbbbbbbb insists")[0] is None
    clock.wait(10)
    assert press(war, "cccccccc")[0] is None
    assert len(war.briefing()["changes"]) == 5


@pytest.mark.parametrize(
    ("action", "said"),
    [
        ({"type": "tick_off", "seat": "guest.46"}, "That is no longer there."),
        ({"type": "order", "army": "red-1", "turn": 1, "command": "move"}, "Choose the province"),
        ({"type": "configure", "rules": {"messengers": False}}, "“Messengers” can change only"),
    ],
)
def test_a_pages_refusal_names_no_id(war, action, said):
    assert press(war, "", action)[1].startswith(said)
