"""Finds territories and their borders in a picture, from one click in each."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import ndimage

from campaigns.maps.clicks import Clicks, Traced
from campaigns.maps.outlines import as_borders, touching
from campaigns.maps.schema import Box, Drawing, Point
from campaigns.maps.shaping import raster
from campaigns.maps.shaping.places import place, place_around
from campaigns.maps.shaping.raster import Labels, Pair, Reals
from campaigns.maps.tracing.growing import Pixel, grow
from campaigns.maps.tracing.lines import Mask
from campaigns.maps.tracing.surveying import survey

A_CORNER, SHORT = 7, 16
"""In pixels. A shorter contact is no border, or is a doubtful one."""
UNLINED = 0.5

__all__ = ["survey", "trace"]


def trace(webp: bytes, sheet: Drawing, clicks: Clicks, names: Mapping[str, str]) -> Traced:
    """Of the `sheet`, only its size and its `lettering` matter."""
    found, ids = survey(webp), ["", *clicks.provinces]
    rows, columns = found.pieces.shape
    unit = sheet.width / columns

    def pixel(at: Point) -> Pixel:
        return min(max(int(at[1] / unit), 0), rows - 1), min(max(int(at[0] / unit), 0), columns - 1)

    spots = [list(map(pixel, each)) for each in clicks.provinces.values()]
    labels = grow(found, spots, list(map(pixel, clicks.outside)))
    straits, doubtful = _judged(raster.frontiers(labels, found.wall), ids, clicks)
    shapes, _ = raster.within_limits(raster.parted(labels, straits), unit)
    written = {} if sheet.lettering else _own_names(labels, found.words, unit)
    places = {
        ids[n]: place_around(shape, written[n]) if n in written else place(shape, names[ids[n]])
        for n, shape in sorted(shapes.items())
    }
    linked = {frozenset(pair) for pair in clicks.linked if len({*pair} & {*ids}) == 2}
    return Traced(
        places=places,
        points={id_: each[0] for id_, each in clicks.provinces.items() if id_ not in places},
        borders=list(as_borders([*linked, *touching(places)])),
        doubtful=doubtful,
    )


def _judged(
    frontiers: Sequence[Reals], ids: Sequence[str], clicks: Clicks
) -> tuple[list[Pair], list[tuple[str, str]]]:
    """Those that touch but have no border, and those that are doubtful."""
    linked, parted = ({frozenset(pair) for pair in each} for each in (clicks.linked, clicks.parted))
    straits, doubtful = [], []
    for a, b, length, wall in zip(*(each.tolist() for each in frontiers), strict=True):
        pair = frozenset((ids[a], ids[b]))
        if not a or pair in linked:
            continue
        denied = pair in parted or clicks.only_linked
        if denied or length < A_CORNER:
            straits.append((a, b))
        if not denied and (length < SHORT or wall / length < UNLINED):
            doubtful.append((ids[a], ids[b]))
    return straits, doubtful


def _own_names(labels: Labels, words: Mask, unit: float) -> dict[int, Box]:
    """The largest piece of lettering in each territory that has any."""
    found = {}
    for number, box in enumerate(ndimage.find_objects(labels), start=1):
        if box is None:
            continue
        marks, count = ndimage.label(
            ndimage.maximum_filter(words[box] & (labels[box] == number), (5, 13))
        )
        if count:
            rows, columns = ndimage.find_objects(marks)[np.bincount(marks.ravel())[1:].argmax()]
            left, top = (box[1].start + columns.start) * unit, (box[0].start + rows.start) * unit
            width, height = (columns.stop - columns.start) * unit, (rows.stop - rows.start) * unit
            found[number] = round(left), round(top), round(width), round(height)
    return found
