"""Every web process says each second that it is alive. See `campaigns.timekeeping`."""

import logging
import threading
import time
from functools import cache

from django.db import connection

from campaigns import tasks
from campaigns.clock import liveness

logger = logging.getLogger(__name__)


@cache
def start() -> None:
    """Only the first call starts it."""
    threading.Thread(target=_beat, name="heartbeat", daemon=True).start()


def _beat() -> None:
    failing = False
    while True:
        try:
            tasks.heartbeat()
            failing = False
        except Exception as error:
            if not failing:
                logger.error("The heartbeat could not be stored: %s", error)
            failing = True
            connection.close()
        time.sleep(liveness.WEB_INTERVAL.total_seconds())
