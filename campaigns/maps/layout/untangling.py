"""Moves markers about, by simulated annealing, until few roads cross or pass under a marker.

Positions are complex numbers, in units that make a marker a square of side 1.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Roads = Sequence[tuple[int, int]]

# The least distance between markers, across or down, and the furthest that one may stray.
APART, REACH = 1.3, 50
# How wide a square round each marker roads should keep out of.
CLEARANCE = 1.15
# What each fault costs, in lengths of road.
CROSSING, UNDER_A_MARKER = 8, 12
# The pull towards the middle: the smaller the sheet, the larger its names on a screen.
INWARDS = 1
TRIES = 32
SWEEPS = 60
# Work is counted in moves, not in seconds, so that the result is always the same.
BUDGET = 5000
HOTTEST, COLDEST = 3, 0.1


class Tangle:
    def __init__(self, points: Points, roads: Roads) -> None:
        self.at = points
        self.roads = np.array(roads, dtype=int).reshape(-1, 2)

    def cost(self) -> float:
        """Of the whole, judged from a sample of the markers."""
        sample = range(0, len(self.at), 1 + len(self.roads) // 100)
        return sum(float(self._costs(marker, self.at[[marker]])[0]) for marker in sample)

    def anneal(self) -> None:
        random = np.random.RandomState(0)
        work = len(self.at) + len(self.roads) ** 2 / 5000
        sweeps = min(SWEEPS, int(BUDGET / work)) if len(self.roads) else 0
        for heat in np.geomspace(COLDEST, HOTTEST * sweeps / SWEEPS + COLDEST, sweeps)[::-1]:
            for marker in range(len(self.at)):
                spots = self._spots(marker, random)
                luck = heat * random.gumbel(size=len(spots))
                self.at[marker] = spots[np.argmin(self._costs(marker, spots) - luck)]

    def _neighbours(self, marker: int) -> NDArray[np.int_]:
        return np.asarray(self.roads[:, ::-1][self.roads == marker])

    def _spots(self, marker: int, random: np.random.RandomState) -> Points:
        """Where it is, and free spots near there and near its neighbours."""
        here = self.at[marker]
        around = random.choice(self.at[self._neighbours(marker)], TRIES)
        steps = random.normal(size=2 * TRIES) + 1j * random.normal(size=2 * TRIES)
        spots = np.append(here + steps[:TRIES] * 0.5, around + steps[TRIES:] * 1.5)
        return np.append(here, spots[apart(spots, np.delete(self.at, marker))])

    def _costs(self, marker: int, spots: Points) -> Numbers:
        """What the marker and its roads would cost at each spot."""
        neighbours = self._neighbours(marker)
        ends, starts = self.at[neighbours][:, None], spots[:, None, None]
        extent = np.append(spots, ends)
        rest = self.at[self.roads[(self.roads != marker).all(axis=1)]]
        one, other = rest[_near(rest[:, 0], rest[:, 1], extent)].T
        others = np.delete(self.at, marker)
        others = others[_near(others, others, extent)]
        crossed = _parts(starts, ends, one, other) & _parts(one, other, starts, ends)
        covered = _under(starts, ends, others).sum((1, 2)) + _under(one, other, starts).sum((1, 2))
        lengths = (abs(ends - starts) ** 1.3).sum((1, 2)) * 0.6
        faults = CROSSING * crossed.sum((1, 2)) + UNDER_A_MARKER * covered
        outlying = np.maximum(abs(spots.real), abs(spots.imag)) ** 3 / len(self.at)
        return np.asarray(faults + lengths + INWARDS * outlying)


def apart(spots: Points, markers: Points) -> NDArray[np.bool_]:
    """Which spots are on the sheet, and clear of all these markers."""
    across, down = (abs(axis(spots)[:, None] - axis(markers)) for axis in (np.real, np.imag))
    return np.asarray((np.maximum(across, down).min(axis=1) >= APART) & (abs(spots) < REACH))


def _near(one: Points, other: Points, extent: Points) -> NDArray[np.bool_]:
    """Which segments come within a marker of the box round `extent`."""
    near = np.ones(len(one), dtype=bool)
    for axis in np.real, np.imag:
        near &= np.maximum(axis(one), axis(other)) > axis(extent).min() - 1
        near &= np.minimum(axis(one), axis(other)) < axis(extent).max() + 1
    return near


def _parts(start: Points, end: Points, one: Points, other: Points) -> NDArray[np.bool_]:
    """Whether the line from `start` to `end` has the two points on opposite sides."""
    turn = np.conj(end - start)
    return ((one - start) * turn).imag * ((other - start) * turn).imag < -1e-6


def _under(start: Points, end: Points, marker: Points) -> Numbers:
    """0 for a road that is clear of a marker, and from 0.5 to 1 the nearer it is to the middle."""
    road = end - start
    seen = (marker - start) / road
    off = abs(seen.imag) * (abs(road) ** 2 / (abs(road.real) + abs(road.imag)) * 2 / CLEARANCE)
    return np.where((abs(seen.real - 0.5) < 0.499) & (off < 1), 1 - off / 2, 0)
