"""What an organiser has said of a picture, in the units of its sheet, and what came of it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from campaigns.maps.schema import MAX_BORDERS, MAX_PROVINCES, Id, Part, Place, Point

Spots = Annotated[tuple[Point, ...], Field(max_length=2000)]
Pairs = Annotated[tuple[tuple[Id, Id], ...], Field(max_length=MAX_BORDERS)]


class Clicks(Part):
    provinces: dict[Id, Annotated[Spots, Field(min_length=1)]] = Field({}, max_length=MAX_PROVINCES)
    """Each one's own click, and then any that mend it."""
    outside: Spots = ()
    linked: Pairs = ()
    """Borders that there are, whatever the picture shows."""
    parted: Pairs = ()
    only_linked: bool = False
    """The borders came as a list, so the picture adds none."""


@dataclass(frozen=True)
class Traced:
    places: dict[str, Place]
    points: dict[str, Point]
    """Any province that was left with no land stays a marker."""
    borders: list[tuple[str, str]]
    doubtful: list[tuple[str, str]]
    """Those that are short or follow no line, and corners that were not taken for borders."""
