"""A live page's socket, with no browser."""

import json

from websockets.sync.client import connect

from tests.support.events import cookie_header
from tests.support.waiting import PATIENCE


def device(event, *seats):
    """A new client that holds the seats, and has loaded a page."""
    client = event.site.client(*(event.codes[seat] for seat in seats))
    client.get("/")
    return client


def tab(event, client, seat):
    url = event.site.url
    headers = {"Cookie": cookie_header(client), "Origin": url}
    address = f"{url.replace('http', 'ws', 1)}/ws{event.address(seat)}"
    return connect(address, additional_headers=headers, proxy=None, max_size=None)


def hear(line):
    """The next frame that is not a keepalive."""
    while "now" in (frame := json.loads(line.recv(PATIENCE))):
        pass
    return frame
