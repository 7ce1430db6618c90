"""Beat and the workers may run late, twice or never."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.cluster import WORKERS
from tests.support.ledger import Ledger, quiet_war, rows, stored
from tests.support.waiting import eventually, sleep_until


@pytest.fixture
def two_beats(cluster):
    cluster.add("beat2", line="beat").start().wait_for("is starting")
    yield cluster
    cluster.processes.pop("beat2").kill()


def test_a_worker_killed_halfway_through_a_bell_leaves_no_trace(cluster):
    war = quiet_war(cluster.site)
    war.do("referee", "pause")
    turn = war.turn
    war.order("red-1", "move", "ford")
    with psycopg.connect(cluster.database_url) as obstacle:
        obstacle.execute("LOCK TABLE campaigns_publishedturn IN SHARE MODE")
        war.do("referee", "resume")
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND locktype = 'relation'"
        eventually(lambda: rows(cluster, waiting), "a worker to be publishing")
        for name in WORKERS:
            cluster[name].kill()
    state = stored(cluster, war)
    assert (state["turn"]["number"], state["phase"]) == (turn, "open")
    cluster.mend()
    eventually(lambda: war.turn > turn, "another worker to ring the bell")
    war.do("referee", "pause")
    assert war.briefing()["positions"]["red-1"] == "ford"
    entries = f"SELECT kind FROM campaigns_entry WHERE campaign_id = '{war.id}' AND turn = {turn}"
    assert [kind for (kind,) in rows(cluster, entries)].count("bell") == 1


def test_two_beats_ring_each_bell_once(two_beats):
    with Ledger(two_beats, *two_beats.on_each_web(quiet_war(two_beats.site))) as ledger:
        ledger.plays_on()
        ledger.plays_on()


def test_countdowns_sweeps_and_referees_ending_one_turn_at_once_make_one_next_turn(two_beats):
    war = two_beats.site.small_war(turn_seconds=2)
    war.do("referee", "pause")
    turn = war.turn
    war.order("red-1", "move", "ford")
    war.order("blue-1", "move", "ford")
    war.do("referee", "resume")
    deadline = war.briefing()["clock"]["deadline"]

    def ring(desk):
        sleep_until(deadline)
        return desk.send("referee", "end_turn", turn=turn).status_code

    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(ring, two_beats.on_each_web(war) * 3))
    war.do("referee", "pause")
    eventually(lambda: war.turn > turn, "the turn to be published")
    assert sorted(answers) in ([200] + [409] * 5, [409] * 6)
    assert [table["armies"] for table in war.briefing()["tables"]] == [["blue-1", "red-1"]]
    mine = f"campaign_id = '{war.id}'"
    journal = rows(two_beats, f"SELECT kind FROM campaigns_entry WHERE {mine} AND turn = {turn}")
    assert (journal.count(("bell",)), journal.count(("published",))) == (1, 1)
