"""Draws land round provinces that came as points."""

from collections.abc import Sequence
from itertools import product
from math import sqrt

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import KDTree

from campaigns.maps.importing.choices import Imported
from campaigns.maps.importing.finishing import finished, outlines
from campaigns.maps.layout import plain_drawing
from campaigns.maps.schema import MapFile, MapProvince, Point
from campaigns.maps.shaping import raster
from campaigns.maps.shaping.raster import Labels, Pair, Reals

SHEET, FEWEST = 33_000, 20
"""Its area for each province. A map of fewer is drawn as large."""
PIXELS = 600_000
LONGEST_BY_LAND = 2.6
"""A border that is so many times as long as the usual one is a crossing."""


def invented(
    title: str,
    provinces: Sequence[MapProvince],
    spots: Sequence[Point],
    borders: set[Pair],
    notes: list[str],
) -> Imported:
    if len(set(spots)) < len(spots) * 0.9:
        spots = _laid_out(provinces, borders)
    sites, sheet = _fitted(np.array(spots), borders)
    unit = sqrt(sheet[0] * sheet[1] / PIXELS)
    labels = _land(sites / unit, borders, round(sheet[0] / unit), round(sheet[1] / unit))
    shapes = outlines(labels, unit, [(x, y) for x, y in sites / unit], borders, notes)
    return Imported(finished(title, provinces, shapes, borders, sheet, notes), notes)


def _laid_out(provinces: Sequence[MapProvince], borders: set[Pair]) -> list[Point]:
    """Many files give every territory the same point, or none."""
    pairs = tuple((provinces[a - 1].id, provinces[b - 1].id) for a, b in sorted(borders))
    points = plain_drawing(MapFile(provinces=tuple(provinces), borders=pairs).board()).points
    return [points[province.id] for province in provinces]


def _fitted(sites: Reals, borders: set[Pair]) -> tuple[Reals, tuple[int, int]]:
    """With the crowded pushed apart and neighbours drawn together, so that provinces are alike."""
    sites = sites + np.random.default_rng(0).uniform(-0.01, 0.01, sites.shape)
    span, linked = np.ptp(sites, axis=0), np.zeros((len(sites), len(sites), 1), bool)
    room = 0.75 * sqrt(span.clip(span.max() / 3).prod() / len(sites))
    for one, other in ((a - 1, b - 1) for a, b in borders):
        round_the_world = abs(sites[one] - sites[other])[0] > 0.7 * span[0] and len(sites) > FEWEST
        linked[one, other] = linked[other, one] = not round_the_world
    for _ in range(min(200, 20_000 // len(sites))):
        away = sites[:, None] - sites
        apart = np.linalg.norm(away, axis=2, keepdims=True) + 1e-9
        push = np.where(linked, room, 1.55 * room) - apart
        force = np.where(linked, push.clip(-room) * np.where(push < 0, 0.6, 1.5), push.clip(0))
        sites = sites + (away / apart * force).sum(axis=1) / 10
    size = np.ptp(sites, axis=0) + 3 * room
    size = size.clip((size[1], size[0] / 2))
    scale = sqrt(max(len(sites), FEWEST) * SHEET / size.prod())
    middle = (sites.min(axis=0) + sites.max(axis=0)) / 2
    return (sites - middle + size / 2) * scale, (round(size[0] * scale), round(size[1] * scale))


def _land(sites: Reals, borders: set[Pair], width: int, height: int) -> Labels:
    """Each province reaches halfway along its borders, and spreads out from there."""
    usual = float(np.median(np.asarray(KDTree(sites).query(sites, 2)[0])[:, 1]))
    image = Image.new("I", (width, height))
    pen, tree = ImageDraw.Draw(image), KDTree(sites)
    for pair in sorted(borders):
        ends = sites[np.array(pair) - 1]
        middle, length = ends.mean(axis=0), np.linalg.norm(ends[0] - ends[1])
        if length < LONGEST_BY_LAND * usual and tree.query(middle)[0] > 0.36 * length:
            for number, end in zip(pair, ends, strict=True):
                pen.line([*end, *middle], number, 2)
    for number, site in enumerate(sites, start=1):
        pen.circle(site.tolist(), usual / 4, number)
    bones = np.array(image, dtype=np.int32)
    depth = ndimage.gaussian_filter(ndimage.distance_transform_edt(bones == 0), usual / 6)
    labels = np.where(depth < 0.6 * usual, raster.filled(bones, bones == 0), 0)
    random, grid = np.random.default_rng(len(sites)), np.indices((height, width), np.float32)
    for axis, wave in product((0, 1), (0.7 * usual, 0.25 * usual, 0.1 * usual)):
        coarse = random.normal(0, 0.13 * wave, (2 + int(height / wave), 2 + int(width / wave)))
        grid[axis] += Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC)
    return np.asarray(ndimage.map_coordinates(labels, grid, order=0), dtype=np.int32)
