"""The address at which phones reach this server, and QR codes for it."""

import io
from dataclasses import dataclass

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from segno.helpers import make_wifi_data

from refereedesk.host import network, venue


@dataclass(frozen=True)
class Door:
    """How a player reaches the page where a code is typed."""

    origin: str
    wifi: str
    wifi_password: str

    def qr(self, code: str = "") -> SafeString:
        return qr_code(self.origin + (reverse("join", args=[code]) if code else ""))

    def qr_to(self, path: str) -> SafeString:
        return qr_code(self.origin + path)

    def wifi_qr(self) -> SafeString | None:
        if not (self.wifi and self.wifi_password):
            return None
        return qr_code(make_wifi_data(self.wifi, self.wifi_password, "WPA"))


def public_origins(request: HttpRequest) -> list[str]:
    """The organiser's choice first, and then the likeliest.

    A badge must not say `localhost` because the desk's browser does.
    """
    own = f"{request.scheme}://{request.get_host()}"
    host, port = split_domain_port(request.get_host())
    if network.is_loopback(host):
        return [network.origin(address, port or 80) for address in venue.addresses()] or [own]
    chosen = venue.current().address
    return [network.origin(chosen, port or 80), own] if chosen not in ("", host) else [own]


def front_door(request: HttpRequest) -> Door:
    here = venue.current()
    return Door(public_origins(request)[0], here.wifi, here.wifi_password)


def qr_picture(link: str) -> bytes:
    """A whole SVG file, for an `img`."""
    picture = io.BytesIO()
    segno.make(link, error="m", micro=False).save(picture, "svg", omitsize=True, light="#fff")
    return picture.getvalue()


def qr_code(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    return mark_safe(
        code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title="QR code")
    )
