"""Turns the mesh into outlines: borders wander, and some end in a firth."""

from collections.abc import Mapping
from itertools import pairwise
from random import Random

import numpy as np
import shapely

from campaigns.maps.generator.noise import Points, as_ring, ripple
from campaigns.maps.generator.rings import Cell, Corner, Rings
from campaigns.maps.schema import Point

STEP = 8
FIRTH_SHARE = 0.45
# No firth leaves less border than this.
BORDER_LEFT = 85


def ink(
    random: Random,
    rings: Rings,
    coast: Points,
    inland: Mapping[Corner, complex],
    coastal: Mapping[Corner, int],
) -> dict[Cell, list[Point]]:
    sources = {corner: inland[corner._replace(circle=corner.circle - 1)] for corner in coastal}
    coastal = {corner: _landfall(coast, stop, sources[corner]) for corner, stop in coastal.items()}
    for corner, stop in coastal.items():
        if random.random() < FIRTH_SHARE:
            coast = _with_firth(random, coast, stop, sources[corner])
    at = {**inland, **{corner: complex(coast[stop]) for corner, stop in coastal.items()}}
    lines: dict[tuple[Corner, Corner], Points] = {}

    def line(start: Corner, end: Corner) -> Points:
        if start in coastal and end in coastal:
            length = (coastal[end] - coastal[start]) % len(coast)
            return np.roll(coast, -coastal[start])[: length + 1]
        if (end, start) in lines:
            return lines[end, start][::-1]
        return lines.setdefault((start, end), _wandering(random, at[start], at[end]))

    return {
        cell: rounded(np.concatenate([line(*edge)[:-1] for edge in pairwise([*loop, loop[0]])]))
        for cell, loop in rings.corners.items()
    }


def rounded(loop: Points) -> list[Point]:
    """To half units, which is finer than a line is thick and keeps the drawing small."""
    points = [(round(2 * point.real) / 2, round(2 * point.imag) / 2) for point in loop.tolist()]
    return [point for point, following in pairwise([*points, points[0]]) if point != following]


def _landfall(coast: Points, stop: int, source: complex) -> int:
    """The nearest point of the coast that a border from `source` reaches without grazing it."""
    nearby = ((stop + step) % len(coast) for step in sorted(range(-8, 9), key=abs))
    return next((near for near in nearby if _is_square_on(coast, near, source)), stop)


def _is_square_on(coast: Points, stop: int, source: complex) -> bool:
    inwards = source - coast[stop]
    end = coast[stop] + inwards / abs(inwards) * 14
    border = shapely.LineString([(source.real, source.imag), (end.real, end.imag)])
    return bool(border.distance(as_ring(coast)) > 10)


def _with_firth(random: Random, coast: Points, stop: int, source: complex) -> Points:
    inwards = source - coast[stop]
    depth = min(random.uniform(22, 52), abs(inwards) - BORDER_LEFT)
    if depth < 10:
        return coast
    away = abs((np.arange(len(coast)) - stop + len(coast) // 2) % len(coast) - len(coast) // 2)
    reach = np.maximum(0, 1 - away / random.uniform(6, 9)) ** 2
    cut = np.asarray(coast + inwards / abs(inwards) * depth * reach, dtype=complex)
    return cut if as_ring(cut).is_simple and _is_square_on(cut, stop, source) else coast


def _wandering(random: Random, start: complex, end: complex) -> Points:
    length = abs(end - start)
    steps = max(4, round(length / STEP))
    along = np.linspace(0, 1, steps + 1)
    sway = ripple(random, 2 * steps, 2, steps, 1.05)[: steps + 1]
    sway -= sway[0] + (sway[-1] - sway[0]) * along
    # Calmer towards the corners, so that three borders meet cleanly.
    sway *= np.sqrt(4 * along * (1 - along)) * min(0.045, 4.6 / length)
    line = start + (end - start) * (along + 1j * sway)
    return np.array([start, *line[1:-1], end], dtype=complex)
