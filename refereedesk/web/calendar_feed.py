"""A diary as an iCalendar feed (RFC 5545).

It has no METHOD, which would make it a scheduling message that needs an organiser (RFC 5546).
"""

from datetime import UTC, datetime, timedelta

from django.http import HttpResponse
from django.utils import timezone

from refereedesk.briefings.diary import Diary
from refereedesk.web.downloads import called_after, saved_as

GAME_LENGTH = timedelta(hours=2)
REFRESH = timedelta(hours=1)


def feed(diary: Diary) -> HttpResponse:
    import icalendar  # It would slow the start of every server.

    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Referee Desk//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", icalendar.vText(diary.name))
    calendar.add("refresh-interval", icalendar.vDuration(REFRESH), {"VALUE": "DURATION"})
    for each in diary.appointments:
        event, start = icalendar.Event(), each.at
        if isinstance(start, datetime):
            start = start.astimezone(UTC).replace(microsecond=0)
        event.add("uid", f"{each.id}@{diary.campaign}.refereedesk")
        event.add("sequence", each.version)
        event.add("dtstamp", timezone.now())
        event.add("summary", each.title)
        event.add("status", "TENTATIVE" if each.tentative else "CONFIRMED")
        event.add("dtstart", start)
        if each.about:
            event.add("description", each.about)
        if each.is_game:
            event.add("dtend", start + GAME_LENGTH)
        calendar.add_component(event)
    response = HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8")
    return saved_as(called_after(diary.name, ".ics"), response)
