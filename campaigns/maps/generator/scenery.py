"""What is drawn for its looks: terrain, islets, waves, and room for the compass and cartouche."""

from collections.abc import Iterator, Sequence
from math import hypot, tau
from random import Random
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from campaigns.maps.generator.inking import rounded
from campaigns.maps.generator.noise import ripple
from campaigns.maps.schema import Box, Feature, Place, Point, Spot
from campaigns.maps.shaping.places import rectangle

Terrain = Literal["forest", "pines", "mountains", "hills", "plains", "marsh", "desert"]
Sight = tuple[Feature, float, float, float]

# What grows in each terrain, largest first: a feature, its size, and how many at most.
GROWTH: dict[Terrain, tuple[tuple[Feature, int, int], ...]] = {
    "forest": (("oak", 24, 8), ("pine", 21, 4), ("oak", 17, 6)),
    "pines": (("pine", 25, 9), ("pine", 18, 9)),
    "mountains": (("mountain", 44, 3), ("mountain", 32, 4), ("mountain", 22, 4)),
    "hills": (("hill", 30, 4), ("hill", 22, 3), ("pine", 17, 2)),
    "plains": (("oak", 21, 2), ("grass", 16, 6)),
    "marsh": (("marsh", 21, 7),),
    "desert": (("dune", 32, 4), ("dune", 22, 3)),
}


def terrain(random: Random, room: BaseGeometry, place: Place, kind: Terrain) -> list[Sight]:
    x, y, size = place.seal
    seal = rectangle((x - size * 0.8, y - size / 2, size * 1.6, size))
    return _scatter(random, room.buffer(-2) - rectangle(place.label) - seal, GROWTH[kind], 0.46)


def _scatter(
    random: Random, room: BaseGeometry, kinds: Sequence[tuple[Feature, int, int]], spacing: float
) -> list[Sight]:
    found: list[Sight] = []
    for feature, size, most in kinds:
        limit = len(found) + most
        for x, y in _spots(random, room.buffer(-0.45 * size)):
            if all(hypot(x - a, y - b) > spacing * (size + other) for _, a, b, other in found):
                found.append((feature, x, y, size))
            if len(found) == limit:
                break
    return sorted(found, key=lambda sight: sight[2])


def _spots(random: Random, room: BaseGeometry, tries: int = 500) -> Iterator[Point]:
    if room.is_empty:
        return
    left, top, right, bottom = room.bounds
    xs = [round(random.uniform(left, right)) for _ in range(tries)]
    ys = [round(random.uniform(top, bottom)) for _ in range(tries)]
    for at in np.flatnonzero(shapely.contains_xy(room, xs, ys)):
        yield xs[at], ys[at]


def cartouche_box(sea: BaseGeometry, width: float, height: float) -> Box | None:
    """The largest that the south-west corner holds."""
    boxes = ((8, height - 8 - size, 2.6 * size, size) for size in range(round(width / 13), 0, -2))
    return next((box for box in boxes if sea.contains(rectangle(box))), None)


def compass_spot(sea: BaseGeometry, width: float) -> Spot | None:
    """The largest that the north-east corner holds."""
    spots = ((width - 6 - size / 2, 8 + size / 2, size) for size in range(round(width / 9), 0, -4))
    return next((s for s in spots if sea.contains(shapely.Point(s[:2]).buffer(0.48 * s[2]))), None)


def seafaring(
    random: Random, sea: BaseGeometry, scale: float
) -> tuple[list[Sight], list[list[Point]]]:
    """Sights at sea, and islets too small to be taken for provinces."""
    sights: list[Sight] = []
    wonders: tuple[Feature, ...] = ("serpent", "ship")
    for feature in wonders:
        centre, edge = shapely.maximum_inscribed_circle([sea], 1)[0].coords
        size = min(round(1.55 * hypot(edge[0] - centre[0], edge[1] - centre[1])), round(80 * scale))
        sights.append((feature, round(centre[0]), round(centre[1]), size))
        sea -= shapely.Point(centre).buffer(0.72 * size)
    islets = []
    for _ in range(round(9 * scale)):
        radius = random.uniform(3.5, 9)
        for x, y in _spots(random, sea.buffer(-2 * radius) - sea.buffer(-26)):
            islets.append(_islet(random, complex(x, y), radius))
            sea -= shapely.Point(x, y).buffer(1.5 * radius)
            break
    return sights + _scatter(
        random, sea.buffer(-10), [("wave", 22, round(14 * scale))], 1.5
    ), islets


def _islet(random: Random, centre: complex, radius: float) -> list[Point]:
    around = np.exp(1j * tau * np.arange(14) / 14)
    shore = centre + radius * around * (1 + 0.24 * ripple(random, 14, 2, 5, 1))
    return rounded(np.asarray(shore, dtype=complex))
