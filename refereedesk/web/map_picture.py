"""The map as a PNG. resvg holds the interpreter for seconds, so it runs in a process of its own."""

import threading
from functools import lru_cache

from django.http import HttpResponse

from campaigns.maps.drawing import map_svg
from campaigns.maps.marks import Marks
from campaigns.rules.errors import TooMany
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings import SeatBriefer
from refereedesk.host import folders
from refereedesk.host.child_process import child_process

PIXELS = 1600
"""The most across, or down."""
FONT = folders.ASSETS / "static" / "vendor" / "alegreya-sc" / "alegreya-sc-700.ttf"
"""The pages' two WOFF2 files as one TrueType file, since resvg reads no WOFF2."""

# Each keeps one of Django's four threads waiting, and orders need the others.
_drawing = threading.BoundedSemaphore(2)


def map_png(briefer: SeatBriefer, turn: int | None) -> HttpResponse:
    factions = tuple(team.id for team in briefer.briefing.teams)
    picture = _drawn(briefer.map, factions, briefer.map_marks(turn))
    return HttpResponse(picture, content_type="image/png")


@lru_cache(maxsize=8)
def _drawn(campaign_map: CampaignMap, factions: tuple[str, ...], marks: Marks | None) -> bytes:
    from resvg_py import svg_to_bytes

    if not _drawing.acquire(blocking=False):
        raise TooMany("too_many_pictures", "Other maps are being drawn. Try again in a moment.")
    try:
        svg = map_svg(campaign_map.file, factions, marks)
        with child_process() as child:
            drawn = child.submit(
                svg_to_bytes, svg, width=PIXELS, height=PIXELS, font_files=[str(FONT)]
            )
            return drawn.result()
    finally:
        _drawing.release()
