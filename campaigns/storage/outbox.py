"""Work that follows a commit.

The gate posts an item in the same transaction as its cause. Each consumer has a cursor for each
campaign, and moves it once its work is done. So work that a crash cuts short is done again.
"""

from datetime import datetime

from django.db.models import Exists, Max, OuterRef, QuerySet

from campaigns.journal.entries import JournalEntry
from campaigns.models import Entry, OutboxCursor, OutboxItem
from campaigns.storage import store

BACKUPS = "backups"
CONSUMERS = (BACKUPS,)
POSTED_KINDS = ("published",)
"""The kinds of journal entry that any consumer wants."""


def post(campaign: str, entries: list[JournalEntry]) -> None:
    """An item has its entry's number, which the campaign's lock hands out in order."""
    wanted = (entry for entry in entries if entry.kind in POSTED_KINDS)
    OutboxItem.objects.bulk_create(OutboxItem(campaign_id=campaign, entry=e.number) for e in wanted)


def has_work() -> bool:
    return OutboxItem.objects.exists()


def unread(consumer: str) -> dict[str, int]:
    """The last item of each campaign that has any beyond this consumer's cursor."""
    return dict(_beyond_cursor(consumer).values_list("campaign").annotate(last=Max("entry")))


def waiting_since(consumer: str, campaign: str) -> datetime | None:
    """When the oldest item beyond this consumer's cursor was posted."""
    items = _beyond_cursor(consumer).filter(campaign=campaign).values("entry")
    entries = Entry.objects.filter(campaign=campaign, number__in=items)
    return entries.order_by("number").values_list("at", flat=True).first()


def advance(consumer: str, campaign: str, entry: int) -> None:
    """Moves the cursor to this item, and drops the items that every consumer has passed."""
    items = OutboxItem.objects.filter(campaign=campaign)
    cursors = OutboxCursor.objects.filter(campaign=campaign)
    with store.writing():
        # The item is gone if the campaign has been deleted or replaced meanwhile.
        if store.lock(campaign) and items.filter(entry=entry).exists():
            cursors.update_or_create(
                consumer=consumer, campaign_id=campaign, defaults={"entry": entry}
            )
            reached = dict(cursors.values_list("consumer", "entry"))
            items.filter(entry__lte=min(reached.get(each, 0) for each in CONSUMERS)).delete()


def _beyond_cursor(consumer: str) -> QuerySet[OutboxItem]:
    passed = OutboxCursor.objects.filter(
        consumer=consumer, campaign=OuterRef("campaign"), entry__gte=OuterRef("entry")
    )
    return OutboxItem.objects.filter(~Exists(passed))
