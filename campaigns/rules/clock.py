"""The turn clock is a value: a deadline, or the time left on a pause. Nothing ticks."""

from dataclasses import dataclass
from datetime import datetime, timedelta

LONG_TURN_SECONDS = 6 * 3600


def turns_are_long(turn_seconds: int, scheduled: bool) -> bool:
    return scheduled or turn_seconds >= LONG_TURN_SECONDS


@dataclass(frozen=True)
class Clock:
    paused: bool = False
    deadline: datetime | None = None
    paused_seconds: float | None = None
    postponed_from: datetime | None = None
    """The deadline that this one replaces, because the server was away then."""
    away_since: datetime | None = None
    """When the last outage began, if it may go on until a standby answers."""

    def set(self, seconds: float, now: datetime) -> "Clock":
        """Puts a new time on the clock. A paused clock stays paused."""
        if self.paused:
            return Clock(paused=True, paused_seconds=seconds)
        return Clock(deadline=now + timedelta(seconds=seconds))

    def cleared(self) -> "Clock":
        return Clock(paused=self.paused)

    def left(self, now: datetime) -> float | None:
        if self.deadline is None:
            return self.paused_seconds
        return max(0.0, (self.deadline - now).total_seconds())

    def overdue(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline

    def pause(self, now: datetime) -> "Clock":
        return Clock(paused=True, paused_seconds=self.left(now))

    def resume(self, now: datetime) -> "Clock":
        if not self.paused:
            return self
        return Clock() if self.paused_seconds is None else Clock().set(self.paused_seconds, now)

    def extend(self, seconds: float) -> "Clock":
        if self.deadline is not None:
            return Clock(deadline=self.deadline + timedelta(seconds=seconds))
        return Clock(paused=self.paused, paused_seconds=(self.paused_seconds or 0) + seconds)
