"""A club's own pages: its house rules, its battle cards, and its rules and map as files."""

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
    return _download(visit, "rules", visit.briefer.rules_file())


@require_safe
@seated("referee")
def map_file(visit: Visit) -> HttpResponse:
    return _download(visit, "map", visit.briefer.map_file())


def _download(visit: Visit, kind: str, content: str) -> HttpResponse:
    name = f"{slugify(visit.briefer.briefing.campaign.name) or 'campaign'}-{kind}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, "application/json", headers=headers)
