"""A seat's live page, and the way in for its actions."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns import gate, parsing
from campaigns.people import seating
from campaigns.storage.working_copy import seat_title
from refereedesk.briefings import records
from refereedesk.server.arrivals import stamp_of
from refereedesk.web import access
from refereedesk.web.screens import pages
from refereedesk.web.screens.visits import Visit, seated


@require_safe
@seated()
def live_page(visit: Visit, name: str = "") -> HttpResponse:
    page = pages.find(visit.seat.role, name)
    if page is None:
        raise Http404
    return visit.render(page.template, page.name, live=True, sighted_too=_sighted_too(visit))


@require_POST
@seated()
def only_this_seat(visit: Visit) -> HttpResponse:
    home = redirect(pages.address(visit.state.id, visit.seat.id))
    return access.hold_only(home, [visit.state.person(visit.seat).code])


def _sighted_too(visit: Visit) -> list[str]:
    """A Warlord on a borrowed phone is one Back button away from its owner's map."""
    state = visit.state
    if visit.seat.role != "warlord" or state.seats[seating.REFEREE].plays == "bot":
        return []
    held = state.seats_of(set(access.held_codes(visit.request.COOKIES)))
    sighted = (seat for seat in held if seat.role in ("referee", "overlord", "war_room"))
    return [seat_title(seat, visit.map.names) for seat in sighted]


@require_POST
def act(request: HttpRequest, campaign: str, seat: str) -> HttpResponse:
    action = parsing.parse_action(request.body)
    codes = set(access.held_codes(request.COOKIES))
    return JsonResponse(gate.submit(campaign, action, codes, seat, stamp_of(request)))


@require_safe
@seated("warlord")
def past_orders(visit: Visit) -> HttpResponse:
    orders = records.past_orders(visit.state, visit.seat.id)
    return visit.render("phone/past_orders.html", "orders", orders=orders)


@require_safe
@seated()
def unmarked_map(visit: Visit) -> HttpResponse:
    return visit.render("phone/unmarked_map.html", "map")
