"""Importing a sign-up sheet. The import itself is an action, which the preview's button sends."""

from collections import Counter
from dataclasses import asdict

from django.http import HttpResponse
from django.views.decorators.http import require_http_methods

from campaigns.rules.errors import Refusal
from campaigns.rules.words import folded
from refereedesk.rosters.decoding import DETECT, ENCODINGS
from refereedesk.rosters.sheet import BadRoster
from refereedesk.rosters.sign_ups import read_sign_ups
from refereedesk.web.screens.visits import Visit, seated


@require_http_methods(["GET", "HEAD", "POST"])
@seated("referee")
def sign_ups(visit: Visit) -> HttpResponse:
    request, factions = visit.request, visit.briefer.possible_factions()
    upload, cells = request.FILES.get("file"), request.POST.get("cells", "")
    encoding = request.POST.get("encoding", DETECT)
    values = {"cells": cells, "encodings": ENCODINGS, "encoding": encoding, "factions": factions}
    if request.method != "POST":
        return visit.render("lobby/sheet.html", "lobby", 200, **values)
    try:
        words = visit.briefer.briefing.words
        sheet = read_sign_ups(upload.read() if upload else cells, factions, encoding, words)
    except Refusal as refusal:
        problems = refusal.problems if isinstance(refusal, BadRoster) else [refusal.message]
        return visit.render(
            "lobby/sheet.html", "lobby", refusal.status, problems=problems, **values
        )
    b = visit.briefer.referee_briefing
    here = {folded(each.name) for each in b.seats} | {folded(each.name) for each in b.guests}
    times = Counter(folded(each.name) for each in sheet.people)
    return visit.render(
        "lobby/sheet_preview.html",
        "lobby",
        people=[asdict(each) | {"present": bool(each.present)} for each in sheet.people],
        known=[each.name for each in sheet.people if folded(each.name) in here],
        repeated=sorted({each.name for each in sheet.people if times[folded(each.name)] > 1}),
        notes=sheet.notes,
        factions=factions,
    )
