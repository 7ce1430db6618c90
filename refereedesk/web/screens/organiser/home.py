"""The organiser's pages: the list of events, a new one, and the demo."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns import creation
from campaigns.models import Campaign
from campaigns.people import seating
from campaigns.rules.errors import Forbidden
from campaigns.state import Phase, State
from campaigns.storage import store
from refereedesk import backups
from refereedesk.web import access
from refereedesk.web.screens import pages

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

DEMO_TURN_SECONDS = 20


@dataclass(frozen=True)
class CampaignRow:
    id: str
    name: str
    created_at: datetime
    phase: Phase
    paused: bool
    turn: int
    turns: int
    factions: int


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
    rows = Campaign.objects.order_by("-created_at").values_list("document", "created_at")
    events = [_row(State.model_validate_json(document), created) for document, created in rows]
    return render(request, "organiser/home.html", {"events": events})


@require_POST
@organiser_only
def demo(request: HttpRequest) -> HttpResponse:
    new = creation.NewCampaign(name="A war of bots", turn_seconds=DEMO_TURN_SECONDS)
    return to_the_desk(request, creation.create(new, bots=True), "demo/")


@require_POST
@organiser_only
def open_desk(request: HttpRequest, campaign: str) -> HttpResponse:
    return to_the_desk(request, store.load(campaign).state)


@require_POST
@organiser_only
def delete(request: HttpRequest, campaign: str) -> HttpResponse:
    backups.delete(campaign)
    return redirect("/")


def to_the_desk(request: HttpRequest, state: State, page: str = "") -> HttpResponse:
    """The organiser is the first referee of every event."""
    response = redirect(pages.address(state.id, seating.REFEREE) + page)
    return access.remember(request, response, state.person(state.seats[seating.REFEREE]).code)


def _row(state: State, created_at: datetime) -> CampaignRow:
    return CampaignRow(
        id=state.id,
        name=state.name,
        created_at=created_at,
        phase=state.phase,
        paused=state.clock.paused,
        turn=state.turn.number,
        turns=state.settings.turns,
        factions=len(state.factions),
    )
