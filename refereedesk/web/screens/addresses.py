"""The address at which phones reach this server, and QR codes for it."""

import segno
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from refereedesk.host import network


def public_origins(request: HttpRequest) -> list[str]:
    """The likeliest first. A badge must not say `localhost` because the desk's browser does."""
    own = f"{request.scheme}://{request.get_host()}"
    host, port = split_domain_port(request.get_host())
    if not network.is_loopback(host):
        return [own]
    return [network.origin(address, port or 80) for address in network.lan_addresses()] or [own]


def front_door(request: HttpRequest) -> str:
    """Where a player types a code, for the walls to show."""
    return public_origins(request)[0]


def qr_code(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    return mark_safe(
        code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title="QR code")
    )
