"""QR codes that one screen shows to another: the door's, and a dispatch's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns.rules.errors import Forbidden
from refereedesk.briefings import organiser
from refereedesk.web import access
from refereedesk.web.screens import addresses
from refereedesk.web.screens.visits import Visit, seated

DISPATCH = r"(?P<turn>[0-9]{1,3})/(?P<letters>[0-9A-Z]{4})"


@require_safe
@seated("war_room", "battle_room")
def door(visit: Visit) -> HttpResponse:
    """A wall fetches it again when the lobby changes, since a socket knows no address."""
    return visit.render("walls/door.html", "")


@require_safe
@seated("overlord", "messenger", "warlord")
def dispatch_qr(visit: Visit, turn: str, letters: str) -> HttpResponse:
    path = reverse("scanned-dispatch", args=[visit.briefer.campaign, turn, letters])
    picture = addresses.qr_picture(addresses.front_door(visit.request).origin + path)
    return HttpResponse(picture, content_type="image/svg+xml")


@require_safe
def scanned_records(request: HttpRequest, campaign: str) -> HttpResponse:
    """What the walls offer after the war."""
    own = organiser.own_seat(campaign, access.held_codes(request.COOKIES))
    return redirect("record", campaign, own.id) if own else redirect("home")


@require_safe
def scanned_dispatch(request: HttpRequest, campaign: str, turn: str, letters: str) -> HttpResponse:
    """Changes nothing. The seat's page takes the dispatch, with static/js/phone/scanned.js."""
    own = organiser.own_seat(campaign, access.held_codes(request.COOKIES))
    if own is None or own.role == "guest":
        raise Forbidden(
            "not_your_seat",
            f"This browser holds no player’s seat. Go to your own page, and type {letters} there.",
        )
    return redirect(f"{reverse('seat', args=[campaign, own.id])}#dispatch-{turn}-{letters}")
