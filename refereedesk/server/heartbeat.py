"""Every web process says each second that it is alive. See `campaigns.clock.timekeeping`."""

import logging
import threading
from functools import cache

from django.db import connection

from campaigns import tasks
from campaigns.clock import liveness

logger = logging.getLogger(__name__)
_stopping = threading.Event()


@cache
def start() -> None:
    """Only the first call starts it."""
    threading.Thread(target=_beat, name="heartbeat", daemon=True).start()


def stop() -> None:
    _stopping.set()


def _beat() -> None:
    failing = False
    while not _stopping.is_set():
        try:
            tasks.heartbeat()
            failing = False
        except Exception as error:
            if not failing:
                logger.error("The heartbeat could not be stored: %s", error)
            failing = True
            connection.close()
        _stopping.wait(liveness.WEB_INTERVAL.total_seconds())
