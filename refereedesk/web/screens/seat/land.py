"""A club's own pages: its house rules, its battle cards, and its rules and map as files."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from refereedesk.web.screens.visits import Visit, seated

JSON = "application/json"


@require_safe
@seated()
def house_rules(visit: Visit) -> HttpResponse:
    return visit.render("rules/house_rules.html", "house-rules")


@require_safe
@seated()
def battle_cards(visit: Visit) -> HttpResponse:
    return visit.render("print/battle_cards.html", "print")


@require_safe
@seated("referee")
def rules_file(visit: Visit) -> HttpResponse:
    return visit.download(HttpResponse(visit.briefer.rules_file(), JSON), "rules.json")


@require_safe
@seated("referee")
def map_file(visit: Visit) -> HttpResponse:
    return visit.download(HttpResponse(visit.briefer.map_file(), JSON), "map.json")
