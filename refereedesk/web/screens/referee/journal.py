"""The referee's pages that are not live."""

from django.http import HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from refereedesk.briefings import records
from refereedesk.web.live import presence
from refereedesk.web.screens.visits import Visit, seated


@require_safe
@seated("referee")
def journal(visit: Visit) -> HttpResponse:
    query = visit.request.GET
    search = records.Search(
        words=query.get("words", "")[:200],
        army=query.get("army", ""),
        turn=_number(query.get("turn", "")),
        before=_number(query.get("before", "")),
    )
    rows = records.journal(visit.state, visit.map, search)
    older = rows[-1].number if len(rows) == records.PAGE else None
    return visit.render("referee/journal.html", "journal", search=search, rows=rows, older=older)


@require_safe
@seated("referee")
def undo(visit: Visit, entry: int) -> HttpResponse:
    preview = records.undo_preview(visit.state, visit.map, entry)
    back = "battle/" if "battle" in visit.request.GET else ""
    return visit.render("referee/undo.html", "journal", preview=preview, back=back)


@require_safe
@seated("referee")
def connected(visit: Visit) -> HttpResponse:
    return JsonResponse({"seats": presence.connected(visit.state.id)})


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
