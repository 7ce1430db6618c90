"""A seat's live page, and the way in for its actions."""

import re

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from campaigns import gate
from campaigns.actions.reading import action_from, parse_body
from campaigns.presses import Desk
from campaigns.rules.errors import Refusal
from refereedesk.briefings import SeatBriefer
from refereedesk.web import access, shared_commits
from refereedesk.web.scope import stamp_of
from refereedesk.web.screens import pages
from refereedesk.web.screens.seat import refusals
from refereedesk.web.screens.visits import Visit, seated


@require_safe
@seated()
def live_page(visit: Visit, name: str = "") -> HttpResponse:
    briefer = visit.briefer
    page = pages.find(briefer.briefing, name)
    if page is None:
        raise Http404
    if (main := pages.main_seat(briefer.briefing)) != briefer.seat:
        return redirect("seat", briefer.campaign, main)
    socket = pages.socket_address(
        "page-socket", briefer.campaign, briefer.seat, *filter(None, [name])
    )
    # A Warlord on a borrowed phone is one Back button away from its owner's map.
    sighted_too = briefer.map_seats_held_too()
    mark = pages.mark(page, briefer.map, briefer.names)
    new_code = briefer.code if "joined" in visit.request.GET else None
    return visit.render(
        page.template,
        page.name,
        socket=socket,
        mark=mark,
        sighted_too=sighted_too,
        new_code=new_code,
    )


@require_POST
@seated()
def only_this_seat(visit: Visit) -> HttpResponse:
    home = redirect("seat", visit.briefer.campaign, visit.briefer.seat)
    return access.sign_out(visit.request, home, keep=visit.briefer.code)


@require_POST
def act(request: HttpRequest, campaign: str, seat: str) -> HttpResponse:
    action = action_from(parse_body(request.body))
    codes = set(access.held_codes(request.COOKIES))
    named = re.fullmatch("([0-9a-f]{8})( insists)?", request.headers.get("X-Desk", ""))
    desk = Desk(named[1], bool(named[2])) if named else None
    sent = gate.Submission(action, codes, seat, stamp_of(request), desk)
    try:
        return JsonResponse(shared_commits.submit(campaign, sent))
    except Refusal as refusal:
        if refusals.names_an_id(refusal):
            names = SeatBriefer(campaign, codes, seat, opens=False).names
            refusal.message = refusals.for_a_page(refusal, names)
        raise


@require_safe
@seated()
def past_orders(visit: Visit) -> HttpResponse:
    before = visit.request.GET.get("before", "")[:4]
    orders = visit.briefer.past_orders(int(before) if before.isdecimal() else None)
    return visit.render("phone/past_orders.html", "orders", orders=orders)


@require_safe
@seated()
def unmarked_map(visit: Visit) -> HttpResponse:
    return visit.render("phone/unmarked_map.html", "map")
