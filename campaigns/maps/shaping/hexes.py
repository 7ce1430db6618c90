"""Hexes, whose neighbours repeat their corners exactly."""

from math import sqrt

import shapely

from campaigns.maps.outlines import as_borders, touching
from campaigns.maps.schema import MAX_PROVINCES, Drawing, MapFile, MapProvince
from campaigns.maps.shaping.places import place
from campaigns.rules.errors import BadInput

COLUMNS = "ABDFGHKMPRSTUWXYZ"
"""No two look alike on a handwritten card."""
_CORNERS = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)


def hexagon(line: int, along: int, shoved: bool) -> list[tuple[float, float]]:
    """With a point at the top, and 1 across. A line is a row, which may be shoved by half a hex."""
    return [((2 * along + shoved + x) / 2, (3 * line + y) / sqrt(12)) for x, y in _CORNERS]


def grid(width: float, height: float, across: int) -> MapFile:
    """As many rows as fit the sheet, named by column and row."""
    size = width / (across + 0.6)
    rows = max(1, int((height / size * sqrt(12) - 1) / 3))
    if across * rows > MAX_PROVINCES:
        message = f"That makes {across * rows} hexes, and the limit is {MAX_PROVINCES}."
        raise BadInput("too_many_provinces", message)
    left, top = 0.55 * size, (height - 3 * (rows - 1) * size / sqrt(12)) / 2
    places = {}
    for row, column in ((row, column) for row in range(rows) for column in range(across)):
        name = f"{COLUMNS[column % len(COLUMNS)] * (1 + column // len(COLUMNS))}{row + 1}"
        corners = hexagon(row, column, row % 2 == 1)
        shape = shapely.Polygon([(left + x * size, top + y * size) for x, y in corners])
        places[name.lower()] = place(shape, name)
    return MapFile(
        provinces=tuple(MapProvince(id=id_, name=id_.upper()) for id_ in places),
        borders=as_borders(touching(places)),
        drawing=Drawing(width=width, height=height, places=places),
    )
