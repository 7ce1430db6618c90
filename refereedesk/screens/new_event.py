"""The form for a new event."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from campaigns import creation, limits
from campaigns.maps.heraldry import emblem_sprite
from campaigns.maps.reading import bundled_map
from campaigns.rules.errors import BadInput
from refereedesk import parsing
from refereedesk.screens.organiser import organiser_only, to_the_desk


class NewEventForm(forms.Form):
    name = forms.CharField(max_length=80)
    factions = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple)
    armies = forms.IntegerField(min_value=1, max_value=limits.MAX_ARMIES, initial=3)
    turns = forms.IntegerField(min_value=1, max_value=limits.MAX_TURNS, initial=11)
    minutes = forms.FloatField(min_value=0.05, max_value=limits.MAX_TURN_SECONDS // 60, initial=15)

    def __init__(self, data: Any, factions: list[tuple[str, str]]) -> None:
        super().__init__(data, initial={"factions": [faction for faction, _ in factions]})
        field = self.fields["factions"]
        assert isinstance(field, forms.MultipleChoiceField)
        field.choices = factions

    def clean_factions(self) -> list[str]:
        chosen: list[str] = self.cleaned_data["factions"]
        if len(chosen) < 2:
            raise forms.ValidationError("Choose at least two factions.")
        return chosen

    def campaign(self) -> creation.NewCampaign:
        fields = dict(self.cleaned_data)
        fields["turn_seconds"] = round(fields.pop("minutes") * 60)
        return parsing.validated(creation.NewCampaign, fields)


@require_http_methods(["GET", "HEAD", "POST"])
@organiser_only
def new_event(request: HttpRequest) -> HttpResponse:
    map_file = bundled_map()
    names = {faction.id: faction.name for faction in map_file.factions}
    form = NewEventForm(request.POST if request.method == "POST" else None, list(names.items()))
    if form.is_valid():
        try:
            return to_the_desk(request, creation.create(form.campaign()))
        except BadInput as refusal:
            form.add_error(None, refusal.message)
    values = {
        "form": form,
        "sprite": emblem_sprite(map_file.factions),
        "leave_out": [
            (count, [names[faction] for faction in absent])
            for count, absent in sorted(map_file.leave_out.items(), reverse=True)
        ],
    }
    return render(request, "organiser/new_event.html", values, status=422 if form.errors else 200)
