"""Which pieces of a picture are sea or margin, though nobody has clicked to say so."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from campaigns.maps.shaping.raster import Labels
from campaigns.maps.tracing.surveying import Survey

VAST = 4.5
"""A patch at the picture's edge is the sea if it is so many times as large as a usual territory."""
ENOUGH_CLICKS = 5
"""To tell what is usual."""
DISTINCT = 0.1
"""How far the land's hue must lie from the sea's, for hue to tell them apart."""
LIKE_THE_SEA = 0.12

Chosen = NDArray[np.bool_]


def waters(found: Survey, clicked: Sequence[int], outside: Sequence[int]) -> tuple[Chosen, Chosen]:
    """The pieces of the open sea, and all that have its colour. `clicked` are patches."""
    sea = np.isin(found.patches, list(_open_sea(found, clicked)))
    known = sea | np.isin(found.patches, found.patches[list(outside)]) & ~np.isin(
        found.patches, clicked
    )
    if not known.any() or len(clicked) < ENOUGH_CLICKS:
        return sea, np.zeros_like(sea)
    area = np.array(found.regions.area)
    hues = np.array(found.regions.colour) * (0.35, 1, 1)
    unlike = KDTree(hues[known & (area >= np.median(area[known]))]).query(hues)[0]
    by_patch = np.bincount(found.patches, unlike * area) / np.bincount(found.patches, area).clip(1)
    land = np.median(by_patch[list(clicked)])
    return sea, (by_patch[found.patches] < min(LIKE_THE_SEA, land / 3)) & (land > DISTINCT)


def at_the_edge(found: Survey) -> Labels:
    pieces = found.pieces
    return np.unique(np.concatenate([pieces[0], pieces[-1], pieces[:, 0], pieces[:, -1]]))


def _open_sea(found: Survey, clicked: Sequence[int]) -> set[int]:
    """The patches at the picture's edge that are no territory, even if a click fell in one."""
    area, enough = np.bincount(found.patches, found.regions.area), len(clicked) >= ENOUGH_CLICKS
    usual = np.median(area[list(clicked)]) if enough else area.sum() / 20
    edge, touching = np.unique(found.patches[at_the_edge(found)], return_counts=True)
    crowded = {each for each in clicked if clicked.count(each) > max(1, len(clicked) / 5)}
    vast = set(edge[area[edge] > VAST * usual].tolist()) - (crowded if enough else {*clicked})
    surrounding = set(edge[touching > touching.sum() / 3].tolist()) - {*clicked}
    return vast | surrounding
