"""Notices when the machine's clock is set, by holding it against one that cannot be.

That steady clock runs on through sleep, so neither sleep nor an outage looks like a step.
"""

import secrets
import sys
import threading
import time
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path

from django.utils import timezone

Origin = tuple[str, float]
"""A steady clock's name, and the Unix time at which it read zero. A step moves that time."""

SMALLEST_STEP_SECONDS = 2
DRIFT_SECONDS = 0.25
"""The two clocks may drift apart, so an origin is taken again once it is this far out."""

_reading = threading.Lock()
_zero: float | None = None
_last_step: tuple[timedelta, datetime] | None = None
"""Its size, and when this process noticed it."""


def origin() -> Origin:
    global _zero, _last_step
    with _reading:
        zero = _measure_zero()
        if _zero is not None and abs(zero - _zero) >= SMALLEST_STEP_SECONDS:
            _last_step = timedelta(seconds=zero - _zero), timezone.now()
        if _zero is None or abs(zero - _zero) > DRIFT_SECONDS:
            _zero = zero
        return _steady_clock_name(), _zero


class Stamp(datetime):
    """A time that knows how the clock was set, so it can wait through any number of steps."""

    origin: Origin
    unread = timedelta()
    """How long a request may have waited before this, because the server was too busy to read."""


def stamp() -> Stamp:
    while True:
        before, now = origin(), timezone.now()
        if origin() == before:
            made = Stamp.combine(now.date(), now.timetz())
            made.origin = before
            return made


def between(earlier: Origin | None, later: Origin | None) -> timedelta:
    """How far the clock was set forward. Two steady clocks cannot be compared, and give zero."""
    seconds = later[1] - earlier[1] if earlier and later and earlier[0] == later[0] else 0
    return timedelta(seconds=seconds if abs(seconds) >= SMALLEST_STEP_SECONDS else 0)


def alike(earlier: Origin | None, later: Origin) -> bool:
    return bool(earlier and earlier[0] == later[0] and abs(later[1] - earlier[1]) <= DRIFT_SECONDS)


def corrected(at: datetime, to: Origin | None = None) -> datetime:
    """A time that this process read, as the clock is set now, or was at `to`.

    That is exact for a `Stamp`. A plain time must have been read a moment ago.
    """
    if isinstance(at, Stamp):
        return datetime.combine(at.date(), at.timetz()) + between(at.origin, to or origin())
    if _last_step is None:
        return at
    (step, noticed_at), now = _last_step, timezone.now()
    before_it = at > now if step < timedelta(0) else at < noticed_at and at + step <= now
    return min(at + step, now) if before_it else at


def _measure_zero() -> float:
    while True:
        before, wall, after = _steady(), time.time(), _steady()
        if after - before < 0.05:  # Otherwise the process was held up between the readings.
            return wall - before


def _steady() -> float:
    """`time.monotonic` counts sleep only on Windows."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC_RAW)
    return time.monotonic()


@cache
def _steady_clock_name() -> str:
    """Linux names each boot. Elsewhere a process trusts only its own readings."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text()[:8]
    except OSError:
        return secrets.token_hex(4)
