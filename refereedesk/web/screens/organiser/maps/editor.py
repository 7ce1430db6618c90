"""The editor's page, and what its script asks of the server. See static/js/editor/."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.limits import MAX_FACTIONS, ActionId, Input
from campaigns.maps.factions import FACTIONS
from campaigns.maps.heraldry import EMBLEMS, PATTERNS
from campaigns.maps.schema import MAX_PROVINCES
from campaigns.parsing import parse_json, validated
from refereedesk.map_library import catalogue, drafts
from refereedesk.web.screens.organiser.home import organiser_only
from refereedesk.web.screens.organiser.maps import uploads


class Edit(Input):
    draft: dict[str, Any]
    revision: int
    window: ActionId


@require_safe
@organiser_only
def page(request: HttpRequest, key: str) -> HttpResponse:
    row = drafts.row(key)
    found = catalogue.own(row)
    start = {
        "address": reverse("library-map", args=[key]),
        "draft": found.map.model_dump(mode="json"),
        "review": _review(found, row.revision),
        "factions": [faction.model_dump() for faction in FACTIONS.values()],
        "limits": {"provinces": MAX_PROVINCES, "factions": MAX_FACTIONS},
    }
    values = {"library_map": found, "start": start, "emblems": EMBLEMS, "patterns": PATTERNS}
    return render(request, "maps/editor.html", values)


@require_POST
@organiser_only
def save(request: HttpRequest, key: str) -> HttpResponse:
    edit = validated(Edit, parse_json(uploads.content(request)))
    revision = drafts.save(key, edit.draft, edit.revision, edit.window)
    return JsonResponse(_review(catalogue.find(key), revision))


@require_POST
@organiser_only
@uploads.answers_in_json
def add_picture(request: HttpRequest, key: str) -> HttpResponse:
    return JsonResponse(drafts.add_picture(key, uploads.content(request)))


@require_POST
@organiser_only
@uploads.answers_in_json
def read_file(request: HttpRequest, key: str) -> HttpResponse:
    """Changes nothing: the editor takes the answer as one more edit, which can be undone."""
    return JsonResponse(drafts.adopt(key, uploads.map_file(request)).model_dump(mode="json"))


def _review(found: catalogue.LibraryMap, revision: int) -> dict[str, Any]:
    return {
        "revision": revision,
        "svg": found.svg(),
        "faults": found.faults,
        "warnings": found.warnings,
        "playable": found.playable,
    }
