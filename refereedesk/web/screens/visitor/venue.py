"""The venue check, where the organiser also chooses what the walls tell players to join."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from campaigns.rules.errors import BadInput
from refereedesk.host import network, venue
from refereedesk.web import access
from refereedesk.web.screens import addresses
from refereedesk.web.screens.organiser.home import organiser_only

LONGEST_WIFI_NAME = 32
LONGEST_WIFI_PASSWORD = 64


@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _save(request)
    origins, adapters = addresses.public_origins(request), network.adapter_names()
    values = {
        "on_the_server": network.is_loopback(request.META.get("REMOTE_ADDR", "")),
        "origins": [(origin, addresses.qr_code(origin + request.path)) for origin in origins],
        "organiser": access.is_organiser(request),
        "choices": [(address, adapters.get(address, "")) for address in venue.addresses()],
        "venue": venue.saved(),
        "moved": venue.saved() != venue.current(),
        "just_saved": "saved" in request.GET,
        "longest_name": LONGEST_WIFI_NAME,
        "longest_password": LONGEST_WIFI_PASSWORD,
    }
    return render(request, "front/venue.html", values)


@organiser_only
def _save(request: HttpRequest) -> HttpResponse:
    address, wifi = request.POST.get("address", ""), request.POST.get("wifi", "").strip()
    if address and address not in network.lan_addresses():
        raise BadInput("bad_form", "This machine no longer has that address. Choose again.")
    if len(wifi) > LONGEST_WIFI_NAME:
        raise BadInput("bad_form", f"A Wi-Fi’s name has {LONGEST_WIFI_NAME} characters at most.")
    password = request.POST.get("wifi_password", "")
    if len(password) > LONGEST_WIFI_PASSWORD:
        raise BadInput(
            "bad_form", f"A Wi-Fi’s password has {LONGEST_WIFI_PASSWORD} characters at most."
        )
    venue.save(venue.Venue(address=address, wifi=wifi, wifi_password=password))
    return redirect(f"{reverse('venue')}?saved")
