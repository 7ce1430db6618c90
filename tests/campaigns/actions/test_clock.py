from datetime import UTC, datetime

import pytest

from campaigns import tasks
from campaigns.models import PublishedTurn


@pytest.fixture
def war(clock, site):
    return site.small_war()


def seconds_left(war, clock):
    face = war.briefing("red-1")["clock"]
    if face["paused"]:
        return face["paused_seconds"]
    return (datetime.fromisoformat(face["deadline"]) - clock.now).total_seconds()


def test_the_sweep_rings_at_the_deadline_and_not_before(war, clock):
    clock.wait(890)
    tasks.sweep()
    assert war.turn == 1
    clock.wait(10)
    tasks.sweep()
    assert (war.turn, seconds_left(war, clock)) == (2, 900)


def test_countdown_sweep_and_referee_end_one_turn_between_them(war, clock):
    war.order("red-1", "move", "ford")
    war.order("blue-1", "move", "ford")
    clock.wait(900)
    tasks.ring(war.id)
    tasks.sweep()
    assert war.refused("referee", "end_turn", turn=1)[0] == 409
    tasks.ring(war.id)
    assert (war.turn, len(war.briefing()["tables"]), PublishedTurn.objects.count()) == (2, 1, 1)


def test_the_old_timer_does_nothing_once_time_is_added(war, clock):
    clock.wait(899)
    war.do("referee", "extend", turn=1, seconds=120)
    clock.wait(1)
    tasks.ring(war.id)
    assert (war.turn, seconds_left(war, clock)) == (1, 120)


def test_time_cannot_be_added_once_the_deadline_has_passed(war, clock):
    clock.wait(901)
    assert war.refused("referee", "extend", turn=1, seconds=120)[0] == 409
    tasks.sweep()
    assert war.turn == 2


def test_a_resent_extension_is_added_once(war, clock):
    for _ in range(2):
        war.do("referee", "extend", id="more", turn=1, seconds=120)
    assert seconds_left(war, clock) == 1020


def test_two_pauses_are_one_and_orders_are_still_taken(war, clock):
    for _ in range(2):
        clock.wait(100)
        war.do("referee", "pause")
    clock.wait(5000)
    tasks.sweep()
    war.order("red-1", "capture")
    assert war.briefing()["clock"] == {"paused": True, "deadline": None, "paused_seconds": 800}
    war.do("referee", "resume")
    assert (war.turn, seconds_left(war, clock)) == (1, 800)


def test_a_turn_lasts_its_length_when_daylight_saving_ends(clock, site, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    clock.now = datetime(2026, 10, 25, 0, 55, tzinfo=UTC)
    war = site.small_war()
    assert war.briefing()["clock"]["deadline"] == "2026-10-25T01:10:00Z"


def test_an_outage_pauses_the_clock_where_it_stood(war, clock):
    war.order("red-1", "move", "ford")
    tasks.heartbeat()
    for _ in range(720 // 8):
        clock.wait(8)
        tasks.heartbeat()
    clock.wait(1200)
    tasks.heartbeat(restarted=True)
    tasks.sweep()
    assert (war.turn, seconds_left(war, clock)) == (1, 180)
    assert "The server was away" in war.page("referee").text
    assert war.briefing("red-1")["order"] == {"command": "move", "to": "ford"}
    war.do("referee", "resume")
    assert not war.briefing()["clock"]["paused"]


def test_only_a_blanking_pause_hides_the_map(war):
    war.do("referee", "pause")
    assert war.briefing("war-room")["positions"]["red-1"] == "rustmoor"
    war.do("referee", "pause", blank=True)
    for seat in "war-room", "red-overlord":
        briefing = war.briefing(seat)
        assert (briefing["positions"], briefing["control"]) == ({}, {})
    for seat in "war-room", "red-overlord", "referee":
        assert "<war-map" not in war.page(seat).text
    war.do("referee", "resume")
    assert "<war-map" in war.page("war-room").text


def test_the_length_and_count_of_turns_change_the_projected_finish(war, clock):
    war.do("referee", "configure", turns=3, turn_seconds=600)
    assert seconds_left(war, clock) == 900
    finish = datetime.fromisoformat(war.briefing()["finish_at"])
    assert (finish - clock.now).total_seconds() == 900 + 2 * 600
    war.ring()
    assert seconds_left(war, clock) == 600
    assert war.refused("referee", "configure", turns=1) == (409, "turn_passed")


@pytest.mark.parametrize(
    ("room", "told"), [("war", {"war-room", "red-overlord"}), ("battle", {"battle-room", "red-1"})]
)
def test_an_announcement_reaches_its_room(war, room, told):
    def hearers():
        seats = "war-room", "red-overlord", "battle-room", "red-1"
        return {seat for seat in seats if "Lunch is at one" in war.page(seat).text}

    war.do("referee", "announce", text="Lunch is at one", room=room)
    assert hearers() == told
    war.do("referee", "announce")
    assert hearers() == set()
