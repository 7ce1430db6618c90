"""Spreads the rings over the land like soap bubbles, without changing who borders whom."""

from collections.abc import Mapping
from itertools import pairwise
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from campaigns.maps.generator.noise import Points, Reals, headings, smoothed
from campaigns.maps.generator.rings import Cell, Corner, Rings

ROUNDS = 700
# Names run across, so provinces are made round in a space that is this much narrower.
WIDENING = 1.3
SHORE_POINTS = 5
# In units of the side of an average province.
SHORTEST = 0.40
TENSION = 0.16
ROUNDNESS = 0.7


def spread(
    rings: Rings, coast: Points, weights: Mapping[Cell, float], turn: float
) -> tuple[dict[Corner, complex], dict[Corner, int]]:
    """Where each inland corner lies, and which point of the coast each other corner is."""
    mesh = _Mesh(rings, coast, weights, turn)
    for _ in range(ROUNDS):
        mesh.relax()
    return mesh.inland_corners(), mesh.coastal_corners()


def _sums(index: NDArray[np.intp], values: Points, count: int) -> Points:
    real, imag = (np.bincount(index, part, count) for part in (values.real, values.imag))
    return np.asarray(real + 1j * imag, dtype=complex)


def _cross(a: Points, b: Points) -> Reals:
    return np.asarray((a.conj() * b).imag, dtype=float)


class _Mesh:
    """Its points are the inland corners, then each coastal corner with the shore after it."""

    def __init__(
        self, rings: Rings, coast: Points, weights: Mapping[Cell, float], turn: float
    ) -> None:
        corners = sorted({corner for loop in rings.corners.values() for corner in loop})
        self.inland = [corner for corner in corners if corner.circle < rings.depth]
        self.coastal = corners[len(self.inland) :]
        self._scale(smoothed(coast, 4), len(weights))
        self._link(rings)
        shares = np.array([weights[cell] for cell in rings.corners])
        self.targets = shares / shares.mean()
        self._start(rings, turn)

    def _scale(self, coast: Points, cells: int) -> None:
        self.origin = complex(coast.mean())
        narrow = (coast - self.origin).real / WIDENING + 1j * (coast - self.origin).imag
        self.unit = sqrt(_cross(narrow, np.roll(narrow, -1)).sum() / 2 / cells)
        self.coast: Points = np.asarray(narrow / self.unit, dtype=complex)
        self.tangents = headings(smoothed(self.coast, 6))
        self.step = float(abs(np.diff(self.coast)).mean())

    def _link(self, rings: Rings) -> None:
        index = {corner: at for at, corner in enumerate(self.inland)}
        index |= {c: len(self.inland) + at * SHORE_POINTS for at, c in enumerate(self.coastal)}
        edges = []
        for number, (cell, corners) in enumerate(rings.corners.items()):
            loop = [index[corner] for corner in corners]
            shore = SHORE_POINTS if cell.ring == rings.depth else 0
            loop[1:1] = range(loop[0] + 1, loop[0] + shore)
            edges += [
                (number, a, b, at >= shore) for at, (a, b) in enumerate(pairwise([*loop, loop[0]]))
            ]
        self.cell, self.tail, self.head, self.is_border = np.array(edges, dtype=np.intp).T

    def _start(self, rings: Rings, turn: float) -> None:
        """Corners go on rays from the middle, with equal areas between equal angles."""
        count = len(self.coast)
        swept = np.cumsum(np.maximum(_cross(self.coast, np.roll(self.coast, -1)), 1e-9))

        def stops(corners: list[Corner]) -> Reals:
            turns = np.array([float(corner.angle) / rings.sectors + turn for corner in corners])
            along = np.interp(turns % 1, swept / swept[-1], np.arange(count))
            return np.asarray(along + count * (turns // 1), dtype=float)

        inside = [sum(c.ring <= ring for c in rings.corners) for ring in range(rings.depth + 1)]
        reach = np.array([sqrt(inside[corner.circle] / inside[-1]) for corner in self.inland])
        self.points = (
            smoothed(self.coast, count / 40)[stops(self.inland).astype(int) % count] * reach
        )
        self.stops = stops(self.coastal)

    def _all_points(self) -> Points:
        count = len(self.coast)
        lengths = np.diff(self.stops, append=self.stops[0] + count)
        along = self.stops[:, None] + lengths[:, None] * np.arange(SHORE_POINTS) / SHORE_POINTS
        shore = np.interp(along.ravel() % count, np.arange(count), self.coast)
        return np.concatenate([self.points, shore])

    def _forces(self, points: Points) -> Points:
        tail, head = points[self.tail], points[self.head]
        cells = len(self.targets)
        wedges = _cross(tail, head)
        areas = np.maximum(np.bincount(self.cell, wedges, cells) / 2, 0.05)
        middles = _sums(self.cell, (tail + head) * wedges, cells) / 6 / areas
        edge = head - tail
        length = abs(edge) + 1e-9
        pressure = -1j * edge * (1 - areas / self.targets)[self.cell]
        pull = edge / length * (TENSION * length - 3 * np.maximum(0, SHORTEST - length))
        pull *= self.is_border
        spoke = tail - middles[self.cell]
        radius = 0.62 * np.sqrt(areas)[self.cell]
        rounding = ROUNDNESS * spoke * (radius / (abs(spoke) + 1e-9) - 1)
        drift = _sums(self.cell, rounding, cells) / np.bincount(self.cell)
        on_tail = _sums(self.tail, pressure + pull + rounding - drift[self.cell], len(points))
        return on_tail + _sums(self.head, pressure - pull, len(points))

    def relax(self) -> None:
        moves = 0.06 * self._forces(self._all_points())
        moves /= np.maximum(1, abs(moves) / 0.03)
        inland = len(self.inland)
        self.points = self.points + moves[:inland]
        tangents = self.tangents[self.stops.astype(int) % len(self.coast)]
        self.stops = self.stops + (moves[inland::SHORE_POINTS] * tangents.conj()).real / self.step
        crowding = np.maximum(
            0, 0.5 / self.step - np.diff(self.stops, append=self.stops[0] + len(self.coast))
        )
        self.stops += 0.25 * (np.roll(crowding, 1) - crowding)

    def inland_corners(self) -> dict[Corner, complex]:
        wide = (self.points.real * WIDENING + 1j * self.points.imag) * self.unit + self.origin
        return dict(zip(self.inland, map(complex, wide), strict=True))

    def coastal_corners(self) -> dict[Corner, int]:
        stops = (round(stop) % len(self.coast) for stop in self.stops)
        return dict(zip(self.coastal, stops, strict=True))
