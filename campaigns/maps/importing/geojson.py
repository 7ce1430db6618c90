"""GeoJSON: a province for each feature that is an area, or for each group of them."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from campaigns.maps.importing import azgaar, naming
from campaigns.maps.importing.areas import Area, chosen
from campaigns.maps.importing.charting import charted, polygons
from campaigns.maps.importing.choices import Choices, Imported, bad_file
from campaigns.maps.importing.foreign import Foreign, as_text, checked
from campaigns.maps.shaping.raster import Reals
from campaigns.rules.words import counted

FURTHEST = 1e9


class Feature(Foreign):
    id: Any = None
    geometry: dict[str, Any] | None = None
    properties: dict[str, Any] | None = None


class Collection(Foreign):
    name: Any = None
    features: list[Feature]


def read(data: dict[str, Any], choices: Choices) -> Imported:
    one = data.get("type") == "Feature"
    file, notes = checked(Collection, {"features": [data]} if one else data, "GeoJSON"), []
    areas = [
        Area(shape, properties=as_text({"id": feature.id} | (feature.properties or {})))
        for number, feature in enumerate(file.features, start=1)
        if feature.geometry and not (shape := _shape(feature.geometry, number)).is_empty
    ]
    if not areas:
        raise bad_file("This GeoJSON has no polygons. Points and lines cannot be provinces.")
    if others := len(file.features) - len(areas):
        notes.append(f"Left out, for having no area: {counted(others, 'feature')}.")
    title = naming.title(choices.title, file.name if isinstance(file.name, str) else "")
    if azgaar.are_cells(areas):
        return azgaar.from_geojson(_projected(areas), title, choices)
    areas = _without_wholes(chosen(areas, choices, notes), notes)
    return charted(title, _projected(areas), notes)


def _without_wholes(areas: Sequence[Area], notes: list[str]) -> list[Area]:
    """Such as a country's outline, in a file of its regions."""
    shapes = np.array([area.shape for area in areas], dtype=object)
    sizes = shapely.area(shapes)
    outer, inner = shapely.STRtree(shapely.point_on_surface(shapes)).query(shapes, "contains")
    smaller = sizes[inner] < 0.9 * sizes[outer]
    is_whole = np.bincount(outer[smaller], sizes[inner[smaller]], len(areas)) > 0.7 * sizes
    wholes = [area.name for area, whole in zip(areas, is_whole, strict=True) if whole]
    if not wholes or len(areas) - len(wholes) < 2:
        return list(areas)
    notes.append(
        f"Left out, since other shapes cover them: {naming.some([*map(naming.title, wholes)])}."
    )
    return [area for area, whole in zip(areas, is_whole, strict=True) if not whole]


def _shape(geometry: dict[str, Any], number: int) -> BaseGeometry:
    try:
        shape = shapely.from_geojson(json.dumps(geometry), on_invalid="fix")
    except shapely.errors.GEOSException:
        shape = None
    if shape is None or not np.abs(shapely.get_coordinates(shape)).max(initial=0) < FURTHEST:
        raise bad_file(f"In this GeoJSON, the geometry of feature {number} is damaged.")
    return polygons(shapely.force_2d(shape))


def _projected(areas: Sequence[Area]) -> list[Area]:
    """By Winkel's first projection, if they are in degrees, cut where no land is."""
    west, south, east, north = shapely.total_bounds([area.shape for area in areas])
    if not (west >= -181 and east <= 361 and south >= -91 and north <= 91):
        return list(areas)
    spans = shapely.bounds(shapely.get_parts([area.shape for area in areas]))[:, ::2]
    starts, ends = spans[spans[:, 0].argsort()].T
    ends = np.maximum.accumulate(ends)
    gaps = np.append(starts[1:], west + 360) - ends
    seam = ends[gaps.argmax()] + 1e-9
    middle, parallel = seam + 180 + gaps.max() / 2, np.cos(np.radians((north + south) / 2))

    def project(points: Reals) -> Reals:
        x, y = points.T
        across = np.where(x < seam, x + 360, x) - middle
        return np.stack([across * (parallel + np.cos(np.radians(y))) / 2, y], axis=1)

    return [replace(a, shape=polygons(shapely.transform(a.shape, project))) for a in areas]
