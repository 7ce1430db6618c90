"""The first page, and signing in."""

from contextlib import suppress
from functools import partial

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.clock import liveness
from campaigns.rules.errors import Forbidden, TooMany, UnknownCode
from refereedesk.briefings import SeatBriefer
from refereedesk.briefings.organiser import held_seats
from refereedesk.web import access
from refereedesk.web.screens.organiser.home import campaign_list
from refereedesk.web.screens.visitor import lobby


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return join(request, request.POST.get("code", ""))
    if access.is_organiser(request) and "code" not in request.GET:
        return campaign_list(request)
    return _sign_in_page(request)


def join(request: HttpRequest, code: str) -> HttpResponse:
    """Uses nothing up, so a link previewer does no harm. The code leaves the address bar."""
    try:
        signed_in = access.sign_in(code, request.META.get("REMOTE_ADDR", ""))
    except (UnknownCode, TooMany) as refusal:
        return _sign_in_page(request, refusal.message, refusal.status, typed=code)
    if signed_in.is_lobby:
        here = reverse("join", args=[signed_in.code])
        return lobby.entrance(request, signed_in) if request.path == here else redirect(here)
    response = redirect("home")
    if campaign := signed_in.campaign:
        held = partial(SeatBriefer, campaign, [signed_in.code], opens=False)
        seat = held().seat
        if named := request.GET.get("seat"):  # By a page that follows its war to a standby.
            with suppress(Forbidden):
                seat = held(named).seat
        response = redirect("seat", campaign, seat)
    return access.remember(request, response, signed_in.code)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    return access.sign_out(request, redirect("home"))


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """503 if the database is away, or no sweep has run lately: beat, a worker or Redis is down."""
    if liveness.alive(liveness.SWEEP, timezone.now()):
        return JsonResponse({"status": "ok"})
    message = "The clock's sweep has stalled. Check beat, the workers and Redis."
    return JsonResponse({"status": "stalled", "error": "stalled", "message": message}, status=503)


def _sign_in_page(
    request: HttpRequest, error: str = "", status: int = 200, typed: str = ""
) -> HttpResponse:
    values = {
        "error": error,
        "typed": typed,
        "seats": list(held_seats(set(access.held_codes(request.COOKIES)))),
        "organiser": access.is_organiser(request),
        "left": "signed-out" in request.GET and not access.all_its_codes_work(request),
    }
    return render(request, "front/sign_in.html", values, status=status)
