from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.limits import ScheduleInput
from campaigns.rules.schedule import DAYS, Schedule

ZONES = ["Europe/Berlin", "America/Los_Angeles", "Australia/Lord_Howe", "Asia/Kathmandu"]


def local(text, zone="Europe/Berlin"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)


@pytest.mark.parametrize(
    ("days", "time", "opened", "bell"),
    [
        ("sun", "20:00", "2030-03-24 20:00", "2030-03-31 20:00"),
        ("sun", "20:00", "2030-06-06 07:59", "2030-06-09 20:00"),
        ("sun", "20:00", "2030-06-06 08:01", "2030-06-16 20:00"),
        ("wed sun", "20:00", "2030-06-09 20:00", "2030-06-12 20:00"),
        ("wed sun", "20:00", "2030-06-11 09:00", "2030-06-16 20:00"),
        ("sun", "02:30", "2030-03-25 12:00", "2030-03-31 03:30"),
        ("sun", "02:30", "2030-10-27 02:30", "2030-11-03 02:30"),
    ],
)
def test_a_turn_ends_at_the_first_time_that_is_half_a_gap_away(days, time, opened, bell):
    schedule = Schedule(tuple(days.split()), time, "Europe/Berlin")
    assert schedule.bell_for(local(opened)) == local(bell)


@given(
    st.lists(st.sampled_from(list(DAYS)), min_size=1, unique=True),
    st.sampled_from(ZONES),
    st.datetimes(datetime(2030, 1, 1), datetime(2031, 1, 1), timezones=st.just(UTC)),  # noqa: DTZ001
)
def test_no_scheduled_day_is_missed_or_rung_twice(days, zone, opened):
    schedule = Schedule(tuple(days), "20:00", zone)
    bells = [schedule.bell_for(opened)]
    while bells[-1] - bells[0] < timedelta(weeks=30):
        bells.append(schedule.bell_for(bells[-1] + timedelta(seconds=5)))
    shown = [bell.astimezone(ZoneInfo(zone)) for bell in bells]
    dates = (shown[0].date() + timedelta(n) for n in range(220))
    wanted = [date for date in dates if list(DAYS)[date.weekday()] in days]
    assert [f"{each:%F %R}" for each in shown] == [f"{d} 20:00" for d in wanted[: len(shown)]]


@pytest.mark.parametrize(
    ("time", "bell", "later"),
    [
        ("20:00", "2030-03-24 20:00", "2030-03-31 20:00"),
        ("20:00", "2030-03-25 09:15", "2030-04-01 09:15"),
        ("02:30", "2030-03-24 02:30", "2030-03-31 03:30"),
        ("02:30", "2030-03-31 03:30", "2030-04-07 02:30"),
    ],
)
def test_a_skipped_week_keeps_the_hour(time, bell, later):
    assert Schedule(("sun",), time, "Europe/Berlin").a_week_after(local(bell)) == local(later)


def nights(count, opened, **fields):
    schedule = ScheduleInput(days=["thu"], time="19:00", zone="Europe/London", **fields).schedule()
    bell, found = datetime.fromisoformat(opened), []
    for _ in range(count):
        bell = schedule.bell_for(bell)
        found.append(f"{bell:%d %b %H}")
    return found


@pytest.mark.parametrize(
    ("fields", "bells"),
    [
        ({"every": 2, "first": "2025-03-06"}, ["06 Mar 19", "20 Mar 19", "03 Apr 18"]),
        ({"every": 2, "first": "2025-03-07"}, ["13 Mar 19", "27 Mar 19", "10 Apr 18"]),
        ({"every": 3, "first": "2001-01-04"}, ["20 Mar 19", "10 Apr 18", "01 May 18"]),
        ({"weeks_of_month": [2, 4]}, ["13 Mar 19", "27 Mar 19", "10 Apr 18"]),
        ({"weeks_of_month": [-1]}, ["27 Mar 19", "24 Apr 18", "29 May 18"]),
        ({"weeks_of_month": [5]}, ["29 May 18", "31 Jul 18", "30 Oct 19"]),
    ],
)
def test_a_club_night_keeps_its_local_hour_when_it_is_not_weekly(fields, bells):
    assert nights(3, "2025-03-04T12:00Z", **fields) == bells


def test_a_fortnightly_bell_that_is_put_off_by_a_week_costs_no_night():
    assert nights(1, "2025-03-27T19:00Z", every=2, first="2025-03-06") == ["03 Apr 18"]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"weeks_of_month": [6]}, "never ring"),
        ({"weeks_of_month": [0]}, "never ring"),
        ({"weeks_of_month": []}, "never ring"),
        ({"every": 2}, "the date of the first night"),
        ({"every": 2, "first": "2025-03-06", "weeks_of_month": [1]}, "not both"),
        ({"first": "2999-01-01"}, "over a year away"),
    ],
)
def test_a_schedule_that_cannot_ring_is_refused(fields, said):
    with pytest.raises(ValueError, match=said):
        nights(1, "2025-03-04T12:00Z", **fields)
