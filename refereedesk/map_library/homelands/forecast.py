"""What each homeland of a placing should win, as a linear model that learns from played ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from refereedesk.map_library.homelands.land import Homes, Land

WEIGHTS = np.array([-36, -32, 16, -30, -21])
"""The points of win rate that each of `Land.prospects` is worth. They are a least-squares fit to
630 placings of four factions on random planar maps, with 60 to 80 campaigns on each."""
# How far the truth may lie from that, as standard deviations: as a share of each weight, and in
# points for a homeland's provinces, for its Capitol, and for all that is peculiar to one placing.
OF_A_WEIGHT, OF_PROVINCES, OF_A_CAPITOL, PECULIAR = 0.3, 5, 2, 3.5
DISTRUST = 0.2
"""Homelands that are alike are likelier to be fair than those whose differences cancel."""
SPREAD, SNUG = 3, 0.8

Reals = NDArray[np.float64]
Result = tuple[Homes, Sequence[float]]
"""With each homeland's wins."""


@dataclass(frozen=True)
class Forecast:
    land: Land
    weights: Reals
    """Of the prospects, then of holding each province, and then of having it as a Capitol."""
    unfairness: list[float]
    """Of each result: how far its win rates are expected to lie from an equal share."""

    @classmethod
    def after(cls, land: Land, results: Sequence[Result]) -> "Forecast":
        """By Bayesian linear regression."""
        count = len(land.ids)
        weights = np.concatenate([WEIGHTS, np.zeros(2 * count)])
        if not results:
            return cls(land, weights, [])
        doubt = (
            np.concatenate([OF_A_WEIGHT * WEIGHTS, [OF_PROVINCES] * count, [OF_A_CAPITOL] * count])
            ** 2
        )
        traits = np.concatenate([_traits(land, homes) for homes, _ in results])
        wins = np.array([each for _, each in results]) + 1e-3
        share, played = 100 / wins.shape[1], wins.sum(axis=1, keepdims=True)
        surprise = (100 * wins / played - share).ravel() - traits @ weights
        noise = (100 * share / played).repeat(wins.shape[1])
        alike = traits * doubt @ traits.T + PECULIAR**2 * np.eye(len(traits))
        inverse = np.linalg.inv(alike + np.diag(noise))
        expected = traits @ weights + alike @ inverse @ surprise
        squares = expected**2 + np.diag(alike - alike @ inverse @ alike)
        learned = weights + doubt * (traits.T @ inverse @ surprise)
        return cls(land, learned, np.sqrt(squares.reshape(wins.shape).mean(axis=1)).tolist())

    def cost(self, homes: Homes) -> float:
        """With a price on Capitols that lie close to a rival, and on straggling homelands."""
        land, prospects = self.land, self.land.prospects(homes)
        unlike = (_traits(land, homes, prospects) @ self.weights).std()
        unlike += DISTRUST * prospects.std(axis=0) @ abs(WEIGHTS)
        worth = np.std([land.values[home].sum() for home in homes])
        straggle = np.mean([land.moves[home[0], home].mean() for home in homes])
        return float(unlike + worth + SPREAD * prospects[:, 3].mean() + SNUG * straggle)


def _traits(land: Land, homes: Homes, prospects: Reals | None = None) -> Reals:
    """A row for each homeland, as it differs from their mean."""
    held = np.zeros((len(homes), 2, len(land.ids)))
    for faction, home in enumerate(homes):
        held[faction, 0, home], held[faction, 1, home[0]] = 1 / len(home), 1
    prospects = land.prospects(homes) if prospects is None else prospects
    traits = np.hstack([prospects, held.reshape(len(homes), -1)])
    return np.asarray(traits - traits.mean(axis=0))
