"""The armies and garrisons that the campaign has, and who commands each."""

from campaigns.documents import Stored
from campaigns.rules.war import Garrison


class ArmyRecord(Stored):
    """An army of the campaign, whether or not it is in the war."""

    id: str
    faction: str
    number: int
    """0 is the Overlord's own (F3)."""
    commander: str | None = None
    """The seat that acts for it, and may have others. Without one, a referee acts for it."""
    late: bool = False
    """It is left off the map at the start."""
    raised_in: int | None = None
    """L6: the turn whose bell raised it."""

    @property
    def is_overlords(self) -> bool:
        return self.number == 0


class GarrisonRecord(Stored):
    """A garrison as it is set before the start."""

    id: str
    name: str
    province: str
    points: int
    commander: str | None = None
    """The seat that plays it. Without one, a referee does."""

    def at_the_start(self) -> Garrison:
        return Garrison(self.id, self.name, self.province, self.points)
