import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.events import bearer
from tests.support.ledger import Ledger, quiet_war
from tests.support.processes import Serve
from tests.support.waiting import eventually

SOONER_PINGS = (
    "from refereedesk import cli; from refereedesk.server import webserver;"
    " webserver.PING_SECONDS = 3; cli.main()"
)


@pytest.fixture
def server(tmp_path):
    """It gives up on a silent client after ten seconds, and not thirty."""
    impatient = Serve(tmp_path, [sys.executable, "-c", SOONER_PINGS]).start()
    yield impatient
    impatient.stop()


def deaf_socket(event, seat):
    """It asks for briefings, with the least room for them, and never reads a byte."""
    address = urlsplit(event.site.url)
    request = ClientProtocol(parse_uri(f"ws://{address.netloc}/ws/briefing")).connect()
    request.headers.update(bearer(event.codes[seat]))
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    line.connect((address.hostname, address.port))
    line.sendall(request.serialize())
    return line


def test_a_client_that_never_reads_holds_up_nobody_and_is_dropped(server):
    war = quiet_war(server.site)
    with Ledger(server, war) as ledger, deaf_socket(war, "referee") as deaf:

        def held_open():
            sockets = psutil.Process(server.process.pid).net_connections()
            return any(each.raddr == deaf.getsockname() for each in sockets)

        eventually(held_open, "the server to take the socket")
        ledger.plays_on()
        eventually(lambda: not held_open(), "the server to drop the socket")
        ledger.plays_on()
    assert "Traceback" not in server.output()
