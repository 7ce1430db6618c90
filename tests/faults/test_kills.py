"""SIGKILL at seeded moments. REFEREEDESK_TEST_KILLS=100 runs more seeds, in each mode."""

import math
import os
import time
from random import Random

import pytest

from tests.support.cluster import WEBS, WORKERS
from tests.support.ledger import Ledger, quiet_war
from tests.support.waiting import sleep_until

KILLS = int(os.environ.get("REFEREEDESK_TEST_KILLS", "4"))
KILLS_PER_SEED = 4
BELL_SECONDS = 0.02
"""About how long a bell takes, from the deadline to the commit."""

pytestmark = pytest.mark.parametrize("seed", range(math.ceil(KILLS / KILLS_PER_SEED)))


def moments(ledger):
    """Waits for each moment to kill. Every other one is in the middle of a bell."""
    random = Random(ledger.seed)
    for number in range(KILLS_PER_SEED):
        ledger.send("referee", "resume")
        ledger.takes_orders()
        if number % 2 and (deadline := ledger.briefing()["clock"]["deadline"]):
            sleep_until(deadline, plus=random.uniform(0, BELL_SECONDS))
        else:
            time.sleep(random.uniform(0, 1))
        yield random


def test_killing_the_laptops_server_loses_nothing_and_rings_no_bell_twice(server, seed):
    with Ledger(server, quiet_war(server.site), seed=seed, pace=0.05) as ledger:
        for _ in moments(ledger):
            server.kill()
            assert "Traceback" not in server.output()
            server.start()
            assert ledger.briefing()["clock"]["paused"]
        ledger.plays_on()
    assert all(screen.dials > 1 for screen in ledger.screens)


def test_killing_any_of_a_servers_processes_loses_nothing_and_rings_no_bell_twice(cluster, seed):
    war, tracebacks = quiet_war(cluster.site), cluster.logs().count("Traceback")
    with Ledger(cluster, *cluster.on_each_web(war), seed=seed, pace=0.4) as ledger:
        for random in moments(ledger):
            for name in random.choice(WEBS), random.choice([*WORKERS, "beat"]):
                cluster[name].kill()
            cluster.mend()
        ledger.plays_on()
    assert cluster.logs().count("Traceback") == tracebacks
