"""Which addresses a channel may have. None may lead into the server's own network."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address
from typing import TYPE_CHECKING

from django.conf import settings

from campaigns.rules.errors import BadInput

if TYPE_CHECKING:
    from httpx import URL

# Any other IPv6 address is reserved, or wraps an IPv4 address that may be private.
_GLOBAL_UNICAST = IPv6Network("2000::/3")


class UnknownHost(BadInput):
    pass


@dataclass(frozen=True)
class Destination:
    url: "URL"
    addresses: list[str]
    """Those that were checked, and so the only ones to connect to."""


def check(address: str) -> Destination:
    """It connects to nothing, and no refusal quotes the address."""
    url = _parsed(address)
    host = url.raw_host.decode("ascii")
    exempt = not {host, url.netloc.decode("ascii")}.isdisjoint(settings.CHANNEL_HOSTS)
    if url.scheme != "https" and not exempt:
        raise BadInput("bad_address", "A channel's address must start with https://.")
    try:
        found = look_up(host)
    except (OSError, UnicodeError):
        message = "That address's host cannot be found. Check it, and the server's internet."
        raise UnknownHost("bad_address", message) from None
    if not (exempt or all(is_public(ip_address(each)) for each in found)):
        raise BadInput(
            "bad_address",
            "That address is not on the public internet."
            " Whoever runs the server can allow its host in REFEREEDESK_CHANNEL_HOSTS.",
        )
    return Destination(url, found)


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address) and (address not in _GLOBAL_UNICAST or address.sixtofour):
        return False
    return address.is_global and not address.is_multicast


def look_up(host: str) -> list[str]:
    answers = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(answer[4][0]) for answer in answers))


def _parsed(address: str) -> "URL":
    import httpx  # An event with no channel never loads it.

    message = "That is not a web address. Paste the whole of it, from https:// on."
    try:
        url = httpx.URL(address)
        whole = url.host and url.scheme in ("http", "https") and " " not in address
    except (httpx.InvalidURL, ValueError):
        raise BadInput("bad_address", message) from None
    if not whole or (url.port is not None and not 0 < url.port < 2**16):
        raise BadInput("bad_address", message)
    return url
