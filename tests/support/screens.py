"""A socket that, like a page, dials again whenever it is cut off."""

import json
import ssl
import threading
from contextlib import suppress

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.events import bearer, cookie_header
from tests.support.waiting import eventually


class Screen:
    """A seat's JSON socket, or with `page`, its page's. `heard` holds all but the heartbeats."""

    def __init__(self, event, seat, page=None, certificate=None):
        self.event, self.seat, self.heard, self.dials = event, seat, [], 0
        origin = event.site.url.replace("http", "ws", 1)
        self._url, headers = f"{origin}/ws/briefing", bearer(event.codes[seat])
        if page is not None:
            self._url = f"{origin}/ws{event.address(seat, page)}"
            headers = {"Cookie": cookie_header(event.browser(seat)), "Origin": event.site.url}
        self._options = {"additional_headers": headers, "proxy": None, "ping_interval": None}
        if certificate:
            self._options["ssl"] = ssl.create_default_context(cafile=certificate)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._listen, daemon=True)

    def __enter__(self):
        self._thread.start()
        eventually(lambda: self.heard, f"the first frame for {self.seat}")
        return self

    def __exit__(self, *error):
        self._closed.set()
        self._thread.join()

    def reaches(self, turn):
        eventually(lambda: self.heard[-1]["turn"] >= turn, f"{self.seat} to show turn {turn}")

    def catches_up(self):
        def current():
            return self.heard[-1] | {"map": None} == self.event.briefing(self.seat) | {"map": None}

        eventually(current, f"{self.seat} to catch up")

    def dial(self):
        return connect(self._url, **self._options)

    def _listen(self):
        while not self._closed.wait(0.1):
            with suppress(OSError, WebSocketException), self.dial() as line:
                self.dials += 1
                while not self._closed.is_set():
                    with suppress(TimeoutError):
                        frame = json.loads(line.recv(0.1))
                        if "now" not in frame:
                            self.heard.append(frame)
