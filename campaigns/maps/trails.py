"""Draws a retreat as a trail of chevrons, as static/js/map/trails.js does on a page."""

from cmath import phase
from math import degrees

from campaigns.maps import pieces
from campaigns.maps.outlines import encloses
from campaigns.maps.schema import Place
from campaigns.maps.svg import number, placed, tag

STEP = 19
# It bows to one side, clear of the march that it often undoes, and further for each other trail.
BOW, BETWEEN_TRAILS = 70, 56
SMALLEST, LARGEST = 0.7, 1.25


def trail(start: Place, end: Place, colour: str, earlier: int) -> str:
    """From just inside one province to just inside the other. `earlier` trails go the same way."""
    one, other = _centre(start), _centre(end)
    way = other - one or 1
    bend = one + way / 2 + way / abs(way) * 1j * (BOW + earlier * BETWEEN_TRAILS)
    count = max(4, round(abs(way) / STEP))
    shares = [step / count for step in range(count + 1)]
    points = [(1 - t) ** 2 * one + 2 * t * (1 - t) * bend + t**2 * other for t in shares]

    def within(place: Place) -> list[int]:
        return [n for n, at in enumerate(points) if encloses(place.outline, (at.real, at.imag))]

    first = max(0, min(count - 1, max(within(start), default=0)) - 1)
    last = min(count, max(first, min(within(end), default=count)) + 1)
    steps = []
    for n in range(first, last + 1):
        heading = (1 - shares[n]) * (bend - one) + shares[n] * (other - bend)
        size = SMALLEST + (LARGEST - SMALLEST) * (n - first) / (last - first)
        place = placed(points[n].real, points[n].imag, size)
        turn = f"rotate({number(degrees(phase(heading)))})"
        steps.append(tag("g", pieces.chevron(), transform=place + turn))
    return tag("g", *steps, class_="retreat", color=colour)


def _centre(place: Place) -> complex:
    left, top, width, _ = place.muster
    return complex(left + width / 2, top)
