import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.events import bearer, cookie_header
from tests.support.screens import Screen
from tests.support.waiting import PATIENCE


def dial(site, path, headers):
    url = site.url.replace("http", "ws", 1) + path
    return connect(url, additional_headers=headers, proxy=None, compression=None, max_size=None)


def hear(line):
    while "now" in (frame := json.loads(line.recv(PATIENCE))):
        pass
    return frame


def test_the_briefing_comes_on_connecting_and_whenever_it_changes(served):
    war = served.small_war()
    with dial(served, "/ws/briefing", bearer(war.codes["red-1"])) as line:
        assert hear(line)["order"] is None
        war.order("blue-1", "capture")
        war.order("red-1", "stand")
        assert hear(line)["order"] == {"command": "stand", "to": None}


def test_a_frame_of_any_size_gets_through(served):
    event = served.create(armies=20)
    headers = {"Cookie": cookie_header(event.browser("referee")), "Origin": served.url}
    with dial(served, f"/ws{event.address('referee', 'people/')}", headers) as line:
        assert len(hear(line)["html"]) > 256 * 1024


def test_what_a_client_says_is_ignored(served):
    war = served.small_war()
    with dial(served, "/ws/briefing", bearer(war.codes["referee"])) as line:
        hear(line)
        line.send(json.dumps({"id": "a", "type": "pause"}))
        war.ring()
        assert hear(line)["clock"]["paused"] is False


def test_reissuing_a_badge_closes_its_sockets(served):
    war = served.small_war()
    with dial(served, "/ws/briefing", bearer(war.codes["red-1"])) as line:
        hear(line)
        war.do("referee", "reissue", seat="red-1")
        assert hear(line)["error"] == "unknown_code"
        with pytest.raises(ConnectionClosed):
            hear(line)


def test_after_a_coup_the_old_overlords_socket_carries_no_map(served):
    war = served.small_war(rules={"coup": True})
    with Screen(war, "red-overlord") as screen:
        for army in "red-1", "red-2":
            war.do(army, "back_coup", army="red-1")
        war.ring()
        screen.reaches(2)
    assert screen.heard[-1]["role"] == "warlord"
    assert not any("positions" in frame for frame in screen.heard if frame["turn"] == 2)


def test_a_socket_needs_a_code_or_a_cookie_from_this_site(served):
    war = served.small_war()
    page, held = f"/ws{war.address('war-room')}", cookie_header(war.browser("war-room"))
    for path, headers in [
        ("/ws/briefing", {}),
        ("/ws/briefing", {"Cookie": held}),
        ("/ws/briefing", bearer(served.organiser)),
        ("/ws/nothing", bearer(war.codes["referee"])),
        (page, {"Origin": served.url}),
        (page, {"Cookie": held}),
        (page, {"Cookie": held, "Origin": "http://elsewhere.test"}),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            dial(served, path, headers)


def test_a_browser_is_sent_away_from_a_seat_that_it_does_not_hold(served):
    war = served.small_war()
    headers = {"Cookie": cookie_header(war.browser("red-1")), "Origin": served.url}
    with dial(served, f"/ws{war.address('war-room')}", headers) as line:
        assert hear(line) == {"goto": "/?signed-out"}
