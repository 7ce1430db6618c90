"""When a receipt waits for the standby, and what a server that has slept refuses."""

import asyncio
import io
from datetime import timedelta

import httpx
import pytest
from django.utils import timezone

from campaigns import tasks
from campaigns.clock import liveness
from campaigns.storage import news, owed_to_standby
from refereedesk.backups import progress
from refereedesk.server.arrivals import REQUESTS_AT_ONCE, ArrivalStamps
from refereedesk.server.receipts import Receipts
from tests.support.events import bearer
from tests.support.waiting import PATIENCE

ADDRESS = "http://standby.test"
STAND = {"turn": 1, "command": "stand"}


@pytest.fixture
def owed():
    token = owed_to_standby.owed.set(noted := [])
    yield noted
    owed_to_standby.owed.reset(token)


@pytest.fixture
def followed(clock, war):
    tasks.heartbeat()
    war.do("referee", "set_standby", address=ADDRESS)
    return war


@pytest.fixture
def line(monkeypatch):
    """What this process knows of a standby that has version 1."""
    monkeypatch.setattr(news, "tell", lambda campaign, **more: None)
    monkeypatch.setattr(progress, "_known", {})
    monkeypatch.setattr(progress, "SECONDS_TO_KEEP_UP", 3600)
    progress.of("war").held = 1
    return progress.of("war")


async def request(version=None, age=0):
    """Gives the list that its status goes into, once everything that needs no time has happened."""
    statuses = []

    async def django(scope, receive, send):
        if version:
            arrived_at = timezone.now() - timedelta(seconds=age)
            owed_to_standby.owed.get().append(
                owed_to_standby.Owed("war", version, ADDRESS, arrived_at)
            )
        await send({"status": 200})

    async def send(message):
        statuses.extend(filter(None, [message.get("status")]))

    request.task = asyncio.create_task(Receipts(django)({}, None, send))
    await asyncio.sleep(0)
    return statuses


async def standby_has(line, version):
    await line.take(progress.Ask("war", version, False, 0, 0))
    await asyncio.sleep(0)
    await asyncio.sleep(0)


def test_without_a_standby_nothing_is_owed_and_nothing_waits(war, owed, line):
    war.order("red-1", "stand")
    assert owed == []
    assert asyncio.run(request()) == [200]


def test_an_action_its_repeat_and_joining_are_owed_but_not_the_standbys_own(followed, owed):
    followed.do("referee", "set_lobby")
    followed.lobby_code = followed.briefing()["lobby"]["code"]
    followed.join("Yew")
    for _ in range(2):
        followed.do("red-1", "order", id="twice", **STAND)
    followed.do("referee", "set_standby", address=ADDRESS)
    first = owed[0].version
    assert [each.version - first for each in owed] == [0, 1, 2, 2]


def test_a_receipt_waits_until_the_standby_has_its_version(line):
    async def play():
        second, third = await request(2), await request(3)
        await standby_has(line, 1)
        assert (second, third) == ([], [])
        await standby_has(line, 2)
        assert (second, third) == ([200], [])

    asyncio.run(play())


def test_waiting_receipts_keep_no_thread_from_the_standby(line):
    stored = []

    def django(environ, start_response):
        if environ["PATH_INFO"] == "/api/changes":
            progress.asks.get().append(progress.Ask("war", 2, False, 0, 0))
        else:
            owed_to_standby.owed.get().append(
                owed_to_standby.Owed("war", 2, ADDRESS, timezone.now())
            )
            stored.append(True)
        start_response("200 OK", [])
        return io.BytesIO()

    async def play():
        server = httpx.ASGITransport(Receipts(ArrivalStamps(django)))
        async with httpx.AsyncClient(transport=server, base_url="http://desk.test") as http:
            sent = [asyncio.create_task(http.post("/")) for _ in range(5 * REQUESTS_AT_ONCE)]
            while len(stored) < len(sent):
                await asyncio.sleep(0.01)
            assert not any(each.done() for each in sent)
            await http.get("/api/changes")
            assert {each.status_code for each in await asyncio.gather(*sent)} == {200}

    asyncio.run(asyncio.wait_for(play(), PATIENCE))


def test_nobody_waits_for_a_standby_that_is_behind_until_it_has_caught_up(line, monkeypatch):
    async def play():
        with monkeypatch.context() as patch:
            patch.setattr(progress, "SECONDS_TO_KEEP_UP", 0)
            late = await request(3)
            await request.task
        await standby_has(line, 2)
        assert (late, await request(4)) == ([200], [200])
        await standby_has(line, 3)
        assert await request(5) == []

    asyncio.run(play())


def test_a_receipt_that_was_in_hand_through_a_sleep_needs_the_standbys_word(line):
    async def play():
        line.overdue = 2
        assert [await request(version, age=11) for version in (1, 2)] == [[200], [503]]

    asyncio.run(play())


def test_a_server_that_wakes_refuses_even_before_its_heartbeat_has_run(clock, followed):
    followed.do("red-1", "order", id="early", **STAND)
    clock.wait(liveness.OUTAGE.total_seconds() + 1)
    assert followed.refused("red-2", "order", **STAND) == (503, "war_may_have_moved")
    assert followed.refused("red-1", "order", id="early", **STAND) == (503, "war_may_have_moved")
    tasks.heartbeat()
    followed.do("referee", "set_standby", address=ADDRESS)
    followed.do("red-2", "order", **STAND)
    assert followed.briefing()["clock"]["paused"]


def test_a_server_that_wakes_rings_no_long_turns_bell(clock, site):
    war = site.small_war(turn_seconds=7200)
    tasks.heartbeat()
    war.do("referee", "set_standby", address=ADDRESS)
    clock.wait(7201)
    tasks.ring_if_due(war.id)
    assert (war.turn, war.briefing()["moved"]["status"]) == (1, "unsure")


def test_only_the_standby_on_record_gets_the_key_and_it_ends_with_the_record(followed):
    def key_for(address):
        asked = followed.site.http.get(
            "/api/changes", params={"address": address}, headers=bearer(followed.codes["referee"])
        )
        return asked.json()["key"]

    def stand_down(key):
        body = {"key": key, "address": ADDRESS}
        return followed.site.http.post(f"/api/campaigns/{followed.id}/stand-down", json=body)

    def is_here():
        return followed.site.http.get(f"/api/campaigns/{followed.id}/here").json()["here"]

    key = key_for(ADDRESS)
    assert key_for("http://other.test") == ""
    assert (stand_down("").status_code, is_here()) == (403, True)
    assert (stand_down(key).status_code, is_here()) == (200, False)
    followed.do("referee", "set_standby")
    assert (stand_down(key).status_code, is_here()) == (403, True)
