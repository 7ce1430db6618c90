"""A referee's backups of one campaign."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from refereedesk import backups
from refereedesk.backups import automatic, envelope, folder, progress
from refereedesk.backups.dumping import file_name
from refereedesk.web.downloads import saved_as
from refereedesk.web.screens.visits import Visit, seated


@require_safe
@seated("referee")
def page(visit: Visit) -> HttpResponse:
    campaign = visit.briefer.campaign
    kept, overdue = folder.kept(campaign), automatic.is_overdue(campaign)
    return visit.render("backups/desk.html", "backup", kept=kept, overdue=overdue, most=folder.KEPT)


@require_safe
@seated("referee")
def download(visit: Visit, name: str = "") -> HttpResponse:
    campaign = visit.briefer.campaign
    data = folder.take(campaign, name) if name else backups.dump(campaign)
    return saved_as(file_name(envelope.peek(data)), HttpResponse(data, "application/octet-stream"))


@require_safe
@seated("referee")
def standby(visit: Visit) -> HttpResponse:
    briefer = visit.briefer
    values = {"standby": progress.of(briefer.campaign), "published": briefer.last_published}
    return render(visit.request, "backups/freshness.html", values)
