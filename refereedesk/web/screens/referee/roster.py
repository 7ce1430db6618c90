"""The referee's roster page. The import itself is an action, which the preview's button sends."""

from dataclasses import asdict
from functools import partial

from django.http import HttpResponse
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from campaigns.people.enrolment import Signup
from campaigns.rules.errors import Refusal
from refereedesk.rosters.decoding import DETECT, ENCODINGS
from refereedesk.rosters.reading import read_roster
from refereedesk.rosters.sheet import BadRoster
from refereedesk.web.screens.visits import Visit, seated
from refereedesk.web.spreadsheets import csv_response


@require_http_methods(["GET", "HEAD", "POST"])
@seated("referee")
def roster(visit: Visit) -> HttpResponse:
    request, briefer = visit.request, visit.briefer
    upload, cells = request.FILES.get("file"), request.POST.get("cells", "")
    source, encoding = upload.name if upload else "", request.POST.get("encoding", DETECT)
    choose = partial(
        visit.render,
        "rosters/choose.html",
        "people",
        cells=cells,
        source=source,
        encodings=ENCODINGS,
        encoding=encoding,
    )
    if request.method != "POST":
        return choose()
    try:
        given = upload.read() if upload else cells
        read = read_roster(given, briefer.names.factions, encoding, briefer.briefing.words)
        plan = briefer.roster_preview([Signup(**asdict(player)) for player in read.players])
    except Refusal as refusal:
        problems = refusal.problems if isinstance(refusal, BadRoster) else [refusal.message]
        return choose(refusal.status, problems=problems)
    return visit.render(
        "rosters/preview.html", "people", plan=plan, notes=read.notes, source=source
    )


@require_safe
@seated("referee")
def export(visit: Visit) -> HttpResponse:
    """The roster as a CSV that can be imported again. It holds no codes."""
    b, names = visit.briefer.referee_briefing, visit.briefer.names
    rows = [
        [seat.name, names.faction(seat.faction), seat.role.title(), seat.warlord]
        for seat in b.seats
        if seat.faction and seat.name
    ]
    filename = f"{slugify(b.campaign.name, allow_unicode=True) or 'campaign'}-roster.csv"
    return csv_response(filename, [["Name", "Faction", "Role", "Warlord"], *rows])
