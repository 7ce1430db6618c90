"""Look-up and permission in one step, for every page under a seat's address."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.rules.errors import Forbidden
from refereedesk.briefings import Role, SeatBriefer, organiser
from refereedesk.briefings.seat_briefer import NeedsALook
from refereedesk.web import access
from refereedesk.web.downloads import called_after, saved_as
from refereedesk.web.screens import addresses, pages

P = ParamSpec("P")


@dataclass
class Visit:
    request: HttpRequest
    briefer: SeatBriefer

    def render(self, template: str, page: str, status: int = 200, **more: object) -> HttpResponse:
        """The template gets the seat's briefing, and `more`."""
        briefer = self.briefer
        values = pages.whole_page(briefer.briefing, briefer.map, briefer.names, page) | more
        values |= {"own_seat": briefer.readers_own_seat, "desk": briefer.desk}
        values["address"] = self.request.get_full_path()
        values["door"] = partial(addresses.front_door, self.request)
        return render(self.request, template, values, status=status)

    def filename(self, ending: str) -> str:
        return called_after(self.briefer.briefing.campaign.name, f"-{ending}")

    def download(self, response: HttpResponse, ending: str) -> HttpResponse:
        return saved_as(self.filename(ending), response)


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
            codes = set(access.held_codes(request.COOKIES))
            try:
                briefer = SeatBriefer(campaign, codes, seat, page=True)
            except Forbidden:
                if moved := organiser.new_seat(campaign, seat, codes):
                    return redirect("seat", campaign, moved)
                raise
            if roles:
                briefer.require_role(*roles)
            visit = Visit(request, briefer)
            try:
                return view(visit, *args, **kwargs)
            except NeedsALook:
                if not request.path.endswith("/"):  # A download is refused, and not replaced.
                    raise
                return visit.render("referee/look.html", request.path.split("/")[4])

        return checked

    return decorate
