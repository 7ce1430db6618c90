"""Control, pieces, forts, fog and retreats, for a picture that no page's script will mark."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from campaigns.maps.drawing import liveries, pieces
from campaigns.maps.drawing.svg import tag
from campaigns.maps.drawing.trails import trails
from campaigns.maps.schema import Box, Faction, Place

BANNER_WIDTH, BANNER_HEIGHT, LARGEST_BANNER = 62, 40, 1.15
LARGEST_CLOUD = 1.3

Factions = Mapping[str | None, Faction]


@dataclass(frozen=True)
class Marks:
    control: tuple[tuple[str, str], ...]
    """Each province that is held, and its faction."""
    armies: tuple[tuple[str, str, int], ...]
    """Each one's province, faction and number."""
    garrisons: tuple[tuple[str, str, int], ...] = ()
    """Each one's province, name and points."""
    forts: tuple[str, ...] = ()
    fog: tuple[str, ...] = ()
    """The provinces in which armies cannot be seen."""
    retreats: tuple[tuple[str, str, str], ...] = ()
    """Each one's faction, start and end. An end that was not seen is empty."""


class Stamp(NamedTuple):
    """A shape that is drawn round the origin, and where it goes on the map."""

    shape: str
    x: float
    y: float
    scale: float


def clouds(marks: Marks, places: Mapping[str, Place]) -> Iterator[Stamp]:
    """Each lies where its province's banners would stand."""
    for province in marks.fog:
        left, top, width, height = places[province].muster
        scale = min(LARGEST_CLOUD, width / BANNER_WIDTH, height / BANNER_HEIGHT)
        yield Stamp(pieces.cloud(), left + width / 2, top + BANNER_HEIGHT * scale / 2, scale)


def retreats(marks: Marks, places: Mapping[str, Place], factions: Factions) -> Iterator[Stamp]:
    """The chevrons of those of which both ends were seen."""
    ways = ((start, to) for _, start, to in marks.retreats)
    for (faction, _, _), steps in zip(marks.retreats, trails(ways, places), strict=True):
        colour = factions[faction].colour
        for x, y, scale, heading in steps:
            chevron = tag("g", pieces.chevron(), color=colour, transform=f"rotate({heading})")
            yield Stamp(chevron, x, y, scale)


def musters(marks: Marks, places: Mapping[str, Place], factions: Factions) -> Iterator[Stamp]:
    """Garrisons, banners, and the signs of retreats of which one end was seen."""
    standing: defaultdict[str, list[str]] = defaultdict(list)
    for province, _, points in marks.garrisons:
        standing[province].append(pieces.garrison(points))
    for province, faction, number in sorted(marks.armies):
        standing[province].append(liveries.banner(factions[faction], number))
    for faction, start, to in dict.fromkeys(marks.retreats):
        if bool(start) != bool(to):
            sign = pieces.sign("retreat-arrives" if to else "retreat-leaves")
            standing[start or to].append(tag("g", sign, color=factions[faction].colour))
    for province, there in standing.items():
        yield from _arranged(there, places[province].muster)


def _arranged(shapes: Sequence[str], muster: Box) -> Iterator[Stamp]:
    """In the grid that lets them be largest, as static/js/map/banners.js does on a page."""
    left, top, width, height = muster

    def fits(columns: int) -> float:
        rows = ceil(len(shapes) / columns)
        return min(LARGEST_BANNER, width / columns / BANNER_WIDTH, height / rows / BANNER_HEIGHT)

    columns = max(range(len(shapes), 0, -1), key=fits)
    scale = fits(columns)
    for index, shape in enumerate(shapes):
        row, column = divmod(index, columns)
        in_row = min(columns, len(shapes) - row * columns)
        x = left + width / 2 + (column - (in_row - 1) / 2) * BANNER_WIDTH * scale
        y = top + (row + 0.5) * BANNER_HEIGHT * scale
        yield Stamp(shape, x, y, scale)
