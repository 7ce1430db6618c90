"""What a referee passes on by hand: a turn's news, and everyone's links."""

from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from refereedesk.briefings.bulletins import Bulletin
from refereedesk.notices import markup
from refereedesk.web.map_picture import marked_png
from refereedesk.web.screens import addresses
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import Cell, csv_response

SECRET = "SECRET: each link opens a seat. Send it to its own player alone."
IN_USE = "In use, so hidden until you look at everything"


@require_safe
@seated("referee")
def turn_news(visit: Visit) -> HttpResponse:
    bulletins, schedule = _bulletins(visit), visit.briefer.briefing.time.schedule
    zone = schedule.zone if schedule else "UTC"
    return visit.render(
        "referee/turn_news.html",
        "channels",
        faction=visit.request.GET.get("faction", ""),
        text="\n\n".join(markup.as_markdown(each.lines, zone) for each in bulletins),
        for_discord="\n\n".join(markup.for_discord(each.lines) for each in bulletins),
        has_map=any(each.marks for each in bulletins),
    )


@require_safe
@seated("referee")
def turn_map(visit: Visit) -> HttpResponse:
    marks = next((each.marks for each in _bulletins(visit) if each.marks), None)
    return marked_png(visit.briefer, marks)


def _bulletins(visit: Visit) -> list[Bulletin]:
    return visit.briefer.last_bulletins(visit.request.GET.get("faction") or None)


@require_safe
@seated("referee")
def links(visit: Visit) -> HttpResponse:
    rows = _links(visit)
    lines = (
        f"{name} ({title}): {link}" if name else f"{title}: {link}" for name, title, link in rows
    )
    return visit.render("referee/links.html", "people", rows=rows, text="\n".join([SECRET, *lines]))


@require_safe
@seated("referee")
def links_file(visit: Visit) -> HttpResponse:
    heading: list[Cell] = ["Name", "Seat", "Secret link (for its own player alone)"]
    return csv_response("SECRET-links.csv", [heading, *_links(visit, IN_USE)])


def _links(visit: Visit, unseen: str = "") -> list[tuple[str, str, str]]:
    """One for each player. A code that the desk hides has `unseen` in its place, or no row."""
    origin, seats = (
        addresses.front_door(visit.request).origin,
        visit.briefer.referee_briefing.roster.seats,
    )
    own = (seat for seat in seats if seat.faction and (seat.code or unseen) and not seat.held_with)
    return [
        (s.name, s.title, origin + reverse("join", args=[s.code]) if s.code else unseen)
        for s in own
    ]
