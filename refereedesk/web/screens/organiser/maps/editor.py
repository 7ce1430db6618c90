"""The editor's page, and what its script asks of the server. See static/js/editor/."""

from typing import Annotated, Any, cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from pydantic import Field

from campaigns.formats import FORMATS
from campaigns.limits import MAX_FACTIONS, ActionId, Input
from campaigns.maps.factions import FACTIONS
from campaigns.maps.heraldry import EMBLEMS, PATTERNS
from campaigns.maps.schema import MAX_PROVINCES, MapFile
from campaigns.parsing import parse_json, validated
from campaigns.rules.errors import BadInput
from refereedesk.map_library import catalogue, drafts, jobs
from refereedesk.map_library.homelands.search import Search
from refereedesk.map_library.workshop import workshop
from refereedesk.web.screens.organiser.home import organiser_only
from refereedesk.web.screens.organiser.maps import uploads


class Edit(Input):
    draft: dict[str, Any]
    revision: int
    window: ActionId


class Grid(Input):
    across: Annotated[int, Field(ge=2, le=40)]


@require_safe
@organiser_only
def page(request: HttpRequest, key: str) -> HttpResponse:
    row = drafts.row(key)
    found = catalogue.own(row)
    drafts.prepare_to_trace(key, cast(drafts.Draft, found.map))
    start = {
        "address": reverse("library-map", args=[key]),
        "draft": found.map.model_dump(mode="json"),
        "review": _review(found, row.revision),
        "factions": [faction.model_dump() for faction in FACTIONS.values()],
        "limits": {"provinces": MAX_PROVINCES, "factions": MAX_FACTIONS},
    }
    values = {"library_map": found, "start": start, "emblems": EMBLEMS, "patterns": PATTERNS}
    return render(request, "maps/editor.html", values | {"formats": FORMATS})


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
    found = uploads.imported(request)
    draft = drafts.adopt(key, found.map, tracing=found.clicks, notes=found.notes)
    return JsonResponse(draft.model_dump(mode="json"))


@require_POST
@organiser_only
def lay_hexes(request: HttpRequest, key: str) -> HttpResponse:
    """Changes nothing, like `read_file`."""
    asked = validated(Grid, parse_json(request.body))
    sheet = drafts.DRAFT.from_json(drafts.row(key).document).drawing
    grid = workshop.run(jobs.hexes, sheet.width, sheet.height, asked.across)
    return JsonResponse(grid.model_dump(mode="json"))


@require_POST
@organiser_only
def place_homelands(request: HttpRequest, key: str) -> HttpResponse:
    """One step. It changes nothing, and the last gives the provinces and the factions."""
    search = validated(Search, parse_json(request.body))
    draft = drafts.DRAFT.from_json(drafts.row(key).document)
    if not draft.provinces:
        raise BadInput("too_few_provinces", "The map has no provinces yet.")
    plain = MapFile(provinces=draft.provinces, factions=draft.factions, borders=draft.borders)
    search, placed = workshop.run(jobs.place_homelands, plain, search)
    fields = placed and placed.model_dump(mode="json", include={"provinces", "factions"})
    return JsonResponse({"search": search.model_dump(mode="json"), "placed": fields})


def _review(found: catalogue.LibraryMap, revision: int) -> dict[str, Any]:
    derived: dict[str, Any] = {"borders": True, "doubtful": True, "drawing": {"places", "points"}}
    is_traced = isinstance(found.map, drafts.Draft) and found.map.tracing
    return {
        "traced": found.map.model_dump(mode="json", include=derived) if is_traced else None,
        "revision": revision,
        "svg": found.svg(),
        "faults": found.faults,
        "warnings": found.warnings,
        "playable": found.playable,
    }
