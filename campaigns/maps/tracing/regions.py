"""Neighbouring regions of a picture, joined in the order of the faintest frontier."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from math import dist, sqrt

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from campaigns.maps.shaping.raster import Labels, Reals, frontiers

SMALL = 160
"""In pixels. A smaller region, such as a letter, is joined more readily."""
HUE = 0.25
"""The most that a difference of colour adds to a frontier's cost."""


def basins(relief: Reals) -> Labels:
    """A number for each hollow, on all the pixels that drain into it."""
    height, width = relief.shape
    padded, index = np.pad(relief, 1, constant_values=np.inf), np.arange(relief.size)
    steps = [(0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)]
    around = np.stack([padded[1 + y : 1 + y + height, 1 + x : 1 + x + width] for y, x in steps])
    downhill = np.array([y * width + x for y, x in steps])[around.argmin(axis=0).ravel()]
    flow = coo_array((np.ones(relief.size, bool), (index, index + downhill)), (relief.size,) * 2)
    return np.asarray(connected_components(flow)[1].reshape(relief.shape), dtype=np.int32)


@dataclass
class Regions:
    """By number. One that has been joined to another has no neighbours left."""

    area: list[float]
    colour: list[tuple[float, ...]]
    near: list[dict[int, tuple[float, float]]]
    """The length of the frontier with each neighbour, and the sum of the wall along it."""
    joined_to: list[int]

    @classmethod
    def of(cls, labels: Labels, wall: Reals, colour: Reals) -> "Regions":
        area = np.bincount(labels.ravel())
        means = np.stack([np.bincount(labels.ravel(), each.ravel()) / area for each in colour], 1)
        near: list[dict[int, tuple[float, float]]] = [{} for _ in area]
        for a, b, length, total in zip(*(x.tolist() for x in frontiers(labels, wall)), strict=True):
            near[a][b] = near[b][a] = length, total
        return cls(area.tolist(), list(map(tuple, means.tolist())), near, list(range(len(area))))

    def copy(self) -> "Regions":
        return Regions([*self.area], [*self.colour], [*map(dict, self.near)], [*self.joined_to])

    def wall(self, one: int, other: int) -> float:
        length, total = self.near[one][other]
        return total / length

    def cost(self, one: int, other: int) -> float:
        unlike = min(HUE, dist(self.colour[one], self.colour[other]))
        smaller = min(self.area[one], self.area[other], SMALL)
        return (self.wall(one, other) + unlike) * sqrt(smaller / SMALL)

    def join_up(
        self,
        most: float,
        may_join: Callable[[int, int], bool],
        joined: Callable[[int, int], None] = lambda kept, gone: None,
    ) -> None:
        """Until every frontier that may go costs more than `most`."""
        pairs = ((a, b) for a, near in enumerate(self.near) for b in near if a < b)
        queue = [(self.cost(a, b), a, b) for a, b in pairs]
        heapq.heapify(queue)
        while queue and queue[0][0] <= most:
            queued, kept, gone = heapq.heappop(queue)
            if gone not in self.near[kept] or not may_join(kept, gone):
                continue
            if (now := self.cost(kept, gone)) > queued + 0.01:
                heapq.heappush(queue, (now, kept, gone))
                continue
            if len(self.near[kept]) < len(self.near[gone]):
                kept, gone = gone, kept
            for other in self._join(kept, gone):
                heapq.heappush(queue, (self.cost(kept, other), kept, other))
            joined(kept, gone)

    def wholes(self) -> Labels:
        """By each number, that of the region which it is part of now."""
        whole = np.array(self.joined_to, dtype=np.int32)
        while (whole[whole] != whole).any():
            whole = whole[whole]
        return whole

    def _join(self, kept: int, gone: int) -> list[int]:
        """Gives the neighbours whose frontiers have changed."""
        one, other = self.area[kept], self.area[gone]
        mixed = zip(self.colour[kept], self.colour[gone], strict=True)
        self.colour[kept] = tuple((a * one + b * other) / (one + other) for a, b in mixed)
        self.area[kept], self.joined_to[gone] = one + other, kept
        own, theirs, self.near[gone] = self.near[kept], self.near[gone], {}
        del own[gone], theirs[kept]
        for each, (length, total) in theirs.items():
            before = own.get(each, (0, 0))
            own[each] = self.near[each][kept] = before[0] + length, before[1] + total
            del self.near[each][gone]
        return list(theirs)
