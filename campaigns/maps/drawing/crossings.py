"""Draws the borders between provinces that do not touch, as dashed routes."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

from campaigns.maps.drawing.colours import INK
from campaigns.maps.drawing.ornaments import GOLD
from campaigns.maps.drawing.svg import number, tag
from campaigns.maps.outlines import as_borders, touching
from campaigns.maps.schema import Box, Place, Point

# How far a route's bend lies to one side, as a share of its length. The first clear one is used.
BOWS = (0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8)
STEPS = 12
FAR_SIDES = 0.8


def crossings(places: Mapping[str, Place], borders: Iterable[tuple[str, str]], width: float) -> str:
    side_by_side = touching(places)
    apart = as_borders(pair for pair in borders if frozenset(pair) not in side_by_side)
    boxes = {id_: _bounds(place) for id_, place in places.items()} if apart else {}
    routes = (
        _round_the_world(places[one], places[other], width)
        or _route(places[one], places[other], _in_the_way(boxes, (one, other)))
        for one, other in apart
    )
    return tag("g", *routes, class_="crossings", fill=GOLD, stroke=GOLD, stroke_width=4)


def _route(one: Place, other: Place, obstacles: list[Box]) -> str:
    """It bows round other provinces, so that it is not taken for several short ones in a row."""
    start, end = _centre(one), _centre(other)
    bends = [(start + end) / 2 + (end - start) * 1j * bow for bow in BOWS]
    bend = next((b for b in bends if _is_clear(start, b, end, obstacles)), bends[1])
    ends = _landing(one, bend), _landing(other, bend)
    if bend == bends[0]:
        bend = (complex(*ends[0]) + complex(*ends[1])) / 2
    path = "M{} {}Q{} {} {} {}".format(*map(number, (*ends[0], bend.real, bend.imag, *ends[1])))
    return _dashed(path, ends)


def _round_the_world(one: Place, other: Place, width: float) -> str:
    """Between the two sides of the sheet, it runs off one edge and comes on at the other."""
    west, east = sorted((one, other), key=lambda place: _centre(place).real)
    if _centre(east).real - _centre(west).real < FAR_SIDES * width:
        return ""
    ends = _landing(west, _centre(west) - 1), _landing(east, _centre(east) + 1)
    return _dashed("M{} {}H0M{} {}H{}".format(*map(number, (*ends[0], *ends[1], width))), ends)


def _dashed(path: str, ends: tuple[Point, Point]) -> str:
    return (
        tag("path", d=path, class_="casing", fill="none", stroke=INK, stroke_width=9)
        + tag("path", d=path, fill="none", stroke_dasharray="7 8")
        + "".join(tag("circle", cx=x, cy=y, r=6, stroke=INK, stroke_width=2) for x, y in ends)
    )


def _in_the_way(boxes: Mapping[str, Box], pair: tuple[str, ...]) -> list[Box]:
    """The few provinces nearest to the middle of a route."""
    x, y = ((boxes[pair[0]][axis] + boxes[pair[1]][axis]) / 2 for axis in (0, 1))
    others = (box for id_, box in boxes.items() if id_ not in pair)
    return sorted(others, key=lambda box: abs(box[0] - x) + abs(box[1] - y))[:8]


def _is_clear(start: complex, bend: complex, end: complex, obstacles: list[Box]) -> bool:
    shares = (step / STEPS for step in range(1, STEPS))
    points = ((1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in shares)
    return not any(
        left < point.real < left + width and top < point.imag < top + height
        for point in points
        for left, top, width, height in obstacles
    )


def _bounds(place: Place) -> Box:
    xs, ys = zip(*place.outline, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _centre(place: Place) -> complex:
    left, top, width, _ = place.muster
    return complex(left + width / 2, top)


def _landing(place: Place, towards: complex) -> Point:
    """Where a straight line from the province's middle leaves it."""
    centre = _centre(place)
    heading = towards - centre or 1
    # Turned and scaled so that the line runs along the real axis.
    turned = [(complex(*point) - centre) / heading for point in place.outline]
    reaches = [
        a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        for a, b in pairwise([*turned, turned[0]])
        if (a.imag > 0) != (b.imag > 0)
    ]
    landing = centre + heading * max(reaches, default=0)
    return landing.real, landing.imag
