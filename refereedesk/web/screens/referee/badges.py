"""One badge for each person, and the address that it sends a phone to."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from refereedesk.briefings.desk_people import SeatRow
from refereedesk.host import network
from refereedesk.web.screens import addresses
from refereedesk.web.screens.visits import Visit, seated


@dataclass(frozen=True)
class Badge:
    name: str
    seats: list[SeatRow]
    code: str
    link: str
    qr: SafeString | None

    @property
    def more_armies(self) -> list[str]:
        """The numbers of those that their other seats lead."""
        return [str(seat.number) for seat in self.seats[1:] if seat.role == "warlord"]


@require_safe
@seated("referee")
def on_screen(visit: Visit) -> HttpResponse:
    """One seat's QR code, for a player to scan from the referee's phone."""
    seat = visit.request.GET.get("seat", visit.briefer.seat)
    holder, door = visit.briefer.holder_of(seat), addresses.front_door(visit.request)
    return visit.render("lobby/badge.html", "people", holder=holder, qr=door.qr(holder.code))


def reachable_origins(request: HttpRequest) -> list[str]:
    return [each for each in addresses.public_origins(request) if not _this_machine_only(each)]


def _this_machine_only(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    return (
        network.is_loopback(host) or host in network.EVERY_INTERFACE or host.endswith(".localhost")
    )


def badges(seats: list[SeatRow], origin: str | None, only: str | None = None) -> list[Badge]:
    """With no origin, a badge has its code alone: a link that cannot work is worse than none."""
    by_code: dict[str, list[SeatRow]] = {}
    for seat in (each for each in seats if each.code):
        by_code.setdefault(seat.code, []).append(seat)
    return [
        _badge(held, origin)
        for held in by_code.values()
        if only is None or any(seat.id == only for seat in held)
    ]


def _badge(seats: list[SeatRow], origin: str | None) -> Badge:
    code = seats[0].code
    link = origin + reverse("join", args=[code]) if origin else ""
    return Badge(seats[0].name, seats, code, link, addresses.qr_code(link) if link else None)
