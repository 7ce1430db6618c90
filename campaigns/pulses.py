"""Signs of life, by which lost time is noticed and a stalled clock is reported."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from campaigns import store
from campaigns.models import Pulse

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


def alive(name: str, now: datetime) -> bool:
    seen = last(name)
    return seen is not None and now - seen <= OUTAGE
