"""From shapes at any scale to a drawn map, with its borders and its crossings."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from campaigns.maps.importing import naming
from campaigns.maps.importing.areas import Area
from campaigns.maps.importing.choices import Imported, bad_file
from campaigns.maps.importing.finishing import finished, outlines, pixel_for
from campaigns.maps.shaping import raster
from campaigns.maps.shaping.raster import Pair

LAND, SHEET, FEWEST = 17_000, 46_000, 20
"""For each province: its area, and the most of the sheet. A map of fewer is drawn as large."""
MARGIN = 0.075
NARROWEST, WIDEST = 1.0, 2.0
SLIVER = 0.25
"""On the sheet. Shapes that lie so close are taken to touch."""
SHORTEST_BORDER = 4
CRACK, CLEARLY_TOUCHING = 4, 14
"""A narrower gap is closed, and makes a border if it is so long."""
REMOTE, BROUGHT_TO = 0.09, 0.04
"""How far an island lies from other land, as a share of the mainland's diagonal."""
LARGEST_ISLAND = 3
"""In usual provinces, for each of its own, if it is moved."""


def polygons(shape: BaseGeometry) -> BaseGeometry:
    """What there is of it that has an area, with any crossed outline mended."""
    if shape.geom_type.endswith("Polygon") and shape.is_valid:
        return shape
    parts = shapely.get_parts(shapely.get_parts(shapely.make_valid(shape)))
    return shapely.union_all([part for part in parts if part.area > 0])


def charted(title: str, areas: Sequence[Area], notes: list[str], exact: bool = False) -> Imported:
    """Shapes that are `exact` already share their corners, and are drawn as they are."""
    provinces = naming.provinces([area.name for area in areas], notes)
    shapes, width, height = _fitted([area.shape for area in areas])
    if not exact:
        shapes = [
            polygons(shapely.simplify(each, SLIVER / 2, preserve_topology=False)) | _speck(each)
            for each in shapes
        ]
    borders = _touching(shapes)
    shapes, moved = _drawn_together(shapes, borders)
    if moved:
        names = naming.some([provinces[each].name for each in moved])
        notes.append(f"Drawn nearer than they lie: {names}.")
        shapes, width, height = _fitted(shapes, flip=False)
    drawn = dict(enumerate(shapes, start=1))
    if not exact or not all(each.geom_type == "Polygon" for each in shapes):
        unit = pixel_for(width, height)
        small = [affine_transform(each, (1 / unit, 0, 0, 1 / unit, 0, 0)) for each in shapes]
        labels = raster.painted(small, round(width / unit), round(height / unit))
        labels = raster.without_cracks(labels, max(2, round(CRACK / unit)))
        least = max(6, CLEARLY_TOUCHING / unit)
        borders |= {pair for pair, n in raster.contacts(labels).items() if n >= least}
        spots = [(at.x, at.y) for at in map(shapely.point_on_surface, map(_main, small))]
        drawn = outlines(labels, unit, spots, borders, notes)
    terrains = [area.terrain for area in areas]
    return Imported(
        finished(title, provinces, drawn, borders, (width, height), notes, terrains), notes
    )


def _main(shape: BaseGeometry) -> BaseGeometry:
    parts: list[BaseGeometry] = [*shapely.get_parts(shape)]
    return max(parts, key=lambda part: part.area)


def _speck(shape: BaseGeometry) -> BaseGeometry:
    """So that the smallest province outlives simplifying."""
    tiny = shape.area < 25
    return shapely.centroid(shape).buffer(SLIVER, 2) if tiny else shapely.Polygon()


