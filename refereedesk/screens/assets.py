"""A map's drawing and colours. Their addresses hold the map's digest, so they never change."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.atlas import Atlas, atlas
from campaigns.maps.drawing import map_svg
from campaigns.maps.heraldry import faction_css
from campaigns.models import StoredMap

# The map is fixed, but a later release may draw it differently.
for_a_day = cache_control(private=True, max_age=24 * 3600)


@require_safe
@for_a_day
def drawing(request: HttpRequest, digest: str) -> HttpResponse:
    found = _atlas(digest)
    wanted = request.GET.get("factions", "").split(",")
    playing = tuple(faction.id for faction in found.map.factions if faction.id in wanted)
    return HttpResponse(drawn(found, playing), content_type="image/svg+xml; charset=utf-8")


@require_safe
@for_a_day
def colours(request: HttpRequest, digest: str) -> HttpResponse:
    return HttpResponse(faction_css(_atlas(digest).map.factions), content_type="text/css")


@lru_cache(maxsize=16)
def drawn(found: Atlas, factions: tuple[str, ...]) -> str:
    return map_svg(found.map, factions)


def _atlas(digest: str) -> Atlas:
    try:
        return atlas(digest)
    except StoredMap.DoesNotExist:
        raise Http404 from None
