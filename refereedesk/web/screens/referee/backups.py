"""A referee's backups of one campaign."""

from datetime import timedelta

from django.http import HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from refereedesk import backups
from refereedesk.backups import automatic, envelope, folder
from refereedesk.backups.dumping import file_name
from refereedesk.web.screens.visits import Visit, seated

OVERDUE = timedelta(seconds=20)


@require_safe
@seated("referee")
def page(visit: Visit) -> HttpResponse:
    state = visit.state
    rang = state.turn.closed_at if state.phase == "finished" else state.turn.opened_at
    overdue = rang and timezone.now() - rang > OVERDUE and automatic.is_due(state.id)
    kept = folder.kept(state.id)
    return visit.render("backups/desk.html", "backup", kept=kept, overdue=overdue, most=folder.KEPT)


@require_safe
@seated("referee")
def download(visit: Visit, name: str = "") -> HttpResponse:
    data = folder.take(visit.state.id, name) if name else backups.dump(visit.state.id)
    disposition = content_disposition_header(True, file_name(envelope.peek(data)))
    return HttpResponse(
        data, content_type="application/octet-stream", headers={"Content-Disposition": disposition}
    )
