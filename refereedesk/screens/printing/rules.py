"""The rules page, which every seat has."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from refereedesk.briefings import Briefing
from refereedesk.rulings import secrecy
from refereedesk.rulings.book import MARKS, Book, Terms, book
from refereedesk.screens.visits import Visit, seated


def book_for(briefing: Briefing) -> Book:
    return book(Terms(briefing.turns, briefing.turn_seconds, briefing.rules))


@require_safe
@seated()
def rules(visit: Visit) -> HttpResponse:
    return visit.render(
        "rules/rules.html",
        "rules",
        book=book_for(visit.briefing),
        marks=MARKS,
        secrets=secrecy.secrets(visit.briefing.rules),
        audiences=secrecy.AUDIENCES,
        own_column=secrecy.COLUMN_OF.get(visit.seat.role),
        secrecy_lead=secrecy.LEAD,
        secrecy_notes=secrecy.NOTES,
    )
