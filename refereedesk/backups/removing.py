"""Deleting or replacing a campaign, in a way that can be taken back."""

from collections.abc import Callable

from campaigns.rules.errors import Refusal, UnknownCode
from campaigns.storage import store
from refereedesk.backups import folder
from refereedesk.backups.dumping import dump_with_version

TRIES = 5


def delete(campaign: str) -> None:
    """Backs it up first: the last bell's backup lacks this turn, and there may be none."""
    with_a_backup(campaign, "deleted", lambda here: store.delete(campaign))


def with_a_backup(campaign: str, occasion: folder.Occasion, work: Callable[[bool], None]) -> None:
    """Does `work`, telling it whether the campaign is here, and keeps the campaign as it was.

    The backup is packed before the lock is taken, and again if the campaign has changed meanwhile.
    """
    for _ in range(TRIES):
        try:
            data, version = dump_with_version(campaign)
        except UnknownCode:
            data, version = None, None
        with store.writing():
            if store.lock(campaign) == version:
                work(data is not None)
                if data:
                    folder.put(data, occasion)
                return
    raise Refusal("campaign_busy", "That campaign keeps changing. Pause it, and try again.")
