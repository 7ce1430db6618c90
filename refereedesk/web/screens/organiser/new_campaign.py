"""The form for a new campaign."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import creation, limits, parsing
from campaigns.rules.errors import BadInput
from refereedesk.map_library import offers
from refereedesk.web.screens.organiser import once
from refereedesk.web.screens.organiser.home import organiser_only, to_the_desk


class NewCampaignForm(forms.Form):
    name = forms.CharField(max_length=80)
    armies = forms.IntegerField(min_value=1, max_value=limits.MAX_ARMIES, initial=3)
    turns = forms.IntegerField(min_value=1, max_value=limits.MAX_TURNS, initial=11)
    minutes = forms.FloatField(min_value=0.05, max_value=limits.MAX_TURN_SECONDS // 60, initial=15)

    def __init__(self, data: QueryDict | None, offer: offers.Offer, initial: QueryDict) -> None:
        super().__init__(data, initial=initial.dict())
        self.offer = offer

    def clean(self) -> None:
        if self.offer.lost:
            raise forms.ValidationError("That map has been deleted or changed. Choose again.")
        if len(self.offer.playing) < 2:
            raise forms.ValidationError("Choose at least two factions.")

    def campaign(self) -> creation.NewCampaign:
        fields = dict(self.cleaned_data)
        fields["factions"] = self.offer.playing
        fields["turn_seconds"] = round(fields.pop("minutes") * 60)
        fields["map"] = self.offer.chosen.whole().model_dump(mode="json")
        return parsing.validated(creation.NewCampaign, fields)


@require_http_methods(["GET", "HEAD", "POST"])
@organiser_only
def new_campaign(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = NewCampaignForm(sent, offers.offer(request.GET if sent is None else sent), request.GET)
    if form.is_valid():
        try:
            stock = form.offer.chosen.kind != "own"
            made = once.create(
                request, lambda id_: creation.create(form.campaign(), new_id=id_, stock_map=stock)
            )
            return to_the_desk(request, made)
        except BadInput as refusal:
            form.add_error(None, refusal.message)
    values = {"form": form, "offer": form.offer, "once": once.token()}
    return render(
        request, "organiser/new_campaign.html", values, status=422 if form.errors else 200
    )


@require_safe
@organiser_only
def map_choice(request: HttpRequest) -> HttpResponse:
    """The part of the form that changes as factions and maps are chosen."""
    return render(request, "maps/parts/offer.html", {"offer": offers.offer(request.GET)})
