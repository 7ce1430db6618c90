"""The rules page, which every seat has."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from battles.games.catalogue import game_named
from refereedesk.rulings import secrecy
from refereedesk.rulings.book import MARKS, Book, Terms, book
from refereedesk.web.screens.visits import Visit, seated


def book_for(visit: Visit) -> Book:
    b, game = visit.briefer.briefing, visit.briefer.table_game
    return book(Terms(b.turns, b.turn_seconds, b.rules, game and game_named(game).title))


@require_safe
@seated()
def rules(visit: Visit) -> HttpResponse:
    return visit.render(
        "rules/rules.html",
        "rules",
        book=book_for(visit),
        marks=MARKS,
        secrets=secrecy.secrets(visit.briefer.briefing.rules),
        audiences=secrecy.AUDIENCES,
        own_column=secrecy.COLUMN_OF.get(visit.briefer.role),
        secrecy_lead=secrecy.LEAD,
        secrecy_notes=secrecy.NOTES,
    )
