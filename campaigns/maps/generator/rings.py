"""The graph of a generated map: rings of provinces around a centre, in identical sectors.

Angles are in sectors, clockwise, and each faction's Capitol is at a whole number.
"""

from cmath import rect
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, pi, sqrt, tau
from typing import NamedTuple

from campaigns.maps.schema import MAX_PROVINCES
from campaigns.rules.board import Board, Province

CAPITOLS_APART = 3
# Two armies that each march for two turns.
HOMELANDS_APART = 4


class Cell(NamedTuple):
    ring: int
    sector: int
    seat: int
    """Its position within its ring and sector."""


class Corner(NamedTuple):
    circle: int
    """The ring that it lies outside."""
    angle: Fraction


CENTRE = Cell(0, 0, 0)


@dataclass(frozen=True)
class Rings:
    sectors: int
    corners: dict[Cell, list[Corner]]
    """Clockwise. On the coast, a cell's first two corners are the ends of its shore."""
    homes: dict[Cell, int]
    capitols: list[Cell]

    @property
    def depth(self) -> int:
        return self.capitols[0].ring

    def borders(self) -> list[tuple[Cell, Cell]]:
        return _borders(self.corners)


def plan_rings(factions: int, home: int) -> Rings | None:
    """The fair plan with the fewest neutral provinces, or None if it would be too large."""
    room = (MAX_PROVINCES - 1) // factions - home
    for neutral in range(max(2, min(round(0.4 * home), room)), room + 1):
        counts = _ring_counts(factions, home + neutral)
        if counts[0] * factions >= 4:
            rings = _settled(factions, counts, home)
            if _is_fair(rings):
                return rings
    return None


def _ring_counts(sectors: int, per_sector: int) -> list[int]:
    """Cells per sector in each ring, so that all come out about as deep as they are wide."""
    radius = sqrt((sectors * per_sector + 1) / pi)
    depth = max(2, min(round(radius - 0.5), round(sqrt(2 * per_sector + 0.25) - 0.1)))
    counts = [ceil(4 / sectors)] * depth
    if sum(counts) > per_sector:
        return [0]
    while sum(counts) < per_sector:
        counts[min(range(depth), key=lambda r: ((counts[r] + 0.5) / (r + 1), -r))] += 1
    return counts


def _spokes(counts: list[int]) -> list[list[Fraction]]:
    """Where each ring's cells begin: as far from the next ring's as can be, like brickwork."""
    rings = [[Fraction(2 * seat - 1, 2 * counts[-1]) for seat in range(counts[-1])]]
    for count in reversed(counts[:-1]):
        steps = 4 * len(rings[0])
        options = (
            [(seat - Fraction(step, steps)) / count for seat in range(count)]
            for step in range(steps)
        )
        rings.insert(0, max(options, key=lambda spokes: _clearance(spokes, rings[0])))
    return rings


def _clearance(spokes: list[Fraction], others: list[Fraction]) -> Fraction:
    return min(b - a for a, b in pairwise(sorted(s % 1 for s in spokes + others)))


def _cells(sectors: int, counts: list[int]) -> Iterator[tuple[Cell, list[Corner]]]:
    spokes = [[], *([s + k for s in ring for k in range(sectors)] for ring in _spokes(counts)), []]

    def arc(circle: int, start: Fraction, width: Fraction) -> list[Corner]:
        along = sorted((spoke - start) % sectors for spoke in spokes[circle] + spokes[circle + 1])
        return [Corner(circle, (start + step) % sectors) for step in along if step <= width]

    yield CENTRE, arc(0, Fraction(0), Fraction(sectors))
    for ring, count in enumerate(counts, 1):
        for index, start in enumerate(spokes[ring]):
            width = Fraction(1, count)
            corners = arc(ring, start, width) + arc(ring - 1, start, width)[::-1]
            yield Cell(ring, index % sectors, index // sectors), corners


def _borders(corners: dict[Cell, list[Corner]]) -> list[tuple[Cell, Cell]]:
    left_of = {edge: cell for cell, loop in corners.items() for edge in pairwise([*loop, loop[0]])}
    pairs = {(cell, left_of[b, a]) for (a, b), cell in left_of.items() if (b, a) in left_of}
    return sorted((one, other) for one, other in pairs if one < other)


def _settled(sectors: int, counts: list[int], home: int) -> Rings:
    """Grows a homeland from the first Capitol, and repeats it in every sector."""
    corners = dict(_cells(sectors, counts))
    borders = _borders(corners)
    capitol = Cell(len(counts), 0, 0)

    def remoteness(cell: Cell) -> tuple[float, Cell]:
        angle = corners[cell][0].angle + Fraction(1, 2 * counts[cell.ring - 1])
        return round(abs(rect(cell.ring, angle * tau / sectors) - capitol.ring), 6), cell

    homeland = {capitol}
    while len(homeland) < home:
        used = {(cell.ring, cell.seat) for cell in homeland} | {(0, 0)}
        near = (cell for pair in borders if not homeland.isdisjoint(pair) for cell in pair)
        homeland.add(min((c for c in near if (c.ring, c.seat) not in used), key=remoteness))
    homes = {
        cell._replace(sector=(cell.sector + turn) % sectors): turn
        for cell in sorted(homeland)
        for turn in range(sectors)
    }
    return Rings(sectors, corners, homes, [capitol._replace(sector=s) for s in range(sectors)])


def _is_fair(rings: Rings) -> bool:
    board = Board.of(
        (Province(str(cell)) for cell in rings.corners),
        ((str(one), str(other)) for one, other in rings.borders()),
    )
    moves = {cell: board.distances(str(cell)) for cell in rings.homes if rings.homes[cell] == 0}
    rivals = [str(cell) for cell, sector in rings.homes.items() if sector == 1]
    first, *others = rings.capitols
    return (
        min(moves[first][str(other)] for other in others) >= CAPITOLS_APART
        and min(near[cell] for near in moves.values() for cell in rivals) <= HOMELANDS_APART
    )
