"""How many teams of what size a crowd can make, nearest to the rulebook's first."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.limits import MAX_ARMIES
from campaigns.teams.crowd import TWO_ROOMS, Pattern

ARMIES, FEWEST_FACTIONS, MOST_FACTIONS = 3, 4, 6


@dataclass(frozen=True)
class Shape:
    factions: int
    warlords: int
    """In each team, at least."""
    spare: int
    """In all. With fewer Messengers than teams, some Overlords carry their own messages."""

    def distance(self, pattern: Pattern) -> int:
        """From the rulebook's event. A spare Messenger matters least, and a missing one most."""
        if pattern.alone:
            return -self.factions
        spare = self.spare - self.factions * pattern.messengers
        armies = self.warlords + pattern.overlord_leads
        return (
            12 * max(0, -spare)
            + 2 * max(0, spare)
            + 6 * max(0, spare - self.factions)
            + 6 * max(0, ARMIES - armies)
            + 5 * max(0, armies - ARMIES)
            + 5 * max(0, FEWEST_FACTIONS - self.factions)
            + 20 * max(0, self.factions - MOST_FACTIONS)
        )


def shapes(people: int, counts: Iterable[int], pattern: Pattern = TWO_ROOMS) -> list[Shape]:
    most = MAX_ARMIES - pattern.overlord_leads
    found = [
        Shape(factions, warlords, people - factions * (warlords + 1))
        for factions in counts
        for warlords in range(pattern.fewest_warlords, min(most, people // factions - 1) + 1)
    ]
    if not pattern.spare_messengers:
        found = [s for s in found if s.spare < s.factions and s.warlords + bool(s.spare) <= most]
    return sorted(found, key=lambda shape: shape.distance(pattern))
