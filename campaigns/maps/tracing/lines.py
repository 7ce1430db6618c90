"""How surely each pixel of a picture lies on a line, or on a change of colour."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from campaigns.maps.shaping.raster import Reals

FAINTEST = 0.012
"""A slope of the logarithm of brightness, for each pixel. Less is never taken for a line."""
ABOVE_NOISE = 3.2
PATCH = 8
STRAIGHT = 0.72
TALLEST_LETTERING, SHORTEST_WORD = 42, 29

Mask = NDArray[np.bool_]


def colours(image: Image.Image) -> Reals:
    """Brightness and two hues, as logarithms, so that uneven light changes no difference."""
    red, green, blue = np.log(np.asarray(image, dtype=np.float32).transpose(2, 0, 1) + 24)
    return np.stack([(red + 2 * green + blue) / 4, (red - green) / 2, (red + green) / 4 - blue / 2])


def strength(colour: Reals) -> Reals:
    """About 1 for the faintest line that stands out from the grain around it."""
    smooth = ndimage.gaussian_filter(colour, (0, 1, 1))
    down, across = np.gradient(smooth, axis=(1, 2))
    slope = np.sqrt((down**2 + across**2).sum(axis=0))
    # A line has no slope along its middle, but there it is darker or paler than both its sides.
    ridge = np.abs(ndimage.gaussian_filter(smooth[0], 2) - smooth[0]) * 0.7
    found = ndimage.gaussian_filter(np.maximum(slope, ridge), 0.8)
    grain = ndimage.percentile_filter(found[::PATCH, ::PATCH], 35, 9)
    grain = np.asarray(Image.fromarray(grain).resize(found.shape[::-1], Image.Resampling.BILINEAR))
    return np.asarray(found / np.maximum(FAINTEST, ABOVE_NOISE * grain))


def walls(strong: Reals) -> Reals:
    """From 0 to 1, so that a bold line counts for little more than a thin one."""
    return np.asarray(strong**2 / (1 + strong**2))


def lettering(colour: Reals) -> Mask:
    inked = strength(colour) > 1.3
    letters = _loose_marks(colour[0], inked)
    return ndimage.binary_dilation(letters, iterations=2) & (letters | ~inked) | _words(
        colour[0], inked
    )


def painted_over(colour: Reals, mask: Mask) -> Reals:
    """With the colours around it."""
    if mask.all():
        return colour
    rows, columns = ndimage.distance_transform_edt(
        mask, return_distances=False, return_indices=True
    )
    return np.where(mask, ndimage.uniform_filter(colour[:, rows, columns], (0, 7, 7)), colour)


def _loose_marks(brightness: Reals, inked: Mask) -> Mask:
    """Those that are low, touch no line, enclose nothing, and are no piece of a broken line."""
    marks, _ = ndimage.label(inked)
    down, across = np.gradient(ndimage.gaussian_filter(brightness, 0.7))
    # Squared, the slopes on both sides of a line point the same way, and those of a word cancel.
    loose, doubled = np.zeros_like(inked), (across + 1j * down) ** 2
    for number, (rows, columns) in enumerate(ndimage.find_objects(marks), start=1):
        height, width = rows.stop - rows.start, columns.stop - columns.start
        if height < TALLEST_LETTERING and width < 8 * height:
            mark = marks[rows, columns] == number
            whole = ndimage.binary_fill_holes(mark)
            own = doubled[rows, columns][mark]
            is_a_line = abs(own.sum()) > STRAIGHT * abs(own).sum() and width + height > 24
            if not is_a_line and not ndimage.binary_erosion(whole & ~mark, iterations=4).any():
                loose[rows, columns] |= whole
    return loose


def _words(brightness: Reals, inked: Mask) -> Mask:
    """Level runs of strokes that rise and fall, even where they reach from border to border."""
    across = np.gradient(ndimage.gaussian_filter(brightness, 0.7), axis=1) * inked
    rising, falling = (
        ndimage.uniform_filter(np.maximum(each, 0), (3, 9)) for each in (across, -across)
    )
    strokes = np.minimum(rising, falling) > FAINTEST
    runs = ndimage.maximum_filter(
        ndimage.minimum_filter(strokes, (3, SHORTEST_WORD)), (3, SHORTEST_WORD - 10)
    )
    return np.asarray(ndimage.maximum_filter(runs, (9, 1)))
