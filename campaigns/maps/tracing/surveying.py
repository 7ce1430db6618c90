"""What a picture shows before anyone has clicked on it. This is the slow part, and is kept."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.sparse import coo_array, csr_array

from campaigns.maps.shaping.raster import Labels, Reals, frontiers
from campaigns.maps.tracing import lines
from campaigns.maps.tracing.regions import HUE, Regions, basins

PIXELS = 620_000
"""Every picture is worked on at this size."""
STIFFNESS = 11
LARGEST_PIECE = 400
"""In pixels. A stroke can move a border by whole pieces."""
WITHIN_A_PIECE, WITHIN_A_TERRITORY = 0.3, 0.55
"""The most that a frontier may cost."""


@dataclass(frozen=True)
class Survey:
    pieces: Labels
    """A few thousand, none of which crosses a line."""
    regions: Regions
    """Of the pieces."""
    patches: Labels
    """By piece: what it joins if only lines and colours decide."""
    openness: csr_array
    """Between each two pieces: how freely a territory spreads from one to the other."""
    wall: Reals
    words: lines.Mask


@lru_cache(maxsize=2)
def survey(webp: bytes) -> Survey:
    image = Image.open(BytesIO(webp)).convert("RGB")
    scale = (PIXELS / image.width / image.height) ** 0.5
    size = round(image.width * scale), round(image.height * scale)
    colour = lines.colours(image.resize(size, Image.Resampling.LANCZOS))
    lettering = lines.lettering(colour)
    colour = lines.painted_over(colour, lettering)
    strong = lines.strength(colour)
    wall = lines.walls(strong)
    hollows = basins(ndimage.gaussian_filter(strong, 1) + _dimples(wall.shape))
    small = Regions.of(hollows, wall, colour)
    small.join_up(WITHIN_A_PIECE, lambda a, b: small.area[a] + small.area[b] <= LARGEST_PIECE)
    pieces = np.unique(small.wholes(), return_inverse=True)[1].astype(np.int32)[hollows]
    regions = Regions.of(pieces, wall, colour)
    unasked = regions.copy()
    unasked.join_up(WITHIN_A_TERRITORY, lambda a, b: True)
    return Survey(
        pieces, regions, unasked.wholes(), _openness(pieces, regions, wall), wall, lettering
    )


def _openness(pieces: Labels, regions: Regions, wall: Reals) -> csr_array:
    one, other, _, walled = frontiers(pieces, -np.exp(-STIFFNESS * wall))
    colour = np.array(regions.colour)
    unlike = np.linalg.norm(colour[one] - colour[other], axis=1).clip(max=HUE)
    half = coo_array((-walled * np.exp(-unlike * 16), (one, other)), (len(colour),) * 2)
    return csr_array(half + half.T)


def _dimples(shape: tuple[int, ...]) -> Reals:
    """So that a flat colour, too, falls into hollows of a usual size."""
    y, x = np.ogrid[: shape[0], : shape[1]]
    return np.asarray(0.02 * (np.cos(x / 2.7) + np.cos(y / 2.7)))
