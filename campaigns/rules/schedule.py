"""Bells on set days, at one hour of a named time zone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from itertools import islice, pairwise
from typing import Literal
from zoneinfo import ZoneInfo

from dateutil.rrule import MONTHLY, WEEKLY, rrule, weekday

from campaigns.rules.words import listed

Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAYS: dict[Day, str] = {
    "mon": "Monday",
    "tue": "Tuesday",
    "wed": "Wednesday",
    "thu": "Thursday",
    "fri": "Friday",
    "sat": "Saturday",
    "sun": "Sunday",
}
WEEKS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", -1: "last"}
LONGEST_LEAD = timedelta(days=6)
"""Under a week, so that a fortnightly bell that is put off by one does not cost the next."""
LEAD_OF_THE_FIRST = timedelta(hours=12)
_UNLESS_USUAL = {"exclude_if": lambda value: value in (1, None, ())}
"""For pydantic, so that a weekly schedule is written with its three fields alone."""


@dataclass(frozen=True)
class Schedule:
    days: tuple[Day, ...]
    time: str
    """Such as "20:00". One that a change of the clocks skips falls an hour later."""
    zone: str
    every: int = field(default=1, metadata=_UNLESS_USUAL)
    """In weeks, which are counted from `first`."""
    first: date | None = field(default=None, metadata=_UNLESS_USUAL)
    weeks_of_month: tuple[int, ...] = field(default=(), metadata=_UNLESS_USUAL)

    def __str__(self) -> str:
        days = listed([DAYS[day] + "s" * (not self.weeks_of_month) for day in self.days])
        if self.weeks_of_month:
            weeks = [WEEKS.get(n) or f"{WEEKS[-n]}-last" for n in self.weeks_of_month]
            days = f"the {listed(weeks)} {days} of each month"
        elif self.every > 1:
            days = f"{days}, every {self.every} weeks,"
        return f"{days} at {self.time}, {self.zone}"

    @property
    def shortest_gap(self) -> timedelta:
        return _shortest_gap(self)

    def bell_for(self, opened_at: datetime) -> datetime:
        """The first that is half the shortest gap away, so that no turn is very short.

        The night that an organiser has named as the first needs less notice.
        """
        opened_at = opened_at.astimezone(UTC)
        today = opened_at.astimezone(ZoneInfo(self.zone)).date()
        lead = min(self.shortest_gap / 2, LONGEST_LEAD)
        if self.first and today <= self.first:
            lead = min(lead, LEAD_OF_THE_FIRST)
        bells = map(self._bell_on, self.nights_since(today))
        return next(bell for bell in bells if bell >= opened_at + lead)

    def nights_since(self, day: date) -> Iterator[date]:
        first = self.first or day
        day, period = max(day, first), timedelta(weeks=self.every)
        start = datetime.combine(first + (day - first) // period * period, time())
        weekdays = [number for number, each in enumerate(DAYS) if each in self.days]
        rule = rrule(WEEKLY, start, self.every, start.weekday(), byweekday=weekdays)
        if self.weeks_of_month:
            nth = [weekday(each, week) for each in weekdays for week in self.weeks_of_month]
            rule = rrule(MONTHLY, start, byweekday=nth)
        return (night.date() for night in rule if night.date() >= day)

    def a_week_after(self, bell: datetime) -> datetime:
        """At the same local hour, or the schedule's if a change of the clocks had moved it."""
        local, week = bell.astimezone(ZoneInfo(self.zone)), timedelta(weeks=1)
        for day in local.date(), local.date() - timedelta(days=1):  # It may have passed midnight.
            if self._bell_on(day) == bell:
                return self._bell_on(day + week)
        return (local + week).astimezone(UTC)

    def _bell_on(self, day: date) -> datetime:
        hour = time.fromisoformat(self.time)
        return datetime.combine(day, hour, ZoneInfo(self.zone)).astimezone(UTC)


@lru_cache(maxsize=256)
def _shortest_gap(schedule: Schedule) -> timedelta:
    nights = islice(schedule.nights_since(date(2000, 1, 1)), 200 if schedule.weeks_of_month else 9)
    return min(later - earlier for earlier, later in pairwise(nights))
