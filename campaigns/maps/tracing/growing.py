"""From the clicks on a picture to the pixels of each territory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.sparse import csc_array, diags_array
from scipy.sparse.linalg import splu

from campaigns.maps.shaping import raster
from campaigns.maps.shaping.raster import Labels
from campaigns.maps.tracing.surveying import WITHIN_A_TERRITORY, Survey
from campaigns.maps.tracing.waters import at_the_edge, waters

Pixel = tuple[int, int]
"""Its row and its column."""

OUTSIDE, UNASKED = -1, 0
FINGER = 8
"""The reach of a click, in pixels, on its own side of any line."""
NEAR_MISS = 26
"""How far from an island its click may lie."""
FAINT, REMNANT = 0.75, 0.45
"""A patch with no click joins a territory across so faint a line, or if it is so small a part."""
LEAST_RADIUS, THINNEST, WIDEST_LINE = 7, 2, 4


def grow(found: Survey, clicks: Sequence[Sequence[Pixel]], outside: Sequence[Pixel]) -> Labels:
    """Territories are numbered from 1, in the order of their `clicks`."""
    seeds = _seeds(found, clicks, outside)
    owner = _without_unclicked(found, _spread(found, seeds), seeds)
    return _tidied(owner.clip(0)[found.pieces], clicks)


def _spread(found: Survey, seeds: Labels) -> Labels:
    """Each piece goes to the seed that a random walk from it would most likely meet first.

    So a territory flows round lettering, and hardly through a gap in a line.
    """
    free, owners = seeds == UNASKED, np.unique(seeds[seeds != UNASKED])
    if not len(owners) or not free.any():
        return seeds
    inflow = found.openness[free] @ (seeds[:, None] == owners).astype(float)
    balance = diags_array(found.openness.sum(axis=1)) - found.openness
    chances = splu(csc_array(balance.tocsr()[free][:, free])).solve(inflow)
    spread = seeds.copy()
    spread[free] = owners[chances.argmax(axis=1)]
    return spread


def _without_unclicked(found: Survey, spread: Labels, seeds: Labels) -> Labels:
    """A large patch behind a clear line is a territory that has had no click yet."""
    regions, label, clicked = found.regions.copy(), spread.tolist(), (seeds != UNASKED).tolist()

    def inherit(kept: int, gone: int) -> None:
        clicked[kept] |= clicked[gone]

    def is_a_remnant(a: int, b: int) -> bool:
        spare, rest = (b, a) if clicked[a] else (a, b)
        lesser = regions.area[spare] < REMNANT * min(regions.area[rest], found.pieces.size / 20)
        return label[a] == label[b] and (lesser or regions.cost(a, b) < FAINT)

    regions.join_up(WITHIN_A_TERRITORY, lambda a, b: label[a] == label[b], inherit)
    for _ in range(2):
        regions.join_up(2, is_a_remnant, inherit)
    return np.where(np.array(clicked)[regions.wholes()], spread, UNASKED).astype(np.int32)


def _seeds(found: Survey, clicks: Sequence[Sequence[Pixel]], outside: Sequence[Pixel]) -> Labels:
    """By piece. A territory's first click may have missed an island, but a further one is meant."""
    owner = np.zeros(len(found.patches), np.int32)
    clicked = [int(found.patches[found.pieces[each[0]]]) for each in clicks]
    sea, wet = waters(found, clicked, [found.pieces[at] for at in outside])
    unclicked = ~np.isin(found.patches, clicked)
    edge = np.isin(np.arange(len(owner)), at_the_edge(found))
    owner[(sea & edge) | (wet & unclicked)] = OUTSIDE
    aimed = []
    for first, *_ in clicks:
        missed = (sea | wet)[found.pieces[first]]
        ashore = _nearest(found, first, ~(sea | wet) & unclicked) if missed else None
        aimed.append(ashore or first)
        patch = found.patches == found.patches[found.pieces[first]]
        if ashore or (patch & edge).any():
            owner[patch & wet] = OUTSIDE
    for number, at in enumerate(aimed, start=1):
        near = np.unique(found.pieces[_around(at, FINGER)])
        owner[near[found.patches[near] == found.patches[found.pieces[at]]]] = number
    for at in outside:
        owner[found.pieces[at]] = OUTSIDE
    for number, (at, (_, *further)) in enumerate(zip(aimed, clicks, strict=True), start=1):
        owner[[found.pieces[each] for each in (at, *further)]] = number
    return owner


def _nearest(found: Survey, at: Pixel, wanted: NDArray[np.bool_]) -> Pixel | None:
    """The middle of what there is of those pieces nearby."""
    rows, columns = _around(at, NEAR_MISS)
    depth = ndimage.distance_transform_edt(np.pad(wanted[found.pieces[rows, columns]], 1))[
        1:-1, 1:-1
    ]
    y, x = np.unravel_index(depth.argmax(), depth.shape)
    return (rows.start + int(y), columns.start + int(x)) if depth.max() > THINNEST else None


def _tidied(labels: Labels, clicks: Sequence[Sequence[Pixel]]) -> Labels:
    """What is as thin as a line goes to its sides. A click that found nothing gets a small disc."""
    nobodys = labels == 0
    wide = ndimage.grey_opening(nobodys, (2 * WIDEST_LINE + 1,) * 2)
    solid = ndimage.maximum_filter(raster.cores(labels, THINNEST) & ~nobodys, 2 * THINNEST + 1)
    kept = np.where(nobodys, wide, solid)
    labels = raster.without_specks(raster.filled(labels, ~kept), 60)
    sizes = np.bincount(labels.ravel(), minlength=len(clicks) + 1)
    for number in (n for n in range(1, len(sizes)) if sizes[n] < 2 * LEAST_RADIUS**2):
        raster.dot(labels, clicks[number - 1][0], LEAST_RADIUS, number)
    return labels


def _around(at: Pixel, reach: int) -> tuple[slice, ...]:
    return tuple(slice(max(0, each - reach), each + reach + 1) for each in at)
