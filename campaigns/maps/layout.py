"""A plain drawing for a map that has none: provinces as markers, borders as crossings."""

from itertools import count
from math import atan2, cos, hypot, sin, sqrt
from random import Random

from campaigns.maps.schema import Drawing, Point
from campaigns.rules.board import Board

COLUMN, ROW = 250, 200
PIVOTS = 12
ROUNDS = 24


def plain_drawing(board: Board) -> Drawing:
    points = _snapped(_levelled(_spread(board)))
    left = min(x for x, _ in points.values()) - COLUMN / 2
    top = min(y for _, y in points.values()) - ROW / 2
    points = {province: (x - left, y - top) for province, (x, y) in points.items()}
    return Drawing(
        width=max(x for x, _ in points.values()) + COLUMN / 2,
        height=max(y for _, y in points.values()) + ROW / 2,
        points=points,
    )


def _springs(board: Board) -> list[tuple[str, str, int]]:
    """Every border, and every distance from a few provinces that lie far apart."""
    springs = [(a, b, 1) for a, near in board.neighbours.items() for b in sorted(near) if a < b]
    nearest = dict.fromkeys(board.provinces, len(board.provinces))
    for _ in range(min(PIVOTS if len(nearest) > 80 else 80, len(nearest))):
        pivot = max(nearest, key=nearest.__getitem__)
        for province, moves in sorted(board.distances(pivot).items()):
            nearest[province] = min(nearest[province], moves)
            if moves > 1:
                springs.append((pivot, province, moves))
    return springs


def _spread(board: Board) -> dict[str, complex]:
    """Positions whose distances are close to the number of moves between them."""
    random = Random(0)
    at = {province: complex(random.random(), random.random()) for province in board.provinces}
    springs = _springs(board)
    hottest = max((moves for _, _, moves in springs), default=1) ** 2
    random.shuffle(springs)
    for turn in range(ROUNDS):
        heat = hottest * (0.1 / hottest) ** (turn / (ROUNDS - 1))
        for one, other, moves in springs:
            gap = at[one] - at[other] or 0.01
            pull = gap * (1 - moves / abs(gap)) * min(1, heat / moves**2) / 2
            at[one] -= pull
            at[other] += pull
    return at


def _levelled(at: dict[str, complex]) -> dict[str, complex]:
    """Centred, with the long axis across the screen, and no larger than the provinces need."""
    centre = sum(at.values()) / len(at)
    moment = sum((point - centre) ** 2 for point in at.values())
    angle = atan2(moment.imag, moment.real) / 2
    reach = max(abs(point - centre) for point in at.values()) or 1
    turn = complex(cos(angle), -sin(angle)) * min(1.15, 1.2 * sqrt(len(at)) / reach)
    return {province: (point - centre) * turn for province, point in at.items()}


def _snapped(at: dict[str, complex]) -> dict[str, Point]:
    """Each province on the nearest free cell of a staggered grid, so that none overlap."""
    taken: dict[Point, str] = {}
    for province in sorted(at, key=lambda province: abs(at[province])):
        x, y = at[province].real, at[province].imag
        free = next(filter(None, (_cells(x, y, ring) - taken.keys() for ring in count(1))))
        taken[min(free, key=lambda cell: (hypot(cell[0] - x, cell[1] - y), cell))] = province
    return {province: (x * COLUMN, y * ROW) for (x, y), province in taken.items()}


def _cells(x: float, y: float, ring: int) -> set[Point]:
    """The cells `ring` steps away, and with the first ring the one in its middle."""
    steps = range(-ring, ring + 1)
    offsets = [(a, b) for a in steps for b in (steps if ring in (1, abs(a)) else (-ring, ring))]
    return {(round(x) + a + (round(y) + b) % 2 / 2, round(y) + b) for a, b in offsets}
