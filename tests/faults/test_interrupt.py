"""Ctrl+C, while requests are being answered."""

import signal
import threading
from contextlib import suppress

import httpx
import pytest

from tests.support.ledger import Ledger, quiet_war
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture(autouse=True)
def _interruptible():
    """A run in the background ignores SIGINT, and a server would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_under_load_ends_the_server_and_loses_nothing(server):
    war = quiet_war(server.site, turn_seconds=900)
    desk, pages = war.browser("referee"), []

    def keep_loading():
        with suppress(httpx.TransportError):
            while True:
                pages.append(desk.get(war.address("referee")).status_code)

    with Ledger(server, war, pace=0.05) as ledger:
        loaders = [threading.Thread(target=keep_loading) for _ in range(8)]
        for loader in loaders:
            loader.start()
        eventually(lambda: len(pages) > 20, "the load to build")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        for loader in loaders:
            loader.join()
        server.start()
        ledger.takes_orders()
        assert war.briefing()["outage"]
        ledger.plays_on(by_hand=True)
        ledger.send("referee", "resume")
