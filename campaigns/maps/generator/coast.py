"""The coastline: a landmass that fills its sheet, with capes, gulfs and two open corners."""

from math import tau
from random import Random

import numpy as np
import shapely

from campaigns.maps.generator.noise import (
    Points,
    Reals,
    as_ring,
    evenly,
    headings,
    ripple,
    smoothed,
)

STEP = 5.5
MARGIN = 12
SQUARENESS = 3.6
# In turns clockwise from north. The land draws back there for the cartouche and the compass.
SOUTH_WEST, NORTH_EAST = 0.628, 0.125


def coastline(random: Random, width: float, height: float) -> Points:
    """Clockwise from north."""
    turns = np.arange(720) / 720
    across, down = np.sin(turns * tau), -np.cos(turns * tau)
    radius = (abs(across) ** SQUARENESS + abs(down) ** SQUARENESS) ** (-1 / SQUARENESS)
    radius *= 1 + 0.022 * ripple(random, len(turns), 5, 13, 0.5)
    radius *= 1 - 0.17 * _bump(turns, SOUTH_WEST, 0.03) - 0.13 * _bump(turns, NORTH_EAST, 0.02)
    for start, end in (0.21, 0.33), (0.40, 0.55), (0.72, 0.82), (0.88, 1.04):
        gulf = _bump(turns, random.uniform(start, end), random.uniform(0.008, 0.014))
        radius *= 1 - random.uniform(0.08, 0.15) * gulf
    loop = evenly(radius * (across * width + 1j * down * height) / 2, STEP)
    return evenly(_framed(_untangled(_weathered(random, loop)), width, height), STEP)


def _bump(turns: Reals, at: float, spread: float) -> Reals:
    return np.exp(-0.5 * (((turns - at + 0.5) % 1 - 0.5) / spread) ** 2)


def _weathered(random: Random, loop: Points) -> Points:
    """Coves, then rocks on the coves; some stretches are left smooth."""
    for wavelengths, depth in ((210, 70), 7.5), ((64, 16), 3.1):
        count = len(loop)
        lowest, highest = (round(count * STEP / wavelength) for wavelength in wavelengths)
        rugged = 1 + 0.3 * ripple(random, count, 3, 9, 0)
        outwards = ripple(random, count, lowest, highest, 0.7)
        sideways = ripple(random, count, lowest, highest, 1) * 0.55
        loop = loop + headings(smoothed(loop, 3)) * (sideways + 1j * outwards) * depth * rugged
        loop = evenly(loop, STEP * 0.8)
    return loop


def _untangled(loop: Points) -> Points:
    """Without the knots and slivers that weathering leaves."""
    land = shapely.make_valid(shapely.Polygon(as_ring(loop))).buffer(2).buffer(-5).buffer(3)
    mainland = max(shapely.get_parts(land), key=lambda part: part.area)
    xs, ys = shapely.get_coordinates(shapely.orient_polygons(mainland).exterior)[:-1].T
    shore = np.asarray(xs + 1j * ys, dtype=complex)
    return np.roll(shore, -int(abs(shore - loop[0]).argmin()))


def _framed(loop: Points, width: float, height: float) -> Points:
    def spread(values: Reals, length: float) -> Reals:
        return np.interp(values, (values.min(), values.max()), (MARGIN, length - MARGIN))

    return np.asarray(spread(loop.real, width) + 1j * spread(loop.imag, height), dtype=complex)
