"""Pictures of maps as people make them, each with the truth about its borders."""

from dataclasses import dataclass
from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage
from scipy.spatial import KDTree

from campaigns.maps.shaping.raster import contacts

NAMES = ["Ashford", "Marsh of Kell", "Tor", "Greyhollow", "Dun Moor", "Eastwatch", "Veil", "Orrin"]


@dataclass
class DrawnMap:
    jpeg: bytes
    clicks: dict
    """By name, in pixels."""
    borders: set
    corners: set
    """Pairs that barely touch, so that either answer is right."""


def drawn_map(
    seed, count=24, width=1400, coloured=True, line=3, gaps=True, sea="#9db8c9", names=NAMES
):
    """With lettering, grain, gaps in its lines, uneven light and a JPEG's noise."""
    random, height = Random(seed), width * 5 // 7
    labels = _territories(np.random.default_rng(seed), count, width, height)
    tints = [
        [random.randint(150, 245) for _ in "rgb"] if coloured else [236, 226, 200]
        for _ in range(count)
    ]
    pixels = np.array([Image.new("RGB", (1, 1), sea).getpixel((0, 0)), *tints], float)[labels]
    inked = ndimage.maximum_filter(labels, line) != ndimage.minimum_filter(labels, line)
    rows, columns = np.nonzero(inked)
    for at in random.sample(range(len(rows)), count * gaps):
        reach = width // 200
        inked[
            max(0, rows[at] - reach) : rows[at] + reach,
            max(0, columns[at] - reach) : columns[at] + reach,
        ] = False
    pixels[inked] = 50, 40, 30
    image, clicks = Image.fromarray(pixels.astype("uint8")), {}
    font = ImageFont.load_default(width / 16 / count**0.5 * 1.3)
    for number in range(1, count + 1):
        y, x = ndimage.center_of_mass(labels == number)
        ImageDraw.Draw(image).text((x, y), random.choice(names), "black", font, "mm")
        clicks[f"Land {number}"] = [
            x + random.uniform(-1, 1) * width / 100,
            y + random.uniform(-1, 1) * width / 100,
        ]
    y, x = np.mgrid[:height, :width] / width
    light = 1 - 0.75 * ((x - random.random()) ** 2 + (y - 0.3) ** 2) / 1.2
    grain = np.random.default_rng(seed).normal(0, 6, (height, width, 1))
    photo = (np.asarray(image) * light[..., None] + grain).clip(0, 255).astype("uint8")
    Image.fromarray(photo).save(file := BytesIO(), "JPEG", quality=55)
    lengths = {frozenset(f"Land {n}" for n in pair): n for pair, n in contacts(labels).items()}
    corners = {pair for pair, length in lengths.items() if length < width / 80}
    return DrawnMap(file.getvalue(), clicks, lengths.keys() - corners, corners)


def _territories(random, count, width, height):
    """An island of winding borders, numbered from 1."""
    y, x = np.mgrid[:height, :width] / width
    for axis in x, y:
        axis += np.asarray(
            Image.fromarray(random.normal(0, 0.007, (14, 20))).resize(
                (width, height), Image.Resampling.BICUBIC
            )
        )
    on_land = abs((x - 0.5) / 0.44) ** 3 + abs((y - 0.357) / 0.3) ** 3 < 1
    land = np.stack([x[on_land], y[on_land]], axis=1)
    sample, sites = land[random.choice(len(land), 5000)], land[random.choice(len(land), count)]
    for _ in range(3):
        nearest = KDTree(sites).query(sample)[1]
        sites = np.array([sample[nearest == n].mean(axis=0) for n in range(count)])
    labels = np.zeros((height, width), np.int32)
    labels[on_land] = KDTree(sites).query(land)[1] + 1
    return labels
