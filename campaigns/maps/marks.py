"""Control, pieces, fog and retreats, for a picture that no page's script will mark."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil

from campaigns.maps import liveries, pieces
from campaigns.maps.colours import INK
from campaigns.maps.schema import Box, Faction, Place
from campaigns.maps.svg import loops, placed, tag
from campaigns.maps.trails import trail

BANNER_WIDTH, BANNER_HEIGHT, LARGEST_BANNER = 62, 40, 1.15
LARGEST_CLOUD = 1.3
MIST = "#e4ebf0"

Factions = Mapping[str | None, Faction]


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


def fog(marks: Marks, places: Mapping[str, Place]) -> list[str]:
    """A mist on each province, and a cloud where its banners would stand."""
    banks = []
    for province in marks.fog:
        left, top, width, height = places[province].muster
        scale = min(LARGEST_CLOUD, width / BANNER_WIDTH, height / BANNER_HEIGHT)
        spot = placed(left + width / 2, top + BANNER_HEIGHT * scale / 2, scale)
        outline = loops(places[province].outline)
        mist = tag("path", d=outline, fill=MIST, fill_opacity=0.38, stroke=INK, stroke_width=2.4)
        banks.append(tag("g", mist, tag("g", pieces.cloud(), transform=spot), data_fog=province))
    return banks


def retreats(marks: Marks, places: Mapping[str, Place], factions: Factions) -> list[str]:
    """Those of which both ends were seen."""
    earlier: Counter[tuple[str, str]] = Counter()
    drawn = []
    for faction, start, to in marks.retreats:
        if start and to and start != to:
            colour = factions[faction].colour
            drawn.append(trail(places[start], places[to], colour, earlier[start, to]))
            earlier[start, to] += 1
    return drawn


def musters(
    marks: Marks, places: Mapping[str, Place], factions: Factions, prefix: str
) -> list[str]:
    """Garrisons, banners, and the signs of retreats of which one end was seen."""
    standing: defaultdict[str, list[str]] = defaultdict(list)
    for province, name, points in marks.garrisons:
        title = tag("title", escape(name))
        standing[province].append(tag("g", title, pieces.garrison(points), class_="garrison"))
    for province, faction, number in sorted(marks.armies):
        standing[province].append(liveries.banner(factions[faction], prefix, number))
    for faction, start, to in dict.fromkeys(marks.retreats):
        if bool(start) != bool(to):
            kind = "retreat-arrives" if to else "retreat-leaves"
            sign = tag("g", pieces.sign(kind), color=factions[faction].colour)
            standing[start or to].append(tag("g", sign, class_="half-seen", data_sign=kind))
    return [_arranged(there, places[province].muster) for province, there in standing.items()]


def _arranged(shapes: Sequence[str], muster: Box) -> str:
    """In the grid that lets them be largest, as static/js/map/banners.js does on a page."""
    left, top, width, height = muster

    def fits(columns: int) -> float:
        rows = ceil(len(shapes) / columns)
        return min(LARGEST_BANNER, width / columns / BANNER_WIDTH, height / rows / BANNER_HEIGHT)

    columns = max(range(len(shapes), 0, -1), key=fits)
    scale, drawn = fits(columns), []
    for index, shape in enumerate(shapes):
        row, column = divmod(index, columns)
        in_row = min(columns, len(shapes) - row * columns)
        x = left + width / 2 + (column - (in_row - 1) / 2) * BANNER_WIDTH * scale
        y = top + (row + 0.5) * BANNER_HEIGHT * scale
        drawn.append(tag("g", shape, transform=placed(x, y, scale)))
    return "".join(drawn)
