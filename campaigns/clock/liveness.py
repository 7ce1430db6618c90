"""Records when each web process and the sweep were last alive.

A gap in the web processes' heartbeat is an outage, and one in the sweep's is a stalled clock.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta

from django.db import connection

from campaigns.models import LastSeen
from campaigns.storage import store

WEB = "web"
SWEEP = "sweep"

WEB_INTERVAL = timedelta(seconds=1)
SWEEP_INTERVAL = timedelta(seconds=3)
OUTAGE = timedelta(seconds=10)
"""Silence for longer than this means that the part is down."""


def last(name: str) -> datetime | None:
    return LastSeen.objects.filter(name=name).values_list("at", flat=True).first()


def record(name: str, now: datetime, data: Sequence[object] = ()) -> None:
    with store.writing():
        LastSeen.objects.bulk_create(
            [LastSeen(name=name, at=now, data=list(data))],
            update_conflicts=True,
            unique_fields=["name"],
            update_fields=["at", "data"],
        )


def renew(name: str, seen: datetime | None, now: datetime) -> None:
    """Moves the time on from `seen`, and from no other: a process that froze would put it back."""
    if seen is None:
        record(name, now)
        return
    with store.writing() if connection.vendor == "sqlite" else nullcontext():
        LastSeen.objects.filter(name=name, at=seen).update(at=now)


def alive(name: str, now: datetime) -> bool:
    seen = last(name)
    return seen is not None and now - seen <= OUTAGE
