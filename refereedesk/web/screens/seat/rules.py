"""The rules page, which every seat has."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from battles.games.catalogue import game_named
from refereedesk.rulings import secrecy
from refereedesk.rulings.book import MARKS, Book, Terms, book
from refereedesk.web.screens.visits import Visit, seated


def book_for(visit: Visit) -> Book:
    settings = visit.state.settings
    game = settings.table_game and game_named(settings.table_game).title
    return book(Terms(settings.turns, settings.turn_seconds, settings.options, game))


@require_safe
@seated()
def rules(visit: Visit) -> HttpResponse:
    return visit.render(
        "rules/rules.html",
        "rules",
        book=book_for(visit),
        marks=MARKS,
        secrets=secrecy.secrets(visit.briefing.rules),
        audiences=secrecy.AUDIENCES,
        own_column=secrecy.COLUMN_OF.get(visit.seat.role),
        secrecy_lead=secrecy.LEAD,
        secrecy_notes=secrecy.NOTES,
    )