def _fitted(
    shapes: Sequence[BaseGeometry], flip: bool = True
) -> tuple[list[BaseGeometry], int, int]:
    """On a sheet that holds each one's main part. Any outlying islet beyond it is lost."""
    land, count = sum(each.area for each in shapes), max(len(shapes), FEWEST)
    if not all(each.area > 1e-18 for each in shapes):
        raise bad_file("A shape in this map is too small to draw.")
    large = [part for part in shapely.get_parts(shapes) if part.area > land / len(shapes) / 5]
    left, top, right, bottom = shapely.total_bounds([*map(_main, shapes), *large])
    margin = MARGIN * sqrt((right - left) * (bottom - top))
    width, height = right - left + 2 * margin, bottom - top + 2 * margin
    width, height = max(width, height * NARROWEST), max(height, width / WIDEST)
    scale = sqrt(count * min(LAND / land, SHEET / width / height))
    down = -scale if flip else scale
    shift = scale * (width - left - right) / 2, (scale * height - down * (top + bottom)) / 2
    sheet = shapely.box(0, 0, width * scale, height * scale)
    moved = (affine_transform(each, (scale, 0, 0, down, *shift)) for each in shapes)
    kept = [
        shapely.multipolygons([x for x in shapely.get_parts(each) if sheet.contains(x.envelope)])
        if each.geom_type != "Polygon"
        else each
        for each in moved
    ]
    return kept, round(width * scale), round(height * scale)


def _touching(shapes: Sequence[BaseGeometry]) -> set[Pair]:
    """Numbered from 1. Two that meet at a point do not."""
    all_, tree = np.array(shapes, dtype=object), shapely.STRtree(shapes)
    swollen = shapely.buffer(all_, SLIVER, quad_segs=1)
    one, other = tree.query(swollen, "intersects")
    one, other = one[one < other], other[one < other]
    if len(one) > 12 * len(shapes):
        raise bad_file("The shapes in this map lie on top of each other. Keep one layer of them.")
    rims = shapely.length(all_)
    least = np.minimum(SHORTEST_BORDER, np.minimum(rims[one], rims[other]) / 10)
    common = shapely.intersection(swollen[one], all_[other])
    shared = (shapely.area(common) > least * SLIVER / 2) & (shapely.length(common) > 2.5 * least)
    return set(zip((one[shared] + 1).tolist(), (other[shared] + 1).tolist(), strict=True))


def _drawn_together(
    shapes: Sequence[BaseGeometry], borders: set[Pair]
) -> tuple[list[BaseGeometry], list[int]]:
    """Remote islands are moved towards the rest, which would otherwise be drawn too small."""
    one, other = np.array([*borders], int).reshape(-1, 2).T - 1
    links = coo_array((np.ones(len(one)), (one, other)), (len(shapes),) * 2)
    count, island = connected_components(links, directed=False)
    members = [np.flatnonzero(island == each).tolist() for each in range(count)]
    hulls = [
        shapely.GeometryCollection([_main(shapes[n]).convex_hull for n in each]) for each in members
    ]
    left = sorted(range(count), key=lambda each: -hulls[each].area)
    placed, found, moved = [hulls[left.pop(0)]], list(shapes), list[int]()
    diagonal = float(np.hypot(*np.ptp(np.reshape(placed[0].bounds, (2, 2)), axis=0)))
    gaps, usual = np.full(count, np.inf), float(np.mean(shapely.area(shapes)))
    while left and count <= len(shapes) / 2:
        gaps[left] = np.minimum(
            gaps[left], shapely.distance([hulls[each] for each in left], placed[-1])
        )
        left.remove(nearest := min(left, key=lambda each: gaps[each]))
        hull = hulls[nearest]
        if gaps[nearest] > REMOTE * diagonal:
            shrink = min(1, sqrt(LARGEST_ISLAND * usual * len(members[nearest]) / hull.area))
            move = _approach(hull, shrink, placed, BROUGHT_TO * diagonal)
            hull, moved = affine_transform(hull, move), moved + members[nearest]
            for number in members[nearest]:
                found[number] = affine_transform(shapes[number], move)
        placed.append(hull)
    return found, moved


def _approach(
    island: BaseGeometry, shrink: float, placed: Sequence[BaseGeometry], gap: float
) -> tuple[float, float, float, float, float, float]:
    """The transform that leaves it that gap from the mainland, or else from the nearest land."""
    for shore in placed[0], min(placed, key=island.distance):
        line = shapely.shortest_line(island, shore)
        start, end = shapely.get_coordinates(line)
        x, y = end + (start - end) * gap / line.length - start * shrink
        move = shrink, 0, 0, shrink, x, y
        if shapely.distance(affine_transform(island, move), placed).min() > gap / 2:
            break
    return move
