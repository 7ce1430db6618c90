"""A province's shape as a place, with room for its seal, its name and its banners."""

from math import sqrt

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from campaigns.maps.drawing import lettering
from campaigns.maps.schema import Box, Place, Point

USUAL_AREA = 19_000
"""Of a province on the bundled map."""
SMALLEST_SCALE = 0.42
"""Of what stands in a province. In a smaller one it overhangs."""
WIDE = 1.5
"""A name wants so much more room across than down."""


def rectangle(box: Box) -> BaseGeometry:
    left, top, width, height = box
    return shapely.box(left, top, left + width, top + height)


def place(shape: BaseGeometry, name: str) -> Place:
    parts = sorted(shapely.get_parts(shapely.orient_polygons(shape)), key=lambda part: -part.area)
    main, *others = [_points(ring) for part in parts for ring in shapely.get_rings(part)]
    x, y, room = _roomiest_spot(parts[0])
    scale = min(1.2, max(SMALLEST_SCALE, room / 52, sqrt(parts[0].area / USUAL_AREA) * 0.75))
    left, right = _span(parts[0], x, y - 8 * scale)
    width = max(min(right - left - 10, 190 * scale), 92 * scale)
    x = (
        min(max(x, left + width / 2), right - width / 2)
        if right - left > width
        else (left + right) / 2
    )
    lines = len(lettering.fit(name, (0, 0, width, 46 * scale), 27 * scale).lines)
    height, muster = (27 if lines == 1 else 46) * scale, (min(width, 130 * scale), 44 * scale)
    top = y - (height + muster[1] - 18 * scale) / 2
    return Place(
        outline=main,
        exclaves=tuple(others),
        label=_rounded(x - width / 2, top, width, height),
        muster=_rounded(x - muster[0] / 2, top + height, *muster),
        seal=(round(x), round(top - 13 * scale), round(26 * scale)),
    )


def place_around(shape: BaseGeometry, name: Box) -> Place:
    """With its banners and its seal clear of a name that its picture has, as far as they can be."""
    usual = place(shape, "Name")
    room = shapely.Polygon(usual.outline).buffer(0) - rectangle(name)
    if room.area < shape.area / 3:
        return usual
    x, y, _ = _roomiest_spot(room)
    across, down = usual.muster[2:]
    muster = x - across / 2, y - down / 2, across, down
    rest = room - rectangle(muster)
    seal = _roomiest_spot(rest)[:2] if rest.area else usual.seal[:2]
    moved = {"muster": _rounded(*muster), "seal": (*map(round, seal), usual.seal[2])}
    return usual.model_copy(update=moved)


def _roomiest_spot(part: BaseGeometry) -> tuple[float, float, float]:
    """Its centre, and how far the border is above and below."""
    narrowed = shapely.transform(part, lambda points: points / (WIDE, 1))
    radius = shapely.maximum_inscribed_circle([narrowed], 2)[0]
    x, y = radius.coords[0]
    return x * WIDE, y, radius.length


def _span(part: shapely.Polygon, x: float, y: float) -> tuple[float, float]:
    """The borders to the left and right of that point."""
    level = part & shapely.LineString([(part.bounds[0], y), (part.bounds[2], y)])
    stretches = (each.bounds[::2] for each in shapely.get_parts(level) if not each.is_empty)
    return min(stretches, key=lambda ends: max(ends[0] - x, x - ends[1]), default=(x, x))


def _points(ring: shapely.LinearRing) -> tuple[Point, ...]:
    return tuple(map(tuple, np.round(shapely.get_coordinates(ring)[:-1], 1).tolist()))


def _rounded(left: float, top: float, width: float, height: float) -> tuple[int, int, int, int]:
    return round(left), round(top), round(width), round(height)
