"""Reading and writing a campaign's documents."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any

from django.db import connection, transaction
from django.db.models import F

from campaigns.models import Badge, Campaign, Entry, PublishedTurn
from campaigns.rules.errors import UnknownCode
from campaigns.state import Published, State
from campaigns.storage import campaign_maps, news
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


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def load(campaign: str, lock: bool = False) -> Loaded:
    """A fresh copy of the campaign. To someone with a badge, a deleted one is an unknown code."""
    rows = Campaign.objects.select_for_update() if lock else Campaign.objects.all()
    try:
        document, digest, version = rows.values_list("document", "map", "version").get(pk=campaign)
    except Campaign.DoesNotExist:
        raise UnknownCode from None
    return Loaded(
        State.model_validate_json(document), campaign_maps.load(digest), version, document
    )


def insert(state: State, map_digest: str) -> None:
    Campaign.objects.create(id=state.id, map_id=map_digest, **_columns(state))
    update_badges(state, set())
    transaction.on_commit(partial(news.tell, state.id))


def start_over(state: State, map_digest: str) -> None:
    """Like `insert`, over a campaign that is here and locked, whose history is cleared.

    The row stays, so that an action that waits for its lock finds a campaign, and its version
    goes up, so that screens notice.
    """
    for table in (Entry, PublishedTurn, Badge):
        table.objects.filter(campaign=state.id).delete()
    Campaign.objects.filter(pk=state.id).update(
        map_id=map_digest, version=F("version") + 1, backup_due=False, **_columns(state)
    )
    update_badges(state, set())
    transaction.on_commit(partial(news.tell, state.id))


def save(loaded: Loaded, backup_due: bool = False) -> None:
    columns = _columns(loaded.state) | ({"backup_due": True} if backup_due else {})
    if columns["document"] != loaded.document:
        Campaign.objects.filter(pk=loaded.state.id).update(version=loaded.version + 1, **columns)
        transaction.on_commit(partial(news.tell, loaded.state.id))


def delete(campaign: str) -> None:
    with writing():
        Campaign.objects.filter(pk=campaign).delete()
        transaction.on_commit(partial(news.tell, campaign))


def update_badges(state: State, before: set[str]) -> None:
    after = state.codes()
    if before - after:
        Badge.objects.filter(code__in=before - after).delete()
    Badge.objects.bulk_create(Badge(code=code, campaign_id=state.id) for code in after - before)


def history(state: State, only: int | None = None) -> list[Published]:
    """The turns that led to the present, in order. Turns that a rewind took back are left out."""
    done = state.turn.number if state.phase == "finished" else state.turn.number - 1
    rows = PublishedTurn.objects.filter(campaign=state.id, number__lte=done)
    if only is not None:
        rows = rows.filter(number=only)
    latest = dict(rows.order_by("number", "timeline").values_list("number", "document"))
    return [Published.model_validate_json(document) for document in latest.values()]


def wake_at(state: State) -> datetime | None:
    """When the clock next has something to do."""
    return state.turn.closed_at if state.turn.waiting == "orders" else state.clock.deadline


def _columns(state: State) -> dict[str, Any]:
    bots = any(seat.plays == "bot" for seat in state.seats.values())
    return {
        "document": state.model_dump_json(exclude_none=True),
        "wake_at": wake_at(state),
        "has_bots": bots and state.phase != "finished" and not state.clock.paused,
    }
