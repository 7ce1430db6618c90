"""A map as pixels, each with the number of its province, or 0 for none."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage
from shapely.geometry.base import BaseGeometry

from campaigns.maps.schema import MOST_POINTS

Labels = NDArray[np.int32]
Reals = NDArray[Any]
Pair = tuple[int, int]
"""The lower number first."""

MOST_PARTS = 30
"""Of one province."""
STRAIT = 2
"""How many pixels each of two provinces gives up, to be parted from the other."""


def painted(shapes: Sequence[BaseGeometry], width: int, height: int) -> Labels:
    """Numbered from 1. The smaller lies on top, where two overlap."""
    image = Image.new("I", (width, height))
    pen = ImageDraw.Draw(image)
    parts, owners = shapely.get_parts(shapes, return_index=True)
    for at in np.argsort(-shapely.area(shapely.polygons(shapely.get_exterior_ring(parts)))):
        pen.polygon(
            (shapely.get_coordinates(parts[at].exterior) - 0.5).ravel().tolist(),
            int(owners[at]) + 1,
        )
        for hole in parts[at].interiors:
            pen.polygon((shapely.get_coordinates(hole) - 0.5).ravel().tolist(), 0)
    return np.array(image, dtype=np.int32)


def frontiers(labels: NDArray[Any], *values: Reals) -> tuple[NDArray[Any], ...]:
    """Each two numbers that touch, for how many pixels, and each value's sum along there."""
    base, keys, along = int(labels.max()) + 1, [], [list[Reals]() for _ in values]
    for one, other in (np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:]):
        apart = labels[one] != labels[other]
        a, b = labels[one][apart].astype(np.int64), labels[other][apart].astype(np.int64)
        keys.append(np.minimum(a, b) * base + np.maximum(a, b))
        for found, value in zip(along, values, strict=True):
            found.append(np.maximum(value[one][apart], value[other][apart]))
    pairs, which, lengths = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    sums = (np.bincount(which, np.concatenate(each), len(pairs)) for each in along)
    return pairs // base, pairs % base, lengths, *sums


def contacts(labels: Labels) -> dict[Pair, int]:
    """For how many pixels each two provinces touch."""
    ones, others, lengths = (each.tolist() for each in frontiers(labels))
    return {(a, b): length for a, b, length in zip(ones, others, lengths, strict=True) if a}


def filled(labels: Labels, gaps: NDArray[np.bool_]) -> Labels:
    """Each pixel in the gaps gets the number of the nearest that is not."""
    if gaps.all() or not gaps.any():
        return labels
    nearest = ndimage.distance_transform_edt(gaps, return_distances=False, return_indices=True)
    return np.asarray(labels[nearest[0], nearest[1]])


def without_cracks(labels: Labels, widest: int) -> Labels:
    """What is nobody's, and is narrower than that, goes to its sides."""
    nobodys = labels == 0
    return filled(labels, nobodys & ~ndimage.grey_opening(nobodys, (widest, widest)))


def cores(labels: Labels, reach: int) -> NDArray[np.bool_]:
    """The pixels that have none of another number within that reach."""
    side = 2 * reach + 1
    return np.asarray(ndimage.minimum_filter(labels, side) == ndimage.maximum_filter(labels, side))


def parted(labels: Labels, pairs: Iterable[Pair], width: int = STRAIT) -> Labels:
    """With a strait between each of those pairs."""
    labels, boxes = labels.copy(), ndimage.find_objects(labels)
    for one, other in pairs:
        box = tuple(slice(max(0, each.start - width), each.stop + width) for each in boxes[one - 1])
        window = labels[box]
        first, second = window == one, window == other
        for own, rival in (first, second), (second, first):
            strait = own & ndimage.binary_dilation(rival, iterations=width)
            if strait.sum() < own.sum():
                window[strait] = 0
    return labels


