"""A province that has a position and no shape is drawn as a marker, with roads for its borders."""

from collections.abc import Mapping
from math import copysign, cos, sin, tau
from statistics import median

from campaigns.maps.schema import Drawing, Place, Point, Spot

WIDTH, HEIGHT = 184, 144
# The share of the way to its nearest neighbour that a marker takes. The rest shows the road.
FILL, FULLEST = 0.74, 0.8
SMALLEST = 0.3
CORNERS = 40
SEAL_ROOM = 38


def markers(drawing: Drawing) -> dict[str, Place]:
    """All of one size, but for those that shrink to keep clear of a neighbour or the edge."""
    rooms = {id_: room for id_, (room, _) in _nearest(drawing.points).items()}
    usual = min(1, FILL * median(rooms.values())) if rooms else 1

    def scale(id_: str, x: float, y: float) -> float:
        inside = 2 * min(min(x, drawing.width - x) / WIDTH, min(y, drawing.height - y) / HEIGHT)
        return max(SMALLEST, min(usual, FULLEST * rooms[id_], inside))

    return {id_: _marker(point, scale(id_, *point)) for id_, point in drawing.points.items()}


def corner(marker: Place, left: bool = False) -> Spot:
    """The centre and radius of a coin on a top corner, clear of the seal and the name."""
    x, y, room = marker.seal
    scale = room / SEAL_ROOM
    return x + (-64 if left else 64) * scale, y - 2 * scale, 21 * scale


def crowded(points: Mapping[str, Point]) -> list[tuple[str, str]]:
    """Pairs whose markers overlap even at their smallest."""
    nearest = _nearest(points).items()
    return sorted({(min(a, b), max(a, b)) for a, (room, b) in nearest if room < SMALLEST})


def _nearest(points: Mapping[str, Point]) -> dict[str, tuple[float, str]]:
    """Each point's nearest neighbour, and the scale at which their markers would touch."""
    return {
        id_: min(
            (
                (max(abs(x - a) / WIDTH, abs(y - b) / HEIGHT), other)
                for other, (a, b) in points.items()
                if other != id_
            ),
            default=(2, id_),
        )
        for id_, (x, y) in points.items()
    }


def _marker(point: Point, scale: float) -> Place:
    x, y = point

    def squared(value: float) -> float:
        return copysign(abs(value) ** 0.6, value) * scale / 2

    turns = (tau * corner / CORNERS for corner in range(CORNERS))
    # Unvalidated, since a marker may overhang the range that a file's points must keep to.
    return Place.model_construct(
        outline=tuple(
            (round(x + WIDTH * squared(cos(turn)), 1), round(y + HEIGHT * squared(sin(turn)), 1))
            for turn in turns
        ),
        label=(x - 80 * scale, y - 36 * scale, 160 * scale, 40 * scale),
        muster=(x - 70 * scale, y + 4 * scale, 140 * scale, 60 * scale),
        seal=(x, y - 56 * scale, SEAL_ROOM * scale),
    )
