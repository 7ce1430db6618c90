"""Finds territories and their borders in a picture, from one click in each."""

from collections.abc import Mapping

from campaigns.maps.clicks import Clicks, Traced
from campaigns.maps.outlines import touching
from campaigns.maps.schema import Point
from campaigns.maps.shaping import raster
from campaigns.maps.shaping.places import place
from campaigns.maps.tracing.growing import Pixel, grow
from campaigns.maps.tracing.surveying import survey

A_CORNER, SHORT = 7, 16
"""In pixels. A shorter contact is no border, or is a doubtful one."""
UNLINED = 0.5

__all__ = ["survey", "trace"]


def trace(webp: bytes, width: float, clicks: Clicks, names: Mapping[str, str]) -> Traced:
    """`width` is that of the picture's sheet."""
    found, ids = survey(webp), ["", *clicks.provinces]
    rows, columns = found.pieces.shape
    unit = width / columns

    def pixel(at: Point) -> Pixel:
        return min(max(int(at[1] / unit), 0), rows - 1), min(max(int(at[0] / unit), 0), columns - 1)

    spots = [list(map(pixel, each)) for each in clicks.provinces.values()]
    labels = grow(found, spots, list(map(pixel, clicks.outside)))
    linked, parted = ({frozenset(pair) for pair in each} for each in (clicks.linked, clicks.parted))
    straits, doubtful = [], []
    for a, b, length, wall in zip(
        *(x.tolist() for x in raster.frontiers(labels, found.wall)), strict=True
    ):
        pair = frozenset((ids[a], ids[b]))
        if not a or pair in linked:
            continue
        if pair in parted or clicks.only_linked or length < A_CORNER:
            straits.append((a, b))
        if not (pair in parted or clicks.only_linked) and (
            length < SHORT or wall / length < UNLINED
        ):
            doubtful.append((ids[a], ids[b]))
    shapes, _ = raster.within_limits(raster.parted(labels, straits), unit)
    places = {ids[n]: place(shape, names[ids[n]]) for n, shape in sorted(shapes.items())}
    borders = {pair for pair in linked if len(pair) == 2 and pair <= {*ids}} | touching(
        places
    ).keys()
    return Traced(
        places=places,
        points={id_: each[0] for id_, each in clicks.provinces.items() if id_ not in places},
        borders=sorted((min(pair), max(pair)) for pair in borders),
        doubtful=doubtful,
    )
