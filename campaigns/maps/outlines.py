"""What follows from provinces' outlines alone: who touches whom, and the rim of a region."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from math import dist

from campaigns.maps.schema import Place, Point

Segment = tuple[Point, Point]


def segments(outline: Sequence[Point]) -> list[Segment]:
    return [(a, b) if a < b else (b, a) for a, b in pairwise([*outline, outline[0]]) if a != b]


def touching(places: Mapping[str, Place]) -> dict[frozenset[str], float]:
    return shared_borders({id_: place.rings for id_, place in places.items()})


def as_borders(pairs: Iterable[Collection[str]]) -> tuple[tuple[str, str], ...]:
    """Each once, and in the same order whatever order they come in."""
    return tuple(sorted({(min(pair), max(pair)) for pair in pairs}))


def shared_borders(rings: Mapping[str, Iterable[Sequence[Point]]]) -> dict[frozenset[str], float]:
    """The length of the border between each two provinces that the drawing shows touching."""
    first_owner: dict[Segment, str] = {}
    lengths: dict[frozenset[str], float] = defaultdict(float)
    for province, outlines in rings.items():
        for segment in (each for outline in outlines for each in segments(outline)):
            other = first_owner.setdefault(segment, province)
            if other != province:
                lengths[frozenset((province, other))] += dist(*segment)
    return dict(lengths)


def rim(outlines: Iterable[Sequence[Point]]) -> list[list[Point]]:
    """The closed loops around the union of these outlines."""
    unshared: set[Segment] = set()
    for outline in outlines:
        for segment in segments(outline):
            unshared ^= {segment}
    links: dict[Point, list[Point]] = defaultdict(list)
    for a, b in sorted(unshared):
        links[a].append(b)
        links[b].append(a)
    return [_walk(start, links) for start in list(links) if links[start]]


def _walk(start: Point, links: dict[Point, list[Point]]) -> list[Point]:
    loop = [start]
    while links[loop[-1]]:
        step = links[loop[-1]].pop()
        links[step].remove(loop[-1])
        loop.append(step)
    return loop[:-1]


def sides(outline: Sequence[Point], y: float) -> list[float]:
    """Where the outline crosses a level line."""
    return [
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
        if (y1 > y) != (y2 > y)
    ]


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    return sum(side < x for side in sides(outline, y)) % 2 == 1
