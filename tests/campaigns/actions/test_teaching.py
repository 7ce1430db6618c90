import pytest

from tests.support.events import SMALL_MAP, SMALL_PLACES


@pytest.fixture
def practice(site):
    event = site.create(map=SMALL_MAP, armies=2, turns=1)
    event.do("red-overlord", "deploy", positions=SMALL_PLACES["red"])
    event.do("referee", "start_practice")
    return event


@pytest.mark.parametrize("factions", [2, 5, 6])
def test_everyone_who_does_as_asked_sees_it_resolve_and_has_a_face_off(site, factions):
    six = [team["id"] for team in site.create().briefing()["teams"]]
    event = site.create(factions=six[:factions])
    event.do("referee", "start_practice")
    armies = list(event.briefing()["armies"])
    for army in armies:
        event.order(army, "move", event.briefing(army)["lesson"]["goal"])
    event.ring()
    for told in map(event.briefing, armies):
        assert " moves from " in told["lesson"]["outcome"][0]
        assert told["table"]["state"] == "face_off"


def test_after_its_second_bell_the_war_goes_back_to_placing_as_it_was(practice):
    practice.ring()
    assert practice.refused("referee", "rewind", turn=1, reason="No") == (409, "practising")
    practice.do("referee", "set_destroyed", army="red-1", reason="Practice")
    practice.ring()
    desk = practice.briefing()
    assert (desk["phase"], desk["practice"], desk["practised"]) == ("deploying", False, True)
    assert desk["positions"] == SMALL_PLACES["red"]
    assert (desk["fallen"], desk["story"], desk["corrected_at"]) == ([], None, None)


def test_it_waits_for_no_paper_card(practice):
    practice.do("referee", "set_seat", seat="red-1", plays="paper")
    practice.ring()
    assert practice.turn == 2


def test_nothing_of_it_is_in_the_wars_history(practice):
    practice.order("red-1", "capture")
    practice.ring()
    practice.do("referee", "end_practice")
    assert practice.refused("referee", "end_practice") == (409, "no_practice")
    practice.do("referee", "start")
    assert practice.briefing("red-1")["order"] is practice.briefing("red-1")["lesson"] is None
    practice.ring()
    assert practice.briefing()["phase"] == "finished"
    assert "Capture" not in practice.page("red-1", "orders/").text


def test_slides_quote_the_events_own_rulings_and_end_at_the_start(site):
    event = site.create(turn_seconds=600, rules={"return_delay": 4})
    for slide, words in (3, "every 10 minutes"), (5, "3 turns later"):
        event.do("referee", "show_slide", slide=slide)
        assert words in event.page("battle-room").text
    assert event.refused("referee", "show_slide", slide=6) == (422, "bad_form")
    event.do("referee", "start")
    assert event.briefing("war-room")["slide"] is None
