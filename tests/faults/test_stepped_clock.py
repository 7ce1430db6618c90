"""The clock of real servers is set back and forward while players order. libfaketime does it."""

import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.cluster import CLOCK_AND_WEBS, running
from tests.support.ledger import Ledger, quiet_war, rows, stored
from tests.support.processes import Serve
from tests.support.waiting import eventually


class FakedClock:
    """The clock of the processes that are given `env`, and of no others."""

    def __init__(self, folder):
        library = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)
        if library is None:
            give_up = pytest.fail if os.environ.get("REFEREEDESK_TEST_ALL") else pytest.skip
            give_up("Needs libfaketime. On Debian or Ubuntu: sudo apt install libfaketime")
        self.file, self.ahead = folder / "faketime", 0
        self.step(0)
        self.env = {
            "LD_PRELOAD": str(library),
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            # Otherwise timed waits go wrong, and threads that share the interpreter's lock crawl.
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "PYTHONPATH": str(Path(__file__).with_name("faked_time")),
        }

    def step(self, seconds):
        self.ahead += seconds
        part = self.file.with_suffix(".part")
        part.write_text(f"{self.ahead:+}\n")
        part.replace(self.file)

    def now(self):
        return datetime.fromtimestamp(time.time() + self.ahead, UTC)


@pytest.fixture(params=["laptop", "cluster"])
def faked(request, tmp_path):
    clock = FakedClock(tmp_path)
    if request.param == "cluster":
        postgres = request.getfixturevalue("postgres")
        with running(tmp_path, postgres, CLOCK_AND_WEBS, clock.env) as cluster:
            yield cluster, clock
    else:
        server = Serve(tmp_path, env=clock.env).start()
        yield server, clock
        server.stop()


def deadline(server, war):
    return datetime.fromisoformat(stored(server, war)["clock"]["deadline"])


def last_sweep(server):
    found = rows(server, "SELECT at FROM campaigns_lastseen WHERE name = 'sweep'")
    at = datetime.fromisoformat(str(found[0][0]))
    return at if at.tzinfo else at.replace(tzinfo=UTC)


def test_a_short_turn_keeps_its_time_and_a_long_one_its_hour(faked):
    server, clock = faked
    busy, idle = quiet_war(server.site, 900), quiet_war(server.site, 900)
    long = quiet_war(server.site, 86_400)
    began = {war: deadline(server, war) for war in (busy, idle, long)}
    eventually(lambda: server.site.http.get("/health").status_code == 200, "the first sweep")

    def moved(war):
        return round((deadline(server, war) - began[war]).total_seconds())

    def sweeps_on():
        since = clock.now()
        eventually(lambda: since < last_sweep(server) <= clock.now(), "a sweep")

    events = server.on_each_web(busy) if hasattr(server, "on_each_web") else [busy]
    with Ledger(server, *events) as ledger:
        for step in -3600, 7200, -15:
            clock.step(step)
            eventually(lambda: moved(busy) == moved(idle) == clock.ahead, "the deadlines to move")
            sweeps_on()
            assert server.site.http.get("/health").status_code == 200
            ledger.takes_orders()
        assert {answer.status for answer in ledger.answers} == {200}
    long.order("red-1", "move", "redkeep")
    assert (moved(idle), moved(long)) == (clock.ahead, 0)
    journal = idle.page("referee", "journal/").text
    assert [journal.count(f"jumped by {step:+} ") for step in (-3600, 7200, -15)] == [1, 1, 1]
    noted = rows(server, "SELECT campaign_id FROM campaigns_entry WHERE kind = 'clock_stepped'")
    assert sorted(noted) == sorted([(busy.id,), (idle.id,)] * 3)
    opened_at = datetime.fromisoformat(stored(server, idle)["turn"]["opened_at"])
    assert deadline(server, idle) - opened_at == timedelta(seconds=900)
