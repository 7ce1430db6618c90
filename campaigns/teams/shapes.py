"""How many teams of what size a crowd can make, nearest to the rulebook's first."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.limits import MAX_ARMIES

ARMIES, FEWEST_FACTIONS, MOST_FACTIONS = 3, 4, 6


@dataclass(frozen=True)
class Shape:
    factions: int
    armies: int
    messengers: int
    """In all. With fewer than one a team, some Overlords carry their own messages."""

    @property
    def distance(self) -> int:
        """From the rulebook's event. A spare Messenger matters least, and a missing one most."""
        spare = self.messengers - self.factions
        return (
            12 * max(0, -spare)
            + 2 * max(0, spare)
            + 6 * max(0, spare - self.factions)
            + 6 * max(0, ARMIES - self.armies)
            + 5 * max(0, self.armies - ARMIES)
            + 5 * max(0, FEWEST_FACTIONS - self.factions)
            + 20 * max(0, self.factions - MOST_FACTIONS)
        )


def shapes(people: int, counts: Iterable[int]) -> list[Shape]:
    found = [
        Shape(factions, armies, people - factions * (armies + 1))
        for factions in counts
        for armies in range(1, min(MAX_ARMIES, people // factions - 1) + 1)
    ]
    return sorted(found, key=lambda shape: shape.distance)
