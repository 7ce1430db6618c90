"""From the desk to the seat that its referee plays."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from refereedesk.web import access
from refereedesk.web.screens.visits import Visit, seated


@require_safe
@seated("referee")
def own_seat(visit: Visit) -> HttpResponse:
    own = visit.briefer.own_players_seat()
    if own is None or not visit.briefer.referee_briefing.may_play:
        return visit.render("referee/own_seat.html", "my-seat")
    seat, code = own
    return access.remember(visit.request, redirect("seat", visit.briefer.campaign, seat), code)
