"""Control and armies, for a picture that no page's script will mark."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from campaigns.maps import liveries
from campaigns.maps.schema import Box, Faction
from campaigns.maps.svg import placed, tag

BANNER_WIDTH, BANNER_HEIGHT, LARGEST_BANNER = 62, 40, 1.15


@dataclass(frozen=True)
class Marks:
    control: tuple[tuple[str, str], ...]
    """Each province that is held, and its faction."""
    armies: tuple[tuple[str, str, int], ...]
    """Each one's province, faction and number."""
    garrisons: tuple[tuple[str, str, int], ...] = ()
    """Each one's province, name and points."""
    fog: tuple[str, ...] = ()
    """The provinces in which armies cannot be seen."""
    retreats: tuple[tuple[str, str, str], ...] = ()
    """Each one's faction, start and end. An end that was not seen is empty."""


def banners(armies: Sequence[tuple[Faction, int]], muster: Box, prefix: str) -> str:
    """In the grid that lets them be largest, as static/js/map/banners.js does on a page."""
    left, top, width, height = muster

    def fits(columns: int) -> float:
        rows = ceil(len(armies) / columns)
        return min(LARGEST_BANNER, width / columns / BANNER_WIDTH, height / rows / BANNER_HEIGHT)

    columns = max(range(len(armies), 0, -1), key=fits)
    scale, drawn = fits(columns), []
    for index, (faction, number) in enumerate(armies):
        row, column = divmod(index, columns)
        in_row = min(columns, len(armies) - row * columns)
        x = left + width / 2 + (column - (in_row - 1) / 2) * BANNER_WIDTH * scale
        y = top + (row + 0.5) * BANNER_HEIGHT * scale
        drawn.append(
            tag("g", liveries.banner(faction, prefix, number), transform=placed(x, y, scale))
        )
    return "".join(drawn)
