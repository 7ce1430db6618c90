"""Work that follows a commit.

The gate posts an item in the same transaction as its cause. Each consumer has a cursor for each
campaign, and moves it once its work is done. So work that a crash cuts short is done again.
"""

from datetime import datetime

from django.db.models import Exists, Max, Min, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns.journal.topics import topic_of
from campaigns.models import ChannelQueue, Entry, OutboxCursor, OutboxItem
from campaigns.storage import store
from campaigns.storage.working_copy import WorkingCopy

BACKUPS = "backups"
CONSUMERS = (BACKUPS,)
"""Each wants every published turn. Channels want more, and have `channel_queues`."""


def post(working: WorkingCopy, document: str) -> None:
    """An item has its entry's number, which the campaign's lock hands out in order."""
    state, items = working.state, []
    listening = any(channel.on for channel in state.channels.values())
    for entry in working.entries:
        told, published = listening and topic_of(entry), entry.kind == "published"
        if told or published:
            item = OutboxItem(campaign_id=state.id, entry=entry.number)
            item.for_channels_only = not published
            item.document, item.map = (document, working.map.digest) if told else ("", "")
            items.append(item)
    OutboxItem.objects.bulk_create(items)
    if items and listening:
        ChannelQueue.objects.filter(campaign=state.id, due_at=None).update(due_at=timezone.now())


def has_work() -> bool:
    return any(_beyond_cursor(consumer).exists() for consumer in CONSUMERS)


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
            drop_passed(campaign)


def drop_passed(campaign: str) -> None:
    """The items that nobody has still to read. The caller holds the campaign's lock."""
    reached = dict(OutboxCursor.objects.filter(campaign=campaign).values_list("consumer", "entry"))
    consumed = Q(entry__lte=min(reached.get(each, 0) for each in CONSUMERS))
    items = OutboxItem.objects.filter(consumed | Q(for_channels_only=True), campaign=campaign)
    told = ChannelQueue.objects.filter(campaign=campaign).aggregate(least=Min("entry"))["least"]
    (items if told is None else items.filter(entry__lte=told)).delete()


def _beyond_cursor(consumer: str) -> QuerySet[OutboxItem]:
    passed = OutboxCursor.objects.filter(
        consumer=consumer, campaign=OuterRef("campaign"), entry__gte=OuterRef("entry")
    )
    return OutboxItem.objects.filter(~Exists(passed), for_channels_only=False)
