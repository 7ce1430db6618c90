"""Organisers' pictures of maps. Whatever comes in is decoded, and kept as a plain WebP."""

import base64
import binascii
import struct
from dataclasses import dataclass, replace
from io import BytesIO
from math import sqrt

from PIL import Image, ImageOps, UnidentifiedImageError

from campaigns.maps.drawing.colours import PARCHMENT
from campaigns.maps.schema import SHEET
from campaigns.rules.errors import BadInput

MAX_MEGAPIXELS = 50
SHORTEST_SIDE = 200
LONGEST_KEPT = 2400
MOST_ELONGATED = 5
# Every phone in the room fetches the picture.
MAX_KEPT_BYTES = 1_000_000
QUALITY = 80

# No other decoder ever sees an upload.
FORMATS = ("PNG", "JPEG", "WEBP")
OF_OLD_GAMES = (*FORMATS, "BMP", "GIF")
"""Those that come with a Conquest or a Domination map."""
# `_check_size` is stricter than Pillow's own limit, and its refusal gives the picture's size.
Image.MAX_IMAGE_PIXELS = None

_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, TypeError, struct.error)


@dataclass(frozen=True)
class Picture:
    webp: bytes
    width: int
    height: int
    scale: float = 1
    """Its pixels for each of the file's own."""


def read_picture(content: bytes, formats: tuple[str, ...] = FORMATS) -> Picture:
    """A picture that is already as this would save it is left alone, so copies lose nothing."""
    try:
        image = Image.open(BytesIO(content), formats=formats)
        _check_size(*image.size)
        longest = max(image.size)
        image.draft("RGB", (LONGEST_KEPT, LONGEST_KEPT))
        image.load()
        if _is_plain_webp(content) and max(image.size) <= LONGEST_KEPT:
            return Picture(content, *image.size)
        flat = _flattened(image)
    except UnidentifiedImageError:
        raise BadInput(
            "not_a_picture", "This is not a PNG, JPEG or WebP picture, or it is cut short."
        ) from None
    except _DAMAGE:
        raise BadInput(
            "damaged_picture", "The picture is damaged or cut short. Save or copy it again."
        ) from None
    saved = _saved(flat)
    return replace(saved, scale=max(saved.width, saved.height) / longest)


def data_address(webp: bytes) -> str:
    return "data:image/webp;base64," + base64.b64encode(webp).decode()


def embedded(address: str) -> Picture:
    """The picture inside a map file."""
    try:
        return read_picture(base64.b64decode(address.partition(",")[2], validate=True))
    except binascii.Error:
        code, cause = "damaged_picture", "The picture's base64 is damaged or cut short."
    except BadInput as refusal:
        code, cause = refusal.code, refusal.message
    raise BadInput(code, f"In the map, drawing, picture: {cause[0].lower()}{cause[1:]}")


def _check_size(width: int, height: int) -> None:
    size = f"The picture is {width} by {height} pixels"
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise BadInput(
            "picture_too_large", f"{size}, and the limit is {MAX_MEGAPIXELS} million. Shrink it."
        )
    if min(width, height) < SHORTEST_SIDE:
        raise BadInput("picture_too_small", f"{size}, and each side needs {SHORTEST_SIDE}.")
    # With a pixel to spare, since shrinking rounds the sides.
    if max(width, height) > MOST_ELONGATED * (min(width, height) + 1):
        raise BadInput("picture_too_narrow", f"{size}, too narrow for a screen. Crop it.")


def _is_plain_webp(content: bytes) -> bool:
    """One still frame, with nothing before or after it."""
    frame = int.from_bytes(content[16:20], "little")
    return content[8:16] == b"WEBPVP8 " and 20 + frame + frame % 2 == len(content) <= MAX_KEPT_BYTES


def _flattened(image: Image.Image) -> Image.Image:
    """Upright and on parchment, without the camera's notes of where it was."""
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((LONGEST_KEPT, LONGEST_KEPT))
    ImageOps.exif_transpose(image, in_place=True)
    sheet = Image.new("RGB", image.size, PARCHMENT)
    sheet.paste(image, mask=image if image.mode == "RGBA" else None)
    return sheet


def _saved(image: Image.Image) -> Picture:
    while True:
        file = BytesIO()
        image.save(file, "WEBP", quality=QUALITY, method=2)
        if file.tell() <= MAX_KEPT_BYTES:
            return Picture(file.getvalue(), *image.size)
        side = round(max(image.size) * 0.95 * (MAX_KEPT_BYTES / file.tell()) ** 0.5)
        image.thumbnail((side, side))


def sheet_for(width: float, height: float) -> tuple[int, int]:
    """A picture gets the area of the bundled map's sheet, so markers are the same size on all."""
    scale = sqrt(SHEET[0] * SHEET[1] / width / height)
    return round(width * scale), round(height * scale)
