"""Deleting a campaign, in a way that can be taken back."""

from campaigns.models import Campaign
from campaigns.storage import store
from refereedesk.backups import folder
from refereedesk.backups.dumping import dump


def delete(campaign: str) -> None:
    """The last bell's backup lacks this turn, and a campaign that never started has none."""
    with store.writing():
        if Campaign.objects.select_for_update().filter(pk=campaign).exists():
            folder.put(dump(campaign), "deleted")
            store.delete(campaign)
