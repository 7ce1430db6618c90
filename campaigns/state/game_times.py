"""When the players at a table mean to play, as it is stored."""

from datetime import datetime

from campaigns.documents import Stored
from campaigns.rules.war import Battle


class TimeOffer(Stored):
    at: datetime
    accepted_by: list[str] = []


class GameTime(Stored):
    armies: tuple[str, ...]
    first_turn: int
    at: datetime | None = None
    accepted_by: list[str] = []
    """Armies, the proposer first."""
    others: list[TimeOffer] = []
    """Later times that are on offer beside that one."""
    note: str | None = None
    changes: int = 0

    def offers(self) -> list[TimeOffer]:
        first = [TimeOffer(at=self.at, accepted_by=list(self.accepted_by))] if self.at else []
        return first + self.others

    def keep(self, offers: list[TimeOffer]) -> None:
        self.changes += [each.at for each in offers] != [each.at for each in self.offers()]
        self.at, self.accepted_by = (offers[0].at, offers[0].accepted_by) if offers else (None, [])
        self.others = offers[1:]

    def is_for(self, battle: Battle) -> bool:
        """After a rewind, a battle's id may be another's."""
        return self.first_turn == battle.first_turn and {*self.armies} <= {*battle.armies}
