"""Runs Daphne in the main thread, and real Celery beside it."""

import os
import threading
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import DatabaseError

from campaigns import tasks
from campaigns.rules.errors import Refusal, Unavailable
from refereedesk.server import awake, webserver


def run(host: str, port: int, when_ready: Callable[[], None]) -> None:
    _give_back_lost_time()
    stop_celery = _start_celery()
    awake.start()
    try:
        webserver.run(host, port, when_ready)
    finally:
        stop_celery()


def _give_back_lost_time() -> None:
    """Before the first sweep, which would ring a missed bell."""
    try:
        tasks.heartbeat(restarted=not settings.DATABASE_URL)
    except (DatabaseError, Unavailable) as error:
        cause = error.__cause__ if isinstance(error, Unavailable) else error
        message = f"Cannot save in {settings.DATA_DIR}: {cause}. Is the disk full?"
        raise Refusal("cannot_save", message) from None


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
    # An embedded beat ignores the setting, and would keep its schedule in the current folder.
    embedded: Any = beat.EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    embedded.start()

    def stop() -> None:
        state.should_stop = 0  # type: ignore[assignment]

    return stop
