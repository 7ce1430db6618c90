"""Records when each web process and the sweep were last alive.

A gap in the web processes' heartbeat is an outage, and one in the sweep's is a stalled clock.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import connection

from campaigns.clock import steps
from campaigns.models import LastSeen
from campaigns.storage import store

WEB = "web"
SWEEP = "sweep"

WEB_INTERVAL = timedelta(seconds=1)
SWEEP_INTERVAL = timedelta(seconds=3)
OUTAGE = timedelta(seconds=10)
"""Silence for longer than this means that the part is down."""


class Sighting(NamedTuple):
    at: datetime
    clock_origin: steps.Origin | None

    @classmethod
    def of(cls, now: datetime) -> "Sighting":
        origin = steps.origin()
        return cls(steps.corrected(now), origin)


def sighting(name: str) -> Sighting | None:
    row = LastSeen.objects.filter(name=name).values_list("at", "clock_origin").first()
    return Sighting(*row) if row else None


def last(name: str) -> datetime | None:
    """When it was last alive, by the machine's clock as that is set now."""
    seen = sighting(name)
    return seen.at + steps.between(seen.clock_origin, steps.origin()) if seen else None


def record(name: str, now: datetime, data: Sequence[object] = ()) -> None:
    with store.writing():
        LastSeen.objects.bulk_create(
            [LastSeen(name=name, data=list(data), **Sighting.of(now)._asdict())],
            update_conflicts=True,
            unique_fields=["name"],
            update_fields=["at", "clock_origin", "data"],
        )


def renew(name: str, seen: Sighting | None, now: Sighting) -> None:
    """Moves the time on from `seen`, and from no other: a process that froze would put it back."""
    if seen is None:
        record(name, now.at)
        return
    with store.writing() if connection.vendor == "sqlite" else nullcontext():
        LastSeen.objects.filter(name=name, at=seen.at).update(**now._asdict())


def alive(name: str, now: datetime) -> bool:
    """A time far in the future was left before a step that could not be measured."""
    seen = last(name)
    return seen is not None and abs(steps.corrected(now) - seen) <= OUTAGE
