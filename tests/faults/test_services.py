"""Redis and PostgreSQL go away and come back. No process needs starting again."""

import time

import pytest
from redis import Redis

from campaigns.clock.liveness import OUTAGE
from tests.support.ledger import Ledger, quiet_war
from tests.support.screens import Screen
from tests.support.waiting import eventually, sleep_until


@pytest.fixture
def ledger(cluster):
    with Ledger(cluster, *cluster.on_each_web(quiet_war(cluster.site))) as opened:
        yield opened
    assert cluster.ended() == []


def subscribers(cluster):
    with Redis.from_url(cluster.redis.url) as client:
        return client.pubsub_numsub("asgi__group__campaigns")[0][1]


def test_redis_killed_under_a_countdown_and_started_empty(cluster, ledger):
    sleep_until(ledger.running_turn()["clock"]["deadline"], plus=-0.2)
    cluster.redis.kill()
    ledger.plays_on(by_hand=True)
    cluster.redis.start()
    eventually(lambda: subscribers(cluster) == 2, "both Daphnes to follow the news again")
    unattended = quiet_war(cluster.site)
    eventually(lambda: unattended.turn > 1, "beat and a worker to ring a bell")
    unattended.do("referee", "pause")
    assert not ledger.troubles


def test_orders_are_taken_while_redis_hangs(cluster, ledger):
    ledger.send("referee", "pause")
    with cluster.redis.frozen():
        for _ in range(20):
            ledger.takes_orders()
    ledger.plays_on()
    assert not ledger.troubles


def test_postgresql_restarted(cluster, ledger):
    cluster.postgres.stop()
    eventually(lambda: ledger.troubles, "an order to be turned away")
    assert cluster.health() == 503
    cluster.postgres.start()
    ledger.plays_on()
    assert {trouble["error"] for _, trouble in ledger.troubles} == {"database_down"}


def test_the_first_screen_after_postgresql_restarted_is_let_in(cluster):
    war = cluster.site.small_war()
    screen = Screen(war, "referee", "")
    with screen.dial() as line:
        assert line.recv()
    cluster.postgres.stop()
    cluster.postgres.start()
    with screen.dial() as line:
        assert line.recv()


def test_time_is_given_back_after_postgresql_was_long_away(cluster):
    war = quiet_war(cluster.site, turn_seconds=10)
    war.order("red-1", "move", "ford")
    cluster.postgres.stop()
    time.sleep(OUTAGE.total_seconds() + 0.5)
    cluster.postgres.start()
    eventually(lambda: war.briefing()["clock"]["paused"], "the clock to pause")
    briefing = war.briefing("red-1")
    assert (briefing["turn"], briefing["order"]["to"]) == (1, "ford")
    assert cluster.ended() == []
