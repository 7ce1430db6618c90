from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings

from campaigns.rules.errors import Refusal
from refereedesk.host import database, network
from refereedesk.management.base import DeskCommand
from refereedesk.server import webserver


class Command(DeskCommand):
    help = "Runs one web process of server mode, without beat or a worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, **options: Any) -> None:
        for name in "DATABASE_URL", "REDIS_URL":
            if not getattr(settings, name):
                message = f"Server mode needs {name}. To run everything in one process, use serve."
                raise Refusal("not_server_mode", message)
        host, port = network.claim_port(options["host"], options["port"])
        network.listening_on = host
        database.require_migrated()
        ready = partial(self.stdout.write, f"Listening on {network.origin(host, port)}")
        webserver.run(host, port, ready, log_requests=True)
