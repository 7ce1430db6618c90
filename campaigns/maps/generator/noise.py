"""Smooth randomness for coasts and borders. Points are complex numbers, with y downwards."""

from math import tau
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Reals = NDArray[np.float64]


def ripple(random: Random, count: int, lowest: int, highest: int, fading: float) -> Reals:
    """`count` values of a closed wave whose harmonics weaken as a power, with a spread of 1."""
    spectrum = np.zeros(count // 2 + 1, dtype=complex)
    for harmonic in range(lowest, min(highest, count // 2) + 1):
        phase = np.exp(1j * tau * random.random())
        spectrum[harmonic] = phase * (0.5 + random.random()) / harmonic**fading
    wave = np.fft.irfft(spectrum, count)
    return wave / float(wave.std())


def smoothed(loop: Points, reach: float) -> Points:
    """A closed line blurred over about `reach` of its points."""
    blur = np.exp(-0.5 * (tau * reach * np.fft.fftfreq(len(loop))) ** 2)
    return np.fft.ifft(np.fft.fft(loop) * blur)


def evenly(loop: Points, step: float) -> Points:
    """A closed line with its points `step` apart."""
    closed = np.append(loop, loop[0])
    along = np.append(0, np.cumsum(abs(np.diff(closed))))
    stops = np.linspace(0, along[-1], round(along[-1] / step), endpoint=False)
    return np.asarray(np.interp(stops, along, closed), dtype=complex)


def as_ring(loop: Points) -> shapely.LinearRing:
    return shapely.LinearRing(np.column_stack([loop.real, loop.imag]))


def headings(loop: Points) -> Points:
    steps = np.roll(loop, -1) - np.roll(loop, 1)
    return np.asarray(steps / abs(steps), dtype=complex)
