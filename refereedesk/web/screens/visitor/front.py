"""The first page, signing in, and the venue check."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns.clock import liveness
from campaigns.models import Badge
from campaigns.rules.errors import TooMany, UnknownCode
from campaigns.storage import store
from campaigns.storage.working_copy import seat_title
from refereedesk.host import network
from refereedesk.web import access
from refereedesk.web.screens import addresses, pages
from refereedesk.web.screens.organiser.home import campaign_list


@dataclass(frozen=True)
class HeldSeat:
    campaign: str
    title: str
    address: str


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
        badge = access.badge_for(code, request.META.get("REMOTE_ADDR", ""))
    except (UnknownCode, TooMany) as refusal:
        return _sign_in_page(request, refusal.message, refusal.status)
    target = "/"
    if badge.campaign_id:
        seat = store.load(badge.campaign_id).state.seat_held([badge.code])
        target = pages.address(badge.campaign_id, seat.id)
    return access.remember(request, redirect(target), badge.code)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    return access.forget(redirect("/"))


@require_safe
def venue(request: HttpRequest) -> HttpResponse:
    origins = addresses.public_origins(request)
    values = {
        "on_the_server": network.is_loopback(request.META.get("REMOTE_ADDR", "")),
        "origins": [(origin, addresses.qr_code(f"{origin}/venue/")) for origin in origins],
    }
    return render(request, "front/venue.html", values)


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """503 if the database is away, or no sweep has run lately: beat, a worker or Redis is down."""
    if liveness.alive(liveness.SWEEP, timezone.now()):
        return JsonResponse({"status": "ok"})
    message = "The clock's sweep has stalled. Check beat, the workers and Redis."
    return JsonResponse({"status": "stalled", "error": "stalled", "message": message}, status=503)


def _sign_in_page(request: HttpRequest, error: str = "", status: int = 200) -> HttpResponse:
    values = {"error": error, "seats": _held_seats(request), "left": "signed-out" in request.GET}
    return render(request, "front/sign_in.html", values, status=status)


def _held_seats(request: HttpRequest) -> list[HeldSeat]:
    codes = set(access.held_codes(request.COOKIES))
    badges = Badge.objects.filter(code__in=codes).exclude(campaign=None)
    campaigns = badges.order_by("-campaign__created_at").values_list("campaign", flat=True)
    return [
        HeldSeat(
            loaded.state.name,
            seat_title(seat, loaded.map.names),
            pages.address(loaded.state.id, seat.id),
        )
        for loaded in map(store.load, dict.fromkeys(campaigns))
        for seat in loaded.state.seats_of(codes)
    ]
