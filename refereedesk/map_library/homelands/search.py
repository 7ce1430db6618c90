"""A search as plain data. A page sends it back for each step, so the server keeps nothing."""

from typing import Annotated

from pydantic import Field

from campaigns.formats import FormatName
from campaigns.limits import MAX_FACTIONS, Id, Input
from campaigns.maps.schema import MAX_PROVINCES

Homeland = Annotated[list[Id], Field(max_length=MAX_PROVINCES)]
"""With its Capitol first."""
Tally = Annotated[float, Field(ge=0, le=1e6)]

ROUNDS = (10, 10, 56), (9, 9, 56), (7, 7, 56), (0, 7, 80), (0, 4, 120), (0, 2, 200)
"""In each: how many new placings are proposed, how many play, and the campaigns of each."""
MOST_PLACINGS = sum(new for new, _, _ in ROUNDS)


class Wish(Input):
    factions: Annotated[int, Field(ge=2, le=MAX_FACTIONS)]
    home: Annotated[int, Field(ge=1, le=MAX_PROVINCES)] | None = None
    """By default, what leaves about half of the land neutral, and 5 at most."""
    seed: int = 0
    pinned: list[Id] = Field([], max_length=MAX_FACTIONS)
    """Factions that keep their Capitol and the homeland that they have."""
    format: FormatName = "classic"


class Placing(Input):
    homes: list[Homeland] = Field(max_length=MAX_FACTIONS)
    due: bool = True
    """Whether it has still to play in this round."""
    played: Annotated[int, Field(ge=0, le=100_000)] = 0
    wins: list[Tally] = Field([], max_length=MAX_FACTIONS)


class Search(Input):
    wish: Wish
    placings: list[Placing] = Field([], max_length=MOST_PLACINGS)
    round: Annotated[int, Field(ge=0, le=len(ROUNDS))] = 0
    done: Annotated[float, Field(ge=0, le=1)] = 0

    @property
    def is_over(self) -> bool:
        return self.round == len(ROUNDS)
