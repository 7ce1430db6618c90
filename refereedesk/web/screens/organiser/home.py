"""The organiser's pages: the list of campaigns, and the demo."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns import club_rules, creation, parsing
from campaigns.formats import FORMATS
from campaigns.maps.reading import bundled_map
from campaigns.people import seating
from campaigns.rules.errors import Forbidden
from refereedesk import backups
from refereedesk.backups import following
from refereedesk.briefings import organiser
from refereedesk.web import access
from refereedesk.web.screens import pages
from refereedesk.web.screens.organiser import once

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

DEMO_TURN_SECONDS = 20


def organiser_only(view: View[P]) -> View[P]:
    @wraps(view)
    def checked(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not access.is_organiser(request):
            raise Forbidden(
                "wrong_role", "This is for the organiser. Open the link that the server printed."
            )
        return view(request, *args, **kwargs)

    return checked


def campaign_list(request: HttpRequest) -> HttpResponse:
    values = {"campaigns": organiser.campaigns(), "once": once.token(), "formats": FORMATS}
    copy = following.follower.copy() if following.follower else None
    return render(
        request, "organiser/home.html", values | {"copy": copy, "follower": following.follower}
    )


@require_POST
@organiser_only
def demo(request: HttpRequest) -> HttpResponse:
    """In two rooms, the bots come in by the door."""
    format_ = request.POST.get("format", "classic")
    fields = {"name": "A war of bots", "turn_seconds": DEMO_TURN_SECONDS, "format": format_}
    if format_ == "land":
        fields |= club_rules.example().as_a_new_campaign() | {"map": _map_with_mines()}
    new = parsing.validated(creation.NewCampaign, fields)
    chosen = FORMATS[new.format]
    name = new.name if chosen.options.two_rooms else f"{chosen.title} of bots"
    new = new.model_copy(update={"name": name, "lobby": chosen.options.two_rooms})
    made = once.create(request, lambda id_: creation.create(new, bots=True, new_id=id_))
    return to_the_desk(request, made, "demo")


def _map_with_mines() -> dict[str, Any]:
    fields = bundled_map().model_dump(mode="json")
    for province in [each for each in fields["provinces"] if not each["home"]][::2]:
        province |= {"note": "A gold mine. Put a tower in the middle of the table.", "bonus": 100}
    return fields


@require_POST
@organiser_only
def open_desk(request: HttpRequest, campaign: str) -> HttpResponse:
    return to_the_desk(request, campaign)


@require_POST
@organiser_only
def delete(request: HttpRequest, campaign: str) -> HttpResponse:
    backups.delete(campaign)
    return redirect("home")


def to_the_desk(request: HttpRequest, campaign: str, page: str = "") -> HttpResponse:
    """Signs the organiser in as the campaign's first referee, and goes to one of their pages."""
    response = redirect(pages.live_address(campaign, seating.REFEREE, page))
    return access.remember(request, response, organiser.referee_code(campaign))
