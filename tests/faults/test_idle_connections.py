"""Windows' limit on sockets, imitated by an event loop that ends at the same number."""

import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from refereedesk.server.webserver import allow_many_sockets
from tests.support.processes import Serve
from tests.support.screens import Screen

AS_ON_WINDOWS = """
import os, selectors
from refereedesk import cli
from refereedesk.server import connections

class Limited(selectors.DefaultSelector):
    def select(self, timeout=None):
        if len(self.get_map()) > 512:
            os._exit(1)
        return super().select(timeout)

selectors.DefaultSelector = Limited
connections.LIMIT = connections.WINDOWS_LIMIT
cli.main()
"""


def test_idle_connections_make_way_and_screens_stay(tmp_path):
    allow_many_sockets()
    with ExitStack() as stack:
        server = Serve(tmp_path, [sys.executable, "-c", AS_ON_WINDOWS]).start()
        stack.callback(server.stop)
        war = server.site.small_war()
        screen = stack.enter_context(Screen(war, "war-room"))
        for _ in range(600):
            phone = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            phone.request("GET", "/health")
            assert phone.getresponse().read()
        war.ring()
        screen.reaches(2)
        assert screen.dials == 1
