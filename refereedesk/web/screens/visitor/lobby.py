"""The form that the lobby's code opens."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac

from campaigns import gate, parsing
from campaigns.people.guests import Joining
from campaigns.rules.errors import Refusal
from refereedesk.briefings import SeatBriefer, lobby, organiser
from refereedesk.web import access

FROM_AFAR = ("discord_id", "zone")


def entrance(request: HttpRequest, signed_in: access.SignIn) -> HttpResponse:
    """A browser that holds a player's code already goes to that player's page."""
    campaign, held = signed_in.campaign, access.held_codes(request.COOKIES)
    door, refusal = lobby.entrance(campaign, signed_in.code), None
    own = organiser.own_seat(campaign, held)
    name, first = request.POST.get("name", ""), own is None and "returning" not in request.POST
    returning = request.POST.get("returning") == "yes"
    joining = request.method == "POST" and (own is None or own.role == "guest")
    namesake = joining and first and lobby.has_a_namesake(campaign, name, _request_id(request))
    if joining and not namesake:
        try:
            code = gate.join(
                campaign, signed_in.code, _joining(request, bool(door.questions.decks))
            )
        except Refusal as refused:
            refusal = refused
        else:
            page = reverse("seat", args=[campaign, SeatBriefer(campaign, [code]).seat])
            return access.remember(request, redirect(page + "?joined" * (not returning)), code)
    elif own:
        return redirect("seat", campaign, own.id)
    values = {
        "door": door,
        "namesake": namesake,
        "error": refusal and refusal.message,
        "typed": {
            key: request.POST.get(key, "") for key in ("name", "wish", "veteran", *FROM_AFAR)
        },
        "decks": request.POST.getlist("decks"),
    }
    return render(request, "lobby/join.html", values, status=refusal.status if refusal else 200)


def _request_id(request: HttpRequest) -> str:
    """One browser is one person, even if its first answer is lost, until it signs out."""
    browser = f"{request.META['CSRF_COOKIE']} {request.COOKIES.get(access.SIGN_OUT_COOKIE)}"
    return salted_hmac("lobby", browser).hexdigest()


def _joining(request: HttpRequest, asked_about_decks: bool) -> Joining:
    fields = {
        "id": _request_id(request),
        "returning": request.POST.get("returning") == "yes",
        "name": request.POST.get("name", ""),
        "decks": request.POST.getlist("decks") if asked_about_decks else None,
        "wish": request.POST.get("wish") or None,
        "veteran": "veteran" in request.POST,
    }
    given = {name: request.POST[name] for name in FROM_AFAR if request.POST.get(name, "").strip()}
    return parsing.validated(Joining, fields | given)
