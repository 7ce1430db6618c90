"""Signs of life, by which lost time is noticed and a stalled clock is reported."""

from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta

from django.db import connection

from campaigns.models import Pulse
from campaigns.storage import store

WEB = "web"
SWEEP = "sweep"

WEB_INTERVAL = timedelta(seconds=1)
SWEEP_INTERVAL = timedelta(seconds=3)
OUTAGE = timedelta(seconds=10)
"""Silence for longer than this means that the part is down."""


def last(name: str) -> datetime | None:
    return Pulse.objects.filter(name=name).values_list("at", flat=True).first()


def leave(name: str, now: datetime, data: Sequence[object] = ()) -> None:
    with store.writing():
        Pulse.objects.bulk_create(
            [Pulse(name=name, at=now, data=list(data))],
            update_conflicts=True,
            unique_fields=["name"],
            update_fields=["at", "data"],
        )


def renew(name: str, seen: datetime | None, now: datetime) -> None:
    """Only if it is still as `seen`: a process that froze must not put an old time over a new."""
    if seen is None:
        leave(name, now)
        return
    with store.writing() if connection.vendor == "sqlite" else nullcontext():
        Pulse.objects.filter(name=name, at=seen).update(at=now)


def alive(name: str, now: datetime) -> bool:
    seen = last(name)
    return seen is not None and now - seen <= OUTAGE
