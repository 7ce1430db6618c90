"""The library of maps, one map's page, and the ways to bring a new one."""

from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from campaigns.formats import FORMATS
from campaigns.limits import MAX_FACTIONS
from campaigns.maps.factions import FACTIONS
from campaigns.maps.writing import map_json
from campaigns.rules.errors import BadInput
from refereedesk.map_library import catalogue, drafts
from refereedesk.map_library.arms import Arms
from refereedesk.map_library.fairness.trial import Terms
from refereedesk.web.downloads import called_after, saved_as
from refereedesk.web.screens.organiser import campaign_form, once
from refereedesk.web.screens.organiser.home import organiser_only
from refereedesk.web.screens.organiser.maps import uploads


class RecipeForm(forms.Form):
    factions = forms.IntegerField(min_value=2, max_value=MAX_FACTIONS, initial=4)
    home = forms.IntegerField(min_value=1, max_value=catalogue.MAX_HOME, initial=5)
    seed = forms.IntegerField(min_value=0, max_value=catalogue.MAX_SEED, initial=0)


@require_safe
@organiser_only
def all_maps(request: HttpRequest) -> HttpResponse:
    values = {"maps": catalogue.everything(), "form": RecipeForm(), "once": once.token()}
    return render(request, "maps/library.html", values)


@require_safe
@organiser_only
def generate(request: HttpRequest) -> HttpResponse:
    form = RecipeForm(request.GET)
    for field, errors in form.errors.items():
        raise BadInput("bad_form", f"{field.title()}: {errors[0]}")
    count, home, seed = (form.cleaned_data[field] for field in ("factions", "home", "seed"))
    return redirect("library-map", catalogue.Recipe.of(list(FACTIONS)[:count], home, seed).key)


@require_POST
@organiser_only
def start_blank(request: HttpRequest) -> HttpResponse:
    return redirect("editor", once.create(request, partial(drafts.create, drafts.blank())))


@require_POST
@organiser_only
@uploads.answers_in_json
def start_from_picture(request: HttpRequest) -> HttpResponse:
    key = drafts.create_on_picture(uploads.content(request))
    return JsonResponse({"key": key, "next": reverse("editor", args=[key])})


@require_POST
@organiser_only
@uploads.answers_in_json
def start_from_file(request: HttpRequest) -> HttpResponse:
    found = uploads.imported(request)
    key = drafts.create(found.map, tracing=found.clicks, notes=found.notes)
    unfinished = bool(found.notes) or not found.map.factions
    page = reverse("editor" if unfinished else "library-map", args=[key])
    return JsonResponse({"key": key, "next": page, **({"unfinished": True} if unfinished else {})})


@require_safe
@organiser_only
def one_map(request: HttpRequest, key: str) -> HttpResponse:
    """The address may say who plays and on what terms, as the form for a new event does."""
    found = catalogue.find(key)
    names = {faction.id: faction.name for faction in found.map.factions}
    values = {
        "library_map": found,
        "factions": [Arms.of(faction) for faction in found.map.factions],
        "leave_out": [
            (count, [names[faction] for faction in absent if faction in names])
            for count, absent in sorted(found.map.leave_out.items(), reverse=True)[:2]
        ],
        "playing": [id_ for id_ in names if id_ in request.GET.getlist("factions")] or list(names),
        "formats": FORMATS,
        "format": request.GET.get("format"),
        "own_rules": campaign_form.rules_in(request.GET),
        "terms": Terms().model_dump()
        | {term: value for term in ("armies", "turns") if (value := request.GET.get(term))},
        "once": once.token(),
    }
    return render(request, "maps/map.html", values)


@require_safe
@organiser_only
def drawing(request: HttpRequest, key: str) -> HttpResponse:
    svg = catalogue.find(key).svg(request.GET.getlist("factions"))
    return HttpResponse(svg, content_type="image/svg+xml; charset=utf-8")


@require_safe
@organiser_only
@cache_control(private=True, max_age=365 * 24 * 3600, immutable=True)
def picture(request: HttpRequest, key: str, number: str) -> HttpResponse:
    return HttpResponse(drafts.picture(key, number), content_type="image/webp")


@require_safe
@organiser_only
def download(request: HttpRequest, key: str) -> HttpResponse:
    map_file = catalogue.find(key).whole()
    response = HttpResponse(map_json(map_file), "application/json")
    return saved_as(called_after(map_file.name, ".json", "map"), response)


@require_POST
@organiser_only
def copy(request: HttpRequest, key: str) -> HttpResponse:
    found = catalogue.find(key)
    keep = drafts.create if found.kind == "generated" else drafts.copy_of
    return redirect("editor", once.create(request, partial(keep, found.whole())))


@require_POST
@organiser_only
def delete(request: HttpRequest, key: str) -> HttpResponse:
    drafts.delete(key)
    return redirect("library")