def shapes(labels: Labels, unit: float, roughness: float) -> dict[int, BaseGeometry]:
    """Smooth outlines, in which neighbours repeat the same points. A pixel is `unit` across."""
    lines = [_smoothed(line) for line in shapely.get_parts(shapely.line_merge(_cracks(labels)))]
    simple = shapely.simplify(lines, roughness, preserve_topology=False)
    net = shapely.union_all(shapely.transform(simple, lambda points: points * unit), grid_size=0.5)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(net)))
    middles = shapely.get_point(shapely.maximum_inscribed_circle(faces, unit), 0)
    x, y = (shapely.get_coordinates(middles) / unit).astype(int).T
    owners = labels[y.clip(0, labels.shape[0] - 1), x.clip(0, labels.shape[1] - 1)]
    return {n: shapely.coverage_union_all(faces[owners == n]) for n in set(owners.tolist()) - {0}}


def _cracks(labels: Labels) -> shapely.MultiLineString:
    """The sides of pixels at which the number changes."""
    padded = np.pad(labels, 1)
    y, x = np.nonzero(padded[1:-1, :-1] != padded[1:-1, 1:])
    upright = np.stack([x, y, x, y + 1], axis=1)
    y, x = np.nonzero(padded[:-1, 1:-1] != padded[1:, 1:-1])
    level = np.stack([x, y, x + 1, y], axis=1)
    ends = np.concatenate([upright, level]).reshape(-1, 2, 2).astype(float)
    return cast(
        shapely.MultiLineString, shapely.multilinestrings(np.asarray(shapely.linestrings(ends)))
    )


def _smoothed(line: shapely.LineString) -> shapely.LineString:
    """Without the pixels' steps. Its ends stay, since other lines meet it there."""
    points = shapely.get_coordinates(line)
    smooth = ndimage.gaussian_filter1d(points, 1.3, axis=0, mode="nearest")
    smooth[0], smooth[-1] = points[0], points[-1]
    return shapely.LineString(smooth)


def within_limits(labels: Labels, unit: float) -> tuple[dict[int, BaseGeometry], bool]:
    """Shapes that a map file can hold, and whether their outlines had to be made simpler."""
    for roughness in 0.45, 0.9, 1.8, 3.6, 7.2:
        found = _unpinched(labels, unit, roughness)
        rings = shapely.get_rings(shapely.get_parts(list(found.values())))
        if shapely.get_num_points(rings).max(initial=0) <= MOST_POINTS:
            break
    return found, roughness > 0.45


def _unpinched(labels: Labels, unit: float, roughness: float) -> dict[int, BaseGeometry]:
    """Smoothing can close the last pixels between two provinces, which then need more."""
    found, meant = shapes(labels, unit, roughness), contacts(labels).keys()
    for width in range(STRAIT + 1, STRAIT + 5):
        if pinched := _touching(found) - meant:
            labels = parted(labels, pinched, width)
            found = shapes(labels, unit, roughness)
        else:
            break
    return found


def _touching(found: dict[int, BaseGeometry]) -> set[Pair]:
    numbers, all_ = np.array([*found]), np.array([*found.values()], dtype=object)
    one, other = shapely.STRtree(all_).query(all_)
    ordered = numbers[one] < numbers[other]
    one, other = one[ordered], other[ordered]
    along = shapely.relate_pattern(all_[one], all_[other], "****1****")
    return set(zip(numbers[one[along]].tolist(), numbers[other[along]].tolist(), strict=True))


def without_specks(labels: Labels, least: int) -> Labels:
    """Islets and holes of fewer pixels go, but for the largest part of each province."""
    specks = np.zeros(labels.shape, bool)
    boxes = [np.s_[:, :], *ndimage.find_objects(labels)]
    for number, box in ((n, box) for n, box in enumerate(boxes) if box):
        parts, _ = ndimage.label(labels[box] == number)
        sizes = np.bincount(parts.ravel(), minlength=2)
        sizes[0] = 0
        kept = sizes >= min(least, sizes.max())
        kept[np.argsort(-sizes)[MOST_PARTS if number else len(sizes) :]] = False
        specks[box] |= ~kept[parts] & (parts > 0)
    return filled(labels, specks)


def dot(labels: Labels, at: tuple[int, int], radius: float, number: int) -> None:
    """Gives a disc round that row and column to the province."""
    y, x = np.ogrid[: labels.shape[0], : labels.shape[1]]
    labels[(y - at[0]) ** 2 + (x - at[1]) ** 2 <= radius**2] = number
