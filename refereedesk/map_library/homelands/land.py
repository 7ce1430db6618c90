"""A map's borders as numbers, and the homelands that can be laid out on them."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random

import numpy as np
from numpy.typing import NDArray

from campaigns.rules.board import Board

Homes = list[list[int]]
"""The provinces of each homeland, by number, with its Capitol first."""

STEPS = 400
ARMIES = 3


class Land:
    def __init__(self, board: Board) -> None:
        self.ids = list(board.provinces)
        number = {id_: at for at, id_ in enumerate(self.ids)}
        self.near = [sorted(number[each] for each in board.neighbours[id_]) for id_ in self.ids]
        moves = map(board.distances, self.ids)
        self.moves = np.array([[each[id_] for id_ in self.ids] for each in moves], float)
        self.touches = (self.moves == 1).astype(np.float32)
        self.values = np.array([province.value for province in board.provinces.values()], float)

    def prospects(self, homes: Homes) -> NDArray[np.float64]:
        """For each faction: how near its rivals' armies start, how much land it shares with them,
        how much it reaches first, how much rival Capitols distract it, and how exposed its own is.
        """
        own = np.zeros((len(homes), len(self.ids)), bool)
        for faction, home in enumerate(homes):
            own[faction, home] = True
        frontage, rivals = ~own @ self.touches, 1 - np.eye(len(homes))
        starts = (
            np.array(home)[np.argsort(-frontage[n, home])[:ARMIES]] for n, home in enumerate(homes)
        )
        march = np.array([self.moves[each].mean(axis=0) for each in starts])
        to_capitols = np.array([self.moves[home].min(axis=0) for home in homes])[
            :, [h[0] for h in homes]
        ]
        pull, haunts = np.exp(-march / 2), np.exp(-march) * ~own
        haunts = np.sqrt(haunts / haunts.sum(axis=1, keepdims=True))
        share = pull / pull.sum(axis=0) * np.exp(-march / 10) @ (self.values * ~own.any(axis=0))
        found = (
            (np.exp(-march / 4) @ own.T / own.sum(axis=1) * rivals).sum(axis=0),
            (haunts @ haunts.T * rivals).sum(axis=0),
            np.log(0.5 + share),
            (np.exp(-to_capitols / 1.5) * rivals).sum(axis=1),
            (np.exp(-to_capitols / 4) * rivals).sum(axis=0),
        )
        return np.stack(found, axis=1)

    def grown(self, seeds: Homes, size: int, random: Random) -> Homes | None:
        """Each takes a neighbour in turn, near its Capitol. None if one is walled in."""
        homes, taken = [[*each] for each in seeds], {at for each in seeds for at in each}
        if len(taken) < sum(map(len, seeds)):
            return None
        for _ in range(size):
            for home in (each for each in homes if len(each) < size):
                free = {at for own in home for at in self.near[own]} - taken
                if not free:
                    return None
                away = self.moves[home[0]]
                home.append(min(sorted(free), key=lambda at: away[at] + 1.5 * random.random()))
                taken.add(home[-1])
        return homes

    def at_random(self, pinned: Homes, size: int, random: Random) -> Homes | None:
        for _ in range(300):
            free = random.sample(range(len(self.ids)), len(pinned))
            seeds = [each or [at] for each, at in zip(pinned, free, strict=True)]
            if homes := self.grown(seeds, size, random):
                return homes
        return None

    def improved(
        self,
        homes: Homes,
        pinned: Homes,
        size: int,
        random: Random,
        cost_of: Callable[[Homes], float],
    ) -> Homes:
        """By simulated annealing."""
        best = cost, _ = cost_of(homes), homes
        for step in range(STEPS):
            if not (other := self._changed(homes, pinned, size, random)):
                continue
            new, heat = cost_of(other), 0.7 * (1 - step / STEPS)
            if new < cost or random.random() < exp((cost - new) / heat):
                cost, homes = new, other
                best = min(best, (cost, homes))
        return best[1]

    def _changed(self, homes: Homes, pinned: Homes, size: int, random: Random) -> Homes | None:
        """One homeland moves, or changes its Capitol, or gives up a province for another."""
        which = random.randrange(len(homes))
        home, how = homes[which], random.random()
        if pinned[which]:
            start = pinned[which]
        elif how < 0.15:
            start = [random.randrange(len(self.ids))]
        elif how < 0.45:
            start = [random.choice(self.near[home[0]])]
        elif how < 0.6:
            start = random.sample(home, len(home))
        else:
            start = self._joined([home[0], *random.sample(home[1:], max(0, len(home) - 2))])
        return self.grown([*homes[:which], start, *homes[which + 1 :]], size, random)

    def _joined(self, provinces: Sequence[int]) -> list[int]:
        """Those that can be reached from the first through the others."""
        found = [provinces[0]]
        for at in found:
            found += [each for each in self.near[at] if each in provinces and each not in found]
        return found
