"""Turns on PostgreSQL and Redis, with two of each process."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psycopg
import pytest

from refereedesk.server.backlog import USUAL_DELAY
from tests.support.cluster import CLOCK_AND_WEBS, running
from tests.support.events import bearer
from tests.support.ledger import Ledger, quiet_war, rows, stored
from tests.support.processes import manage
from tests.support.screens import Screen
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    with running(tmp_path_factory.mktemp("cluster"), postgres, CLOCK_AND_WEBS) as started:
        yield started
        assert started.ended() == []
        assert "Traceback" not in started.logs()


def test_beat_alone_rings_the_bells_and_screens_on_both_daphnes_hear_them(cluster):
    war = quiet_war(cluster.site)
    first, second = cluster.on_each_web(war)
    with Screen(first, "war-room") as wall, Screen(second, "blue-1") as phone:
        for screen in wall, phone:
            screen.reaches(4)
    war.do("referee", "pause")
    query = f"SELECT kind FROM campaigns_entry WHERE campaign_id = '{war.id}' ORDER BY number"
    kinds = [kind for (kind,) in rows(cluster, query)]
    assert kinds[kinds.index("start") + 1 :][:6] == ["bell", "published"] * 3


def test_orders_changed_through_both_daphnes_as_time_runs_out_count_or_are_refused(cluster):
    with Ledger(cluster, *cluster.on_each_web(quiet_war(cluster.site)), pace=0.05) as ledger:
        ledger.plays_on()
        ledger.plays_on()


def test_a_battle_is_fought_undone_and_fought_again(cluster):
    first, second = cluster.on_each_web(cluster.site.small_war())
    first.fight_at_the_ford()
    second.do("referee", "eliminate", id="fall", army="red-1", by="blue-1")
    assert first.briefing()["positions"]["red-1"] is None
    first.do("referee", "undo", action="fall")
    second.do("referee", "eliminate", army="blue-1", by="red-1")
    second.ring()
    assert first.briefing()["positions"]["red-1"] == "ford"
    assert first.page("referee", "journal/").status_code == 200


def test_the_bell_waits_for_an_order_held_up_in_another_process(cluster):
    war, other = quiet_war(cluster.site, 900), quiet_war(cluster.site)
    second = cluster.on_each_web(war)[1]
    referee = war.browser("referee")
    referee.get("/venue/")
    with ThreadPoolExecutor() as threads, psycopg.connect(cluster.database_url) as obstacle:
        # The API looks its code up in this table. A page's action does not.
        obstacle.execute("LOCK TABLE campaigns_badge")
        order = threads.submit(second.do, "red-1", "order", turn=1, command="move", to="ford")
        eventually(lambda: rows(cluster, "SELECT 1 FROM pg_locks WHERE NOT granted"), "the order")
        bell = war.post("referee", "act", json={"id": "bell", "type": "end_turn", "turn": 1})
        assert stored(cluster, war)["turn"]["waiting"] == "orders"
        elsewhere = stored(cluster, other)["turn"]["number"]
        eventually(lambda: stored(cluster, other)["turn"]["number"] > elsewhere, "another's bell")
    arrived, rang = order.result()["at"], bell.json()["at"]
    assert datetime.fromisoformat(arrived) < datetime.fromisoformat(rang)
    eventually(lambda: war.turn == 2, "the bell")
    assert war.briefing()["positions"]["red-1"] == "ford"
    other.do("referee", "pause")


def test_an_order_counts_that_a_busy_process_reads_only_after_the_bell(cluster):
    war = quiet_war(cluster.site, 900)
    first, second = cluster.on_each_web(war)
    order = json.dumps(
        {"id": "unread", "type": "order", "turn": 1, "command": "move", "to": "ford"}
    )
    with closing(HTTPConnection(urlsplit(second.site.url).netloc)) as phone:
        second.order("blue-1", "stand")
        with cluster["web2"].frozen():
            phone.request("POST", "/api/actions", order, bearer(war.codes["red-1"]))
            time.sleep(2 * USUAL_DELAY.total_seconds())
            first.do("referee", "end_turn", turn=1)
            assert stored(cluster, war)["turn"]["waiting"] == "orders"
        assert phone.getresponse().status == 200
    eventually(lambda: war.turn == 2, "the bell")
    assert war.briefing()["positions"]["red-1"] == "ford"


def test_a_web_process_refuses_a_database_that_is_not_migrated(cluster, postgres):
    done = manage("web", "--port", 0, env=cluster.env | {"DATABASE_URL": postgres.new_database()})
    assert done.returncode == 1
    assert done.stderr == "CommandError: The database is not up to date. Run `migrate` first.\n"


def test_a_web_process_refuses_to_start_without_redis(cluster):
    done = manage("web", "--port", 0, env=cluster.env | {"REDIS_URL": ""})
    assert done.returncode == 1
    assert done.stderr.startswith("CommandError: Server mode needs REDIS_URL.")


def test_the_organisers_code_can_be_reissued(cluster):
    old, new = cluster.site.organiser, cluster.manage("organiser", "--reissue").strip()
    for site in cluster.sites:
        site.organiser = new
    browser = cluster.site.client()
    assert [browser.get(f"/join/{code}").status_code for code in (old, new)] == [401, 302]


def test_a_worker_picks_for_late_captains_until_the_teams_are_seated(cluster):
    event = cluster.site.create(format="online", lobby=True)
    ash, birch, *_ = (int(event.join(name)[6:]) for name in ("Ash", "Birch", "Cedar", "Elm"))
    event.do("referee", "start_draft", captains={"elves": ash, "dwarves": birch}, seconds=2)
    eventually(lambda: event.briefing("Elm")["seat"]["faction"] == "dwarves", "the last pick")
