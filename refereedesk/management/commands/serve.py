import io
import sys
import threading
import webbrowser
from argparse import ArgumentParser
from functools import partial
from typing import Any

import segno
from django.conf import settings
from django.urls import reverse

from battles.games.catalogue import games
from campaigns.people import codes
from refereedesk.host import database, network, venue
from refereedesk.management.base import DeskCommand
from refereedesk.server import laptop


class Command(DeskCommand):
    help = "Migrates, and runs the web server, the clock and the worker in one process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="by default, every interface")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--data", metavar="DIR", help="where campaigns are kept")
        parser.add_argument("--no-browser", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = network.claim_port(options["host"], options["port"])
        network.listening_on = host
        games()  # A bad card set is reported now, and not in the middle of an event.
        with database.opened():
            local = network.origin("localhost" if host in network.EVERY_INTERFACE else host, port)
            link = (venue.public_origin() or local) + reverse("join", args=[codes.organiser_code()])
            self.prepare(local, port, options)
            laptop.run(host, port, partial(self.welcome, link, port, not options["no_browser"]))

    def prepare(self, local: str, port: int, options: dict[str, Any]) -> None:
        """For a command that does more than serve."""

    def welcome(self, link: str, port: int, open_browser: bool) -> None:
        public = venue.public_origin()
        addresses = [public] if public else [network.origin(h, port) for h in venue.addresses()]
        lines = ["Referee Desk is running. Press Ctrl+C to stop it.", f"Data: {settings.DATA_DIR}"]
        if addresses:
            lines += [_qr_code(addresses[0]), *(f"Players: {address}" for address in addresses)]
        else:
            lines.append("Phones cannot reach this server: it is on no network but its own.")
        self.stdout.write("\n".join([*lines, f"Organiser: {link}"]))
        self.stdout.flush()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _qr_code(address: str) -> str:
    drawn = io.StringIO()
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(address, micro=False).terminal(drawn, compact=blocks, border=2)
    return drawn.getvalue().rstrip("\n")
