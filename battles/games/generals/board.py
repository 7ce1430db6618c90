"""The board. Squares are named as in chess, from a1 at the bottom left to j10.

A RECONSTRUCTION: the rulebook's diagrams have lost their empty cells, so the size of the board
and the places of these squares are the house's reading of what is left.
"""

from collections.abc import Collection, Iterable

SIZE = 10
FILES = "abcdefghij"
SQUARES = tuple(f"{file}{rank}" for rank in range(SIZE, 0, -1) for file in FILES)
"""In reading order."""

# Clockwise from the top left. Each starts with its very corner.
CORNERS = (
    ("a10", "b10", "a9", "c10", "b9", "a8", "d10", "c9", "b8", "a7"),
    ("j10", "i10", "j9", "h10", "i9", "j8", "g10", "h9", "i8", "j7"),
    ("j1", "i1", "j2", "h1", "i2", "j3", "g1", "h2", "i3", "j4"),
    ("a1", "b1", "a2", "c1", "b2", "a3", "d1", "c2", "b3", "a4"),
)
RESOURCE_SQUARES = ("e6", "f6", "f5", "e5")
CORNERS_IN_PLAY = {2: (0, 2), 4: (0, 1, 2, 3)}

PLACE = {square: (index % SIZE, index // SIZE) for index, square in enumerate(SQUARES)}
"""Column and row, from the top left."""


def apart(one: str, other: str) -> int:
    return abs(PLACE[one][0] - PLACE[other][0]) + abs(PLACE[one][1] - PLACE[other][1])


def diagonal(one: str, other: str) -> bool:
    return abs(PLACE[one][0] - PLACE[other][0]) == abs(PLACE[one][1] - PLACE[other][1]) == 1


BESIDE = {one: tuple(other for other in SQUARES if apart(one, other) == 1) for one in SQUARES}


def starting_squares(players: int, player: int) -> tuple[str, ...]:
    return CORNERS[CORNERS_IN_PLAY[players][player]]


def resource_squares(players: int) -> dict[str, int]:
    """Each one's owner."""
    return {RESOURCE_SQUARES[c]: player for player, c in enumerate(CORNERS_IN_PLAY[players])}


def routes(
    starts: Iterable[str], steps: int, blocked: Collection[str], shunned: Collection[str] = ()
) -> dict[str, tuple[str, ...]]:
    """A shortest way to each square in reach. Of those, it crosses the fewest `shunned` squares."""
    found: dict[str, tuple[str, ...]] = dict.fromkeys(starts, ())
    edge = list(found)
    while edge and len(found[edge[0]]) < steps:
        edge.sort(key=lambda square: sum(each in shunned for each in found[square]))
        edge, last = [], edge
        for square in last:
            for onward in BESIDE[square]:
                if onward not in found and onward not in blocked:
                    found[onward] = (*found[square], onward)
                    edge.append(onward)
    return {square: route for square, route in found.items() if route}
