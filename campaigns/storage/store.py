"""Reading and writing a campaign's documents."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import F
from django.db.models.functions import Coalesce
from django.utils import timezone
from pydantic_core import from_json

from campaigns import report_times
from campaigns.models import (
    Badge,
    Campaign,
    ChannelQueue,
    Entry,
    OutboxCursor,
    OutboxItem,
    PublishedTurn,
)
from campaigns.rules.errors import UnknownCode
from campaigns.state.document import State
from campaigns.storage import campaign_maps, last_saved, news, readers
from campaigns.storage.campaign_maps import CampaignMap

# SQLite's writers poll for its lock, sleeping longer each time. Queueing here first is fair and
# wakes the next writer at once.
_sqlite_writer = threading.RLock()


@dataclass(frozen=True)
class Loaded:
    state: State
    map: CampaignMap
    version: int
    document: str
    unsaved_since: datetime | None


class Row(NamedTuple):
    """A campaign as it is stored, which may not be readable."""

    id: str
    document: str
    map: str
    version: int
    created_at: datetime
    unsaved_since: datetime | None

    def read(self, known: State | None = None) -> Loaded:
        campaign_map = campaign_maps.load(self.map)
        state = known or readers.STATE.from_json(self.document, campaign_map.board)
        return Loaded(state, campaign_map, self.version, self.document, self.unsaved_since)

    def salvaged_name(self) -> str:
        """What an unreadable campaign was called, or failing that, its id."""
        with suppress(ValueError, LookupError, TypeError):
            return str(from_json(self.document[:1000], allow_partial=True)["name"])
        return f"Campaign {self.id}"


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside sees the database as it was at one moment, and no writer waits."""
    if connection.in_atomic_block:
        yield
        return
    # Django's own transactions on SQLite take the write lock as they begin.
    level = "" if connection.vendor == "sqlite" else " ISOLATION LEVEL REPEATABLE READ READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(f"BEGIN{level}")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def lock(campaign: str) -> int | None:
    """Takes the campaign's lock inside `writing`, and gives its version if it is here."""
    rows = Campaign.objects.select_for_update().filter(pk=campaign)
    return rows.values_list("version", flat=True).first()


def row(campaign: str, lock: bool = False) -> Row:
    """To someone with a badge, a deleted campaign is an unknown code."""
    rows = Campaign.objects.select_for_update() if lock else Campaign.objects.all()
    try:
        return Row(*rows.values_list(*Row._fields).get(pk=campaign))
    except Campaign.DoesNotExist:
        raise UnknownCode from None


def all_rows() -> list[Row]:
    """The newest first."""
    return [
        Row(*each) for each in Campaign.objects.order_by("-created_at").values_list(*Row._fields)
    ]


def load(campaign: str, lock: bool = False) -> Loaded:
    """A fresh copy of the campaign. Raises `Unreadable` for a damaged or a newer one."""
    found = row(campaign, lock)
    return found.read(last_saved.take(campaign, found.document) if lock else None)


def insert(state: State, map_digest: str) -> None:
    Campaign.objects.create(id=state.id, map_id=map_digest, **_columns(state))
    update_badges(state, set())
    transaction.on_commit(partial(news.tell, state.id))


def start_over(state: State, map_digest: str) -> None:
    """Like `insert`, over a campaign that is here and locked, whose history is cleared.

    The row stays, so that an action that waits for its lock finds a campaign, and its version
    goes up, so that screens notice.
    """
    for table in (Entry, PublishedTurn, Badge, OutboxItem, OutboxCursor, ChannelQueue):
        table.objects.filter(campaign=state.id).delete()
    Campaign.objects.filter(pk=state.id).update(map_id=map_digest, **_columns(state))
    update_badges(state, set())
    touch(state.id)


def save(loaded: Loaded, done_with: bool = False) -> str:
    """Gives the document.

    With `done_with`, the caller will not use the state again, so the next writer may.
    """
    columns = _columns(loaded.state)
    if columns["document"] != loaded.document:
        if loaded.unsaved_since is None:
            columns["unsaved_since"] = timezone.now()
        Campaign.objects.filter(pk=loaded.state.id).update(version=loaded.version + 1, **columns)
        transaction.on_commit(partial(news.tell, loaded.state.id))
    if done_with:
        last_saved.keep(columns["document"], loaded.state)
    return str(columns["document"])


def touch(campaign: str) -> None:
    """Makes a new version of the campaign, which its screens, backups and standby then want."""
    Campaign.objects.filter(pk=campaign).update(
        version=F("version") + 1, unsaved_since=Coalesce("unsaved_since", timezone.now())
    )
    transaction.on_commit(partial(news.tell, campaign))


def set_map(campaign: str, map_digest: str) -> None:
    Campaign.objects.filter(pk=campaign).update(map_id=map_digest)


def delete(campaign: str) -> None:
    with writing():
        Campaign.objects.filter(pk=campaign).delete()
        transaction.on_commit(partial(news.tell, campaign))


def update_badges(state: State, before: set[str]) -> None:
    after = state.codes()
    if before - after:
        Badge.objects.filter(code__in=before - after).delete()
    Badge.objects.bulk_create(Badge(code=code, campaign_id=state.id) for code in after - before)


def wake_at(state: State) -> datetime | None:
    """When the clock next has something to do."""
    if state.may_have_moved:
        return None
    bell = state.turn.closed_at if state.turn.waiting == "orders" else state.clock.deadline
    absences = (state.person(seat).absence for seat in state.seats.values())
    times = (
        bell,
        state.reminder_at(),
        report_times.next_due(state),
        state.ceremony.until if state.ceremony else None,
        state.draft.until if state.draft else None,
        *(each.until for each in absences if each),
    )
    return min(filter(None, times), default=None)


def _columns(state: State) -> dict[str, Any]:
    bots = not state.may_have_moved and any(seat.plays == "bot" for seat in state.seats.values())
    return {
        "document": state.model_dump_json(exclude_none=True),
        "wake_at": wake_at(state),
        "has_bots": bots and state.phase != "finished" and not state.clock.paused,
        "has_standby": state.standby is not None,
    }
