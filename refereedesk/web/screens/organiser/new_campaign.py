"""The page for a new campaign."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from campaigns import club_rules, creation
from campaigns.rules.errors import Refusal
from refereedesk.map_library import offers
from refereedesk.web.downloads import saved_as
from refereedesk.web.screens.organiser import heraldry, once
from refereedesk.web.screens.organiser.campaign_form import NewCampaignForm, filled_from
from refereedesk.web.screens.organiser.home import organiser_only, to_the_desk
from refereedesk.web.screens.organiser.maps import uploads


@require_http_methods(["GET", "HEAD", "POST"])
@organiser_only
def new_campaign(request: HttpRequest) -> HttpResponse:
    sent = request.method == "POST"
    form = NewCampaignForm(request.POST if sent else request.GET, sent)
    if form.is_valid():
        try:
            stock = form.offer.chosen.kind != "own"
            made = once.create(
                request, lambda id_: creation.create(form.campaign(), new_id=id_, stock_map=stock)
            )
            return to_the_desk(request, made)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    values = {"form": form, "offer": form.offer, "once": once.token()}
    return render(
        request, "organiser/new_campaign.html", values, status=422 if form.errors else 200
    )


@require_safe
@organiser_only
def map_choice(request: HttpRequest) -> HttpResponse:
    """The parts of the form that change as factions and maps are chosen."""
    offer = offers.offer(request.GET)
    values = {"offer": offer, "rows": heraldry.rows(offer.chosen.map, offer.playing, {})}
    return render(request, "organiser/map_choice.html", values)


@require_POST
@organiser_only
@uploads.answers_in_json
def read_rules(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"fields": filled_from(club_rules.read(uploads.content(request)))})


@require_safe
@organiser_only
def example_rules(request: HttpRequest) -> HttpResponse:
    response = HttpResponse(club_rules.example_text(), "application/json")
    return saved_as("example-rules.json", response)
