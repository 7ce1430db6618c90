"""The map as a PNG. resvg holds the interpreter for seconds, so it runs in a process of its own."""

from functools import lru_cache

from campaigns.maps.drawing import map_svg
from campaigns.maps.marks import Marks
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.host import folders
from refereedesk.host.child_process import child_process

PIXELS = 1600
"""The most across, or down."""
FONT = folders.ASSETS / "static" / "vendor" / "alegreya-sc" / "alegreya-sc-700.ttf"
"""The pages' two WOFF2 files as one TrueType file, since resvg reads no WOFF2."""


@lru_cache(maxsize=8)
def map_png(campaign_map: CampaignMap, factions: tuple[str, ...], marks: Marks | None) -> bytes:
    from resvg_py import svg_to_bytes

    svg = map_svg(campaign_map.file, factions, marks)
    with child_process() as child:
        drawn = child.submit(svg_to_bytes, svg, width=PIXELS, height=PIXELS, font_files=[str(FONT)])
        return drawn.result()
