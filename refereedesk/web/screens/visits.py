"""Look-up and permission in one step, for every page under a seat's address."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial, wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.rules.errors import Forbidden
from campaigns.state import Role, Seat, State
from campaigns.storage import store
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings import Briefer, Briefing
from refereedesk.web import access
from refereedesk.web.screens import addresses, pages

P = ParamSpec("P")


@dataclass
class Visit:
    request: HttpRequest
    state: State
    map: CampaignMap
    seat: Seat

    @cached_property
    def briefing(self) -> Briefing:
        return Briefer(self.state, self.map).brief(self.seat)

    def render(self, template: str, page: str, status: int = 200, **more: Any) -> HttpResponse:
        """`more` is for views of the past. Never pass a template the state or a model."""
        values = pages.context(self.briefing, self.map, page) | more
        values |= {"layout": "layouts/seat.html", "now": round(time.time() * 1000)}
        values["door"] = partial(addresses.front_door, self.request)
        return render(self.request, template, values, status=status)


def seated(
    *roles: Role,
) -> Callable[[Callable[Concatenate[Visit, P], HttpResponse]], Callable[..., HttpResponse]]:
    """The browser must hold the seat in the URL, and if any roles are given, be one of them."""

    def decorate(
        view: Callable[Concatenate[Visit, P], HttpResponse],
    ) -> Callable[..., HttpResponse]:
        @wraps(view)
        def checked(
            request: HttpRequest, campaign: str, seat: str, *args: P.args, **kwargs: P.kwargs
        ) -> HttpResponse:
            loaded = store.load(campaign)
            held = loaded.state.seat_held(set(access.held_codes(request.COOKIES)), seat)
            if roles and held.role not in roles:
                raise Forbidden("wrong_role", "This page is not for your seat.")
            return view(Visit(request, loaded.state, loaded.map, held), *args, **kwargs)

        return checked

    return decorate
