"""The referee's roster page. The import itself is an action, which the preview's button sends."""

from django.http import HttpResponse
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.rules.errors import Refusal
from campaigns.state import ROLE_NAMES
from refereedesk.briefings.roster_preview import in_team_order, preview
from refereedesk.rosters.reading import read_roster
from refereedesk.rosters.sheet import BadRoster
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import csv_response


@require_http_methods(["GET", "HEAD", "POST"])
@seated("referee")
def roster(visit: Visit) -> HttpResponse:
    request, names = visit.request, visit.map.names
    if request.method != "POST":
        return visit.render("rosters/choose.html", "people")
    upload, cells = request.FILES.get("file"), request.POST.get("cells", "")
    source = upload.name if upload else ""
    try:
        read = read_roster(upload.read() if upload else cells, names.factions)
        plan = preview(visit.state, names, read)
    except Refusal as refusal:
        problems = refusal.problems if isinstance(refusal, BadRoster) else [refusal.message]
        shown = {"problems": problems, "cells": cells, "source": source}
        return visit.render("rosters/choose.html", "people", refusal.status, **shown)
    return visit.render("rosters/preview.html", "people", plan=plan, source=source)


@require_safe
@seated("referee")
def export(visit: Visit) -> HttpResponse:
    """It holds no codes, and can be imported again."""
    state, names = visit.state, visit.map.names
    rows = [
        [person.name, names.faction(seat.faction), ROLE_NAMES[seat.role], person.warlord]
        for seat in sorted(state.seats.values(), key=in_team_order)
        if seat.faction and (person := state.person(seat)).name
    ]
    filename = f"{slugify(state.name, allow_unicode=True) or 'campaign'}-roster.csv"
    return csv_response(filename, [["Name", "Faction", "Role", "Warlord"], *rows])
