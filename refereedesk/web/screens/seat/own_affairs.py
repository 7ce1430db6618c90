"""A person's page for their code, their calendar, their Discord id and being away."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from refereedesk.web.screens import addresses
from refereedesk.web.screens.visits import Visit, seated


@require_safe
@seated("referee", "overlord", "messenger", "warlord", "guest")
def own_affairs(visit: Visit) -> HttpResponse:
    briefer, origin = visit.briefer, addresses.front_door(visit.request).origin
    if seat := briefer.readers_own_seat:
        return redirect("own-affairs", briefer.campaign, seat)
    own = briefer.own_affairs()
    feed = origin + reverse("calendar-feed", args=[briefer.campaign, own.feed_key])
    subscribe = f"webcal:{feed.partition(':')[2]}"
    links = {
        "feed": feed,
        "subscribe": subscribe,
        "link": origin + reverse("join", args=[briefer.code]),
    }
    return visit.render("phone/own_affairs.html", "you", own=own, links=links, code=briefer.code)
