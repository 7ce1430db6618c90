"""The coin for a province's value, the scroll for its note, and spots where they hide nothing."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import cos, dist, hypot, sin, tau

from campaigns.maps.drawing.colours import INK
from campaigns.maps.drawing.labels import label_box
from campaigns.maps.drawing.ornaments import GOLD, PAPER
from campaigns.maps.drawing.svg import loops, placed, tag, text
from campaigns.maps.outlines import sides
from campaigns.maps.schema import Box, Place, Point, Spot

RADIUS = 17
# Each is a share of the coin's full size, and the share of that which may overhang the border.
TRIES = ((1, 0), (0.88, 0), (0.76, 0), (0.76, 0.4), (0.66, 0.8))
ROWS = 60
SCROLL = "M-10-8H-15Q-16-14-10-14H7Q10-14 10-9V8H15Q16 14 10 14H-7Q-10 14-10 9Z"
# Twelve points, so that it is not taken for a homeland's round seal.
RIM = loops(
    [
        (round(reach * cos(n * tau / 24), 1), round(reach * sin(n * tau / 24), 1))
        for n, reach in enumerate((RADIUS, RADIUS - 2.6) * 12)
    ]
)


def coin(value: int, spot: Spot) -> str:
    x, y, radius = spot
    return tag(
        "g",
        tag("path", d=RIM, class_="field", fill=GOLD, stroke=INK, stroke_width=1.8),
        tag("circle", r=12, fill=PAPER, fill_opacity=0.55),
        text(
            str(value),
            y=7.5 if value < 10 else 6,
            class_="charge",
            fill=INK,
            textLength=22 if value > 9 else None,
            lengthAdjust="spacingAndGlyphs",
        ),
        class_="coin",
        font_size=30 if value < 10 else 24,
        transform=placed(x, y, radius / RADIUS),
    )


def scroll(spot: Spot, has_bonus: bool) -> str:
    """With a plus for a bonus, or else with lines of writing."""
    x, y, radius = spot
    sign = "M0-6V6M-6 0H6" if has_bonus else "M-5-5H5M-5 0H5M-5 5H2"
    return tag(
        "g",
        tag("path", d=SCROLL, class_="field", fill=GOLD if has_bonus else PAPER, stroke_width=1.8),
        tag("path", d=sign, fill="none", stroke_width=3 if has_bonus else 1.8),
        class_="scroll",
        stroke=INK,
        transform=placed(x, y, radius / RADIUS),
    )


@lru_cache(maxsize=1024)
def coin_spot(name: str, place: Place, *others: Box) -> Spot:
    """The centre and radius of the largest coin that fits, as near above the name as it can be."""
    label = label_box(name, place)
    left, top, _, height = place.muster
    # Where static/js/map/story.js puts the sign of a threat or of a planned capture.
    sign = left - 21, top + min(22, height / 2) - 15, 30, 30
    taken = [label, place.muster, sign, *others]
    wanted = place.seal[0] + 1, label[1] - RADIUS
    spots = sorted(_grid(place), key=lambda spot: dist(spot, wanted))
    crossed = cache(lambda y: sides(place.outline, y))

    def inside(x: float, y: float) -> bool:
        return sum(side < x for side in crossed(round(y))) % 2 == 1

    for share, overhang in TRIES:
        radius = RADIUS * share
        reach = (radius + 2) * (1 - overhang)
        rim = [(reach * cos(n * tau / 12), reach * sin(n * tau / 12)) for n in range(12)]
        for x, y in spots:
            if (
                inside(x, y)
                and all(_gap((x, y), box) >= radius + 2 for box in taken)
                and all(inside(x + a, y + b) for a, b in rim)
            ):
                return x, y, radius
    x, y = max(spots, key=lambda spot: min(radius, *(_gap(spot, box) for box in taken)))
    return x, y, radius


def _grid(place: Place) -> Iterator[Point]:
    xs, ys = zip(*place.outline, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    for row in range(ROWS):
        for column in range(ROWS):
            yield left + width * column / ROWS, top + height * row / ROWS


def _gap(point: Point, box: Box) -> float:
    (x, y), (left, top, width, height) = point, box
    return hypot(max(left - x, 0, x - left - width), max(top - y, 0, y - top - height))
