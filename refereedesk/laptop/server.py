"""Runs Daphne in the main thread, and real Celery beside it."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from campaigns import tasks
from campaigns.rules.errors import Refusal

OPEN_FILES = 10_240
PING_SECONDS = 10


def run(host: str, port: int, when_ready: Callable[[], None]) -> None:
    # Daphne installs Twisted's reactor, which must happen before anything else imports Twisted.
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    _allow_many_sockets()
    tasks.heartbeat(restarted=not os.environ.get("DATABASE_URL"))
    from refereedesk.asgi import application

    def started() -> None:
        if server.listening_addresses:
            when_ready()

    endpoints = build_endpoint_description_strings(host=host, port=port)
    server = Server(
        application,
        endpoints=[f"{endpoint}:backlog=1024" for endpoint in endpoints],
        ready_callable=started,
        ping_interval=PING_SECONDS,
        ping_timeout=2 * PING_SECONDS,
        websocket_timeout=-1,
        # An order must run to its end even if its sender has hung up.
        application_close_timeout=60,
        server_name="refereedesk",
    )
    stop_celery = _start_celery()
    try:
        server.run()
    finally:
        stop_celery()
    if not server.listening_addresses:
        raise Refusal("cannot_listen", f"Cannot listen on {host}, port {port}.")


def _start_celery() -> Callable[[], None]:
    from celery import beat
    from celery.worker import WorkController, state

    from refereedesk.celery import app

    os.environ["CELERY_SKIP_CHECKS"] = "1"
    worker = WorkController(
        app=app,
        pool_cls="solo",
        concurrency=1,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    beat.EmbeddedService(app, thread=True).start()

    def stop() -> None:
        state.should_stop = 0

    return stop


def _allow_many_sockets() -> None:
    """macOS starts a process with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
