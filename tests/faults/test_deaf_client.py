import socket
from urllib.parse import urlsplit

import psutil
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.events import bearer
from tests.support.ledger import Ledger, quiet_war
from tests.support.processes import eventually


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
    assert [screen.dials for screen in ledger.screens] == [1, 1, 1]
    assert "Traceback" not in server.output()
