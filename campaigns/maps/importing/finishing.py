"""The last steps of any import: outlines, crossings to islands, and what is drawn for its looks."""

from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial.distance import pdist
from shapely.geometry.base import BaseGeometry

from campaigns.maps.generator import scenery
from campaigns.maps.generator.scenery import Terrain
from campaigns.maps.importing import naming
from campaigns.maps.outlines import as_borders, touching
from campaigns.maps.schema import SHEET, Drawing, MapFile, MapProvince, Place, Point
from campaigns.maps.shaping import raster
from campaigns.maps.shaping.places import place, rectangle
from campaigns.maps.shaping.raster import Labels, Pair

PIXELS = 1_500_000
LEAST_RADIUS = 19
"""On the sheet, so that a finger can hit the smallest province."""
SPECK = 40
MOST_WITH_SCENERY = 150


def pixel_for(width: float, height: float) -> float:
    return sqrt(width * height / PIXELS)


def outlines(
    labels: Labels, unit: float, spots: Sequence[Point], borders: set[Pair], notes: list[str]
) -> dict[int, BaseGeometry]:
    """In which only provinces that have a border touch. `spots` is a pixel in each."""
    labels, radius = raster.without_specks(labels, SPECK), LEAST_RADIUS / unit
    sizes = np.bincount(labels.ravel(), minlength=len(spots) + 1)
    for number in np.argsort(-sizes).tolist():
        if number and sizes[number] < 3 * radius**2:
            x, y = spots[number - 1]
            raster.dot(labels, (int(y), int(x)), radius, number)
    labels = raster.parted(labels, raster.contacts(labels).keys() - borders)
    shapes, simpler = raster.within_limits(labels, unit)
    if simpler:
        notes.append("The outlines had too many points, and are drawn more simply.")
    for number, (x, y) in enumerate(spots, start=1):
        shapes.setdefault(number, shapely.Point(x * unit, y * unit))
    return shapes


def finished(
    title: str,
    provinces: Sequence[MapProvince],
    shapes: Mapping[int, BaseGeometry],
    borders: set[Pair],
    sheet: tuple[int, int],
    notes: list[str],
    terrains: Sequence[Terrain | None] = (),
) -> MapFile:
    """Provinces are numbered from 1. One whose shape is a point becomes a marker."""
    drawn = {p: shapes[number] for number, p in enumerate(provinces, start=1)}
    places = {p.id: place(shape, p.name) for p, shape in drawn.items() if shape.area}
    points = {p.id: shape.coords[0] for p, shape in drawn.items() if not shape.area}
    pairs = {frozenset(provinces[n - 1].id for n in pair) for pair in borders} | {*touching(places)}
    pairs |= crossings(drawn, pairs, notes)
    looks = _looks(title, {p.id: shape for p, shape in drawn.items()}, places, sheet, terrains)
    return MapFile(
        name=title,
        provinces=tuple(provinces),
        borders=as_borders(pairs),
        drawing=Drawing(width=sheet[0], height=sheet[1], places=places, points=points, **looks),
    )


def crossings(
    shapes: Mapping[MapProvince, BaseGeometry], borders: set[frozenset[str]], notes: list[str]
) -> set[frozenset[str]]:
    """The shortest that join every island to the rest."""
    provinces, joined = list(shapes), DisjointSet(province.id for province in shapes)
    for pair in borders:
        joined.merge(*pair)
    if joined.n_subsets == 1:
        return set()
    all_ = np.array([*shapes.values()], dtype=object)
    one, other = np.triu_indices(len(all_), 1)
    rough = pdist(shapely.get_coordinates(shapely.centroid(all_)))
    found = []
    while joined.n_subsets > 1:
        island = np.array([joined[province.id] for province in provinces])
        apart = np.flatnonzero(island[one] != island[other])
        near = apart[np.argsort(rough[apart])[: 40 * joined.n_subsets]]
        for at in near[np.argsort(shapely.distance(all_[one[near]], all_[other[near]]))]:
            if joined.merge(provinces[one[at]].id, provinces[other[at]].id):
                found.append((provinces[one[at]], provinces[other[at]]))
    told = naming.some([f"{a.name} to {b.name}" for a, b in found])
    notes.append(f"Islands are joined to the nearest land by a crossing: {told}.")
    return {frozenset((a.id, b.id)) for a, b in found}


def _looks(
    title: str,
    shapes: Mapping[str, BaseGeometry],
    places: Mapping[str, Place],
    sheet: tuple[int, int],
    terrains: Sequence[Terrain | None],
) -> dict[str, Any]:
    """Fields of a drawing. Land gets no terrain that its file does not give it."""
    if len(shapes) > MOST_WITH_SCENERY:
        return {}
    random, sights, (width, height) = Random(title), [], sheet
    for (id_, shape), terrain in zip(shapes.items(), terrains, strict=False):
        if terrain and id_ in places:
            sights += scenery.terrain(random, shape.buffer(-6), places[id_], terrain)
    land = shapely.union_all([each.simplify(3).buffer(12, 2) for each in shapes.values()])
    sea, found = shapely.box(0, 0, width, height) - land, dict[str, Any]()
    if (box := scenery.cartouche_box(sea, width, height)) and box[3] > width / 28:
        found["cartouche"], sea = tuple(map(round, box)), sea - rectangle(box)
    if (spot := scenery.compass_spot(sea, width)) and spot[2] > width / 24:
        found["compass"], sea = spot, sea - shapely.Point(spot[:2]).buffer(0.55 * spot[2])
    at_sea, _ = scenery.seafaring(random, sea, width / SHEET[0])
    return found | {"scenery": (*sights, *at_sea)}
