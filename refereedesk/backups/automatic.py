"""The backup after every bell. The gate only notes that one is due, so no bell waits for it."""

import logging
import time

from campaigns.models import Campaign, PublishedTurn
from campaigns.storage import store
from refereedesk.backups import folder
from refereedesk.backups.dumping import dump

PASS_SECONDS = 0.25
"""The worker may have a bell to ring. Campaigns that this leaves out wait for the next pass."""
RETRY_SECONDS = 30

logger = logging.getLogger(__name__)
_retry_at: dict[str, float] = {}


def save_due() -> None:
    """Never raises. A backup that fails stays due, and is tried again a little later."""
    started = time.monotonic()
    for campaign in _due():
        if started >= _retry_at.get(campaign, started):
            _attempt(campaign)
        if time.monotonic() - started > PASS_SECONDS:
            return


def is_due(campaign: str) -> bool:
    return Campaign.objects.filter(pk=campaign, backup_due=True).exists()


def _due() -> list[str]:
    try:
        return list(Campaign.objects.filter(backup_due=True).values_list("id", flat=True))
    except Exception as error:
        logger.warning("Could not look for backups to save: %s", error)
        return []


def _attempt(campaign: str) -> None:
    try:
        _save(campaign)
        _retry_at.pop(campaign, None)
    except Exception as error:
        logger.error("Campaign %s: the automatic backup failed: %r", campaign, error)
        _retry_at[campaign] = time.monotonic() + RETRY_SECONDS


def _save(campaign: str) -> None:
    turns = PublishedTurn.objects.filter(campaign=campaign)
    before = turns.count()
    folder.put(dump(campaign), "bell")
    with store.writing():
        store.load(campaign, lock=True)
        if turns.count() == before:  # Otherwise a bell has rung meanwhile, and wants its own.
            Campaign.objects.filter(pk=campaign).update(backup_due=False)
