"""Keeps a laptop from falling asleep while a bell is less than an hour away."""

import logging
import threading
import time
from datetime import timedelta

from django.utils import timezone

from campaigns.models import Campaign
from campaigns.state.settings import LONGEST_TURN_AT_A_SITTING

CHECK_SECONDS = 5
LINGER_SECONDS = 15 * 60
"""The clock stands still between turns and in a pause, and the event goes on."""

logger = logging.getLogger(__name__)


def start() -> None:
    threading.Thread(target=_watch, name="awake", daemon=True).start()


def _watch() -> None:
    try:
        while True:
            time.sleep(CHECK_SECONDS)
            hold_while_needed()
    except Exception as error:
        logger.warning("This machine cannot be kept awake. Turn its sleep off. (%r)", error)


def hold_while_needed() -> None:
    if not _bell_is_near():
        return
    from wakepy import keep

    with keep.running(on_fail="pass"):
        needed_at = time.monotonic()
        while time.monotonic() - needed_at < LINGER_SECONDS:
            time.sleep(CHECK_SECONDS)
            if _bell_is_near():
                needed_at = time.monotonic()


def _bell_is_near() -> bool:
    soon = timezone.now() + timedelta(seconds=LONGEST_TURN_AT_A_SITTING)
    return Campaign.objects.filter(wake_at__lt=soon).exists()
