"""Reviews, real dice and Returns: what a turn waits for after its bell."""

import pytest

from campaigns import tasks


@pytest.fixture
def war(clock, site):
    return site.small_war()


@pytest.fixture
def knocking(war):
    """Turn 3: red-1 has ordered a Return to Redkeep, which blue holds."""
    war.fight_at_the_ford()
    war.do("referee", "eliminate", army="red-1", by="blue-1")
    war.do("referee", "set_position", army="red-2", province="rustmoor", reason="Staged")
    war.do("referee", "set_control", province="redkeep", faction="blue", reason="Staged")
    war.ring()
    war.order("red-1", "return")
    return war


def swap(war):
    war.ring(red_1="ford")
    war.ring(red_1="woadfen", blue_1="ford")


def returned(war):
    return war.briefing()["positions"]["red-1"] == "redkeep"


def test_a_reviewed_turn_stays_private_and_is_published_as_previewed(war):
    war.ring(red_1="ford")
    war.do("referee", "configure", review=True)
    war.ring(red_1="woadfen", blue_1="ford")
    preview = war.briefing()["preview"]
    assert preview["rolls"].keys() == {"red-1", "blue-1"}
    assert war.briefing("war-room")["positions"] != preview["positions"]
    war.do("referee", "publish", turn=2)
    assert war.briefing("war-room")["positions"] == preview["positions"]


def test_real_dice_are_asked_for_until_the_tie_is_broken(war):
    war.do("referee", "configure", real_dice=True)
    swap(war)
    assert war.briefing()["missing_rolls"] == ["blue-1", "red-1"]
    assert war.refused("referee", "publish", turn=2) == (409, "still_waiting")
    war.do("referee", "roll", turn=2, rolls={"red-1": [7], "blue-1": [7]})
    assert war.briefing()["waiting"] == "dice"
    war.do("referee", "roll", turn=2, rolls={"red-1": [7, 2], "blue-1": [7, 19]})
    positions = war.briefing()["positions"]
    assert (war.turn, positions["red-1"], positions["blue-1"]) == (3, "ford", "ford")


@pytest.mark.parametrize("allow", [True, False])
def test_the_overlord_who_holds_the_capitol_answers_a_return(knocking, allow):
    knocking.ring()
    answer = {"turn": 3, "army": "red-1", "allow": allow}
    assert knocking.refused("red-overlord", "answer_return", **answer)[0] == 403
    knocking.do("blue-overlord", "answer_return", **answer)
    assert (knocking.turn, returned(knocking)) == (4, allow)


def test_thirty_seconds_of_silence_allow_and_they_pause_with_the_clock(knocking, clock):
    knocking.ring()
    clock.wait(20)
    knocking.do("referee", "pause")
    clock.wait(600)
    knocking.do("referee", "resume")
    clock.wait(8)
    tasks.sweep()
    assert knocking.turn == 3
    clock.wait(2)
    tasks.sweep()
    assert returned(knocking)


@pytest.mark.parametrize("stance", ["allow", "refuse"])
def test_an_overlord_with_a_standing_answer_is_not_asked(knocking, stance):
    knocking.do("blue-overlord", "set_stance", faction="red", stance=stance)
    knocking.ring()
    assert (knocking.turn, returned(knocking)) == (4, stance == "allow")


def test_a_refusal_limit_ends_the_refusals(knocking):
    knocking.do("referee", "configure", rules={"refusal_limit": 1})
    knocking.do("blue-overlord", "set_stance", faction="red", stance="refuse")
    knocking.ring()
    assert not returned(knocking)
    knocking.order("red-1", "return")
    knocking.ring()
    assert returned(knocking)


def test_an_army_that_falls_after_the_bell_falls_in_the_next_turn_and_meets_nobody(war):
    war.fight_at_the_ford()
    war.do("referee", "hold", turn=2)
    war.ring(green_1="ford")
    war.do("referee", "eliminate", army="red-1", by="blue-1")
    assert war.refused("red-2", "pass_cards") == (409, "turn_closed")
    war.do("referee", "cards_in", turn=2)
    desk = war.briefing()
    assert desk["fallen"] == [{"army": "red-1", "returns_in": 4}]
    assert [(t["state"], t["armies"]) for t in desk["tables"]] == [
        ("face_off", ["blue-1", "green-1"])
    ]


def test_the_battle_room_learns_the_winner_only_when_it_is_released(site):
    war = site.small_war(turns=1)
    assert war.refused("referee", "release") == (409, "not_finished")
    war.ring(red_1="ford")
    assert war.briefing("war-room")["results"]["winners"] == ["red"]
    for seat in "battle-room", "red-1", "red-messenger":
        assert war.briefing(seat)["results"] is None
    war.reveal()
    assert "red win the war" in war.page("battle-room").text


def test_a_rewind_keeps_an_overlords_refusal(knocking):
    knocking.ring()
    knocking.do("blue-overlord", "answer_return", turn=3, army="red-1", allow=False)
    for turn in 3, 2:
        knocking.do("referee", "rewind", turn=turn, reason="A second look")
        for _ in range(turn, 4):
            knocking.ring()
        assert (knocking.turn, returned(knocking)) == (4, False)


def test_old_notices_leave_the_walls_for_the_prize_giving(site):
    war = site.small_war(turns=1)
    war.do("referee", "announce", text="Lunch is at one")
    war.do("referee", "set_control", province="ford", reason="A misread card")
    war.ring()
    war.reveal()
    wall = war.page("war-room").text
    assert "blue, green and red share the victory" in wall
    assert "Lunch" not in wall
    assert "correction" not in wall
