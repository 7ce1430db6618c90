"""A limit on the size of the server's files makes every write fail, as a full disk does."""

import subprocess
from contextlib import contextmanager

import pytest

from tests.support.ledger import Ledger, quiet_war
from tests.support.processes import environment
from tests.support.waiting import PATIENCE, eventually, sleep_until

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Needs Linux.")


@contextmanager
def full_disk(server):
    pid, limit = server.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (1, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, limit, before)


def test_a_full_disk_refuses_clearly_and_play_goes_on_once_there_is_room(server):
    war = quiet_war(server.site)
    with Ledger(server, war) as ledger:
        with full_disk(server):
            eventually(lambda: ledger.troubles, "an order to be turned away")
            if deadline := ledger.briefing()["clock"]["deadline"]:
                sleep_until(deadline, plus=0.2)
            assert war.refused("referee", "pause") == (503, "disk_full")
            assert war.page("war-room").status_code == 200
        ledger.plays_on()
    assert {trouble["message"] for _, trouble in ledger.troubles} == {
        "Not saved: the server's disk is full or failing. Tell a referee."
    }


def test_serve_on_a_full_disk_says_so_and_spoils_nothing(server):
    war = server.site.small_war()
    war.order("red-1", "move", "ford")
    server.kill()
    refused = subprocess.run(
        [str(part) for part in server.command],
        capture_output=True,
        text=True,
        env=environment(),
        timeout=PATIENCE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1)),
    )
    assert refused.returncode == 1
    assert refused.stderr.endswith("Is the disk full?\n")
    assert "Traceback" not in refused.stderr
    server.start()
    assert war.briefing("red-1")["order"]["to"] == "ford"
