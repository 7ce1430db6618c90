"""First positions for the markers of a connected map, with no two overlapping."""

from math import ceil, pi, sqrt

import numpy as np

from campaigns.maps.layout.untangling import APART, REACH, Numbers, Points, Roads, apart

# The usual length of a road, in markers. It leaves room to untangle.
STRIDE = 2.6
ROUNDS = 40


def spread(count: int, roads: Roads) -> Points:
    """As far apart on the sheet as they are by road: classical scaling, then SMACOF."""
    if count < 3:
        return winding(count, roads)
    distances = _distances(count, roads)
    products = distances**2 - (distances**2).mean(axis=0)
    sizes, axes = np.linalg.eigh(products.mean(axis=1)[:, None] - products)
    at = axes[:, -1] * sqrt(sizes[-1]) + 1j * axes[:, -2] * sqrt(abs(sizes[-2]))
    weights = (1 - np.eye(count)) / (distances + np.eye(count)) ** 2
    inverse = _inverse_laplacian(weights)
    for _ in range(ROUNDS):
        pushes = weights * distances / (abs(at[:, None] - at) + 1e-6)
        at = inverse @ (pushes.sum(axis=1) * at - pushes @ at)
    reach = min(2.5 * sqrt(count), REACH - 10)
    return _separated(at * min(STRIDE, reach / abs(at).max()))


def winding(count: int, roads: Roads) -> Points:
    """To and fro in rows, in the order of a walk. It suits a map that is one long road."""
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for one, other in roads:
        neighbours[one].append(other)
        neighbours[other].append(one)
    side = ceil(sqrt(count))
    walked: dict[int, complex] = {}
    ahead = [min(range(count), key=lambda marker: len(neighbours[marker]))]
    while ahead:
        if (marker := ahead.pop()) not in walked:
            row, column = divmod(len(walked), side)
            walked[marker] = complex((column - (side - 1) / 2) * (-1) ** row, row - side / 2)
            ahead += neighbours[marker]
    return np.array([walked[marker] * APART for marker in range(count)])


def _distances(count: int, roads: Roads) -> Numbers:
    """By the shortest way, where a road is as long as the biharmonic distance between its ends.

    That makes a short cut between far places a long road, so that it does not fold the map.
    """
    one, other = np.array(roads).T
    lengths = np.ones(len(roads))
    for _ in range(3):
        weights = np.zeros((count, count))
        weights[one, other] = weights[other, one] = lengths**-2
        inverse = _inverse_laplacian(weights)
        lengths = np.linalg.norm(inverse[one] - inverse[other], axis=1)
        lengths = np.clip(lengths / np.median(lengths), 0.5, 8)
    distances = np.where(np.eye(count), 0, np.inf)
    distances[one, other] = distances[other, one] = lengths
    for via in range(count):
        np.minimum(distances, distances[via] + distances[:, [via]], out=distances)
    return distances


def _inverse_laplacian(weights: Numbers) -> Numbers:
    return np.asarray(np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / len(weights)))


def _separated(at: Points) -> Points:
    """From the middle outwards, each marker takes the first free spot on a spiral round it."""
    steps = np.arange(60_000)
    spiral = 0.15 * np.sqrt(steps) * np.exp(1j * steps * pi * (3 - sqrt(5)))
    order = np.argsort(abs(at), kind="stable")
    for done, marker in enumerate(order[1:], 1):
        for start in range(0, len(spiral), 50):
            spots = at[marker] + spiral[start : start + 50]
            if len(free := spots[apart(spots, at[order[:done]])]):
                at[marker] = free[0]
                break
    return at
