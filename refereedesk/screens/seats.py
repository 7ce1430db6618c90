"""A seat's live page, and the way in for its actions."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns import gate
from refereedesk import access, parsing
from refereedesk.briefings import records
from refereedesk.intake import stamp_of
from refereedesk.screens import pages
from refereedesk.screens.visits import Visit, seated


@require_safe
@seated()
def live_page(visit: Visit, name: str = "") -> HttpResponse:
    page = pages.find(visit.seat.role, name)
    if page is None:
        raise Http404
    return visit.render(page.template, page.name, live=True)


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
