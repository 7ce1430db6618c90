"""The backup after every bell, made from the outbox so that no bell or order waits for it."""

import logging
import math
import time
from datetime import timedelta

from django.core.cache import cache
from django.utils import timezone

from campaigns.storage import outbox
from refereedesk.backups import folder
from refereedesk.backups.dumping import dump

RETRY_SECONDS = 30
OVERDUE = timedelta(seconds=20)

logger = logging.getLogger(__name__)


def save_due(seconds: float = math.inf) -> None:
    """Saves each campaign whose bell has rung. One that fails is tried again a little later.

    After `seconds`, the rest are left for the next call.
    """
    started = time.monotonic()
    for campaign, last_item in outbox.unread(outbox.BACKUPS).items():
        if not cache.get(resting := f"backup-failed:{campaign}"):
            try:
                folder.put(dump(campaign), "bell")
                outbox.advance(outbox.BACKUPS, campaign, last_item)
            except Exception as error:
                logger.error("Campaign %s: the automatic backup failed: %r", campaign, error)
                cache.set(resting, True, RETRY_SECONDS)
        if time.monotonic() - started >= seconds:
            return


def is_overdue(campaign: str) -> bool:
    """Whether a bell has gone without its backup for longer than one should take."""
    since = outbox.waiting_since(outbox.BACKUPS, campaign)
    return since is not None and timezone.now() - since > OVERDUE
