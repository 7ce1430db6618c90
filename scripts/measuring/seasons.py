"""A server full of week-long campaigns, in which nothing is happening."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

from measuring import servers, trials
from measuring.figures import Figures
from tests.support.stand_in import HOSTS, StandIn
from tests.support.waiting import eventually

CAMPAIGNS, WITH_A_BOT = 200, 20
SCHEDULE = {"days": ["sun"], "time": "20:00", "zone": "Europe/Berlin"}
SECONDS_TO_SETTLE = 15


def idling(mode: str) -> Figures:
    """Each has a channel that has been sent a test, and in some a bot stands in for an Overlord."""
    until = (datetime.now(UTC) + timedelta(weeks=2)).isoformat()
    with StandIn() as hooks, servers.started(mode, HOSTS) as server:
        for number in range(CAMPAIGNS):
            war = server.sites[0].create(format="online", schedule=SCHEDULE)
            war.do("referee", "start")
            hooks.add(war, "all")
            war.do("referee", "test_channel")
            if number < WITH_A_BOT:
                war.do("elves-overlord", "hand_over", to="bot", until=until)
        eventually(lambda: len(hooks.taken("all")) == CAMPAIGNS, "every test to arrive")
        time.sleep(SECONDS_TO_SETTLE)
        idle, laptop = asyncio.run(trials.idle_share(server)), mode == "laptop"
        return {
            "Share of a core when idle": (f"{idle:.1%}", "3%" if laptop else ""),
            "Memory": (f"{server.memory() / 1e6:.0f} MB", "250 MB" if laptop else ""),
        }
