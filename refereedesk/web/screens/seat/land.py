"""A club's own pages: its house rules, its battle cards to print, and its rules as a file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from refereedesk.web.screens.visits import Visit, seated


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
    name = f"{slugify(visit.briefer.briefing.campaign.name) or 'campaign'}-rules.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(visit.briefer.rules_file(), "application/json", headers=headers)
