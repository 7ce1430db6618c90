"""A captains' draft, as it is stored while it runs."""

from datetime import datetime, timedelta

from campaigns.documents import Stored


class Member(Stored):
    person: int
    faction: str
    by_the_desk: bool = False


class Draft(Stored):
    captains: list[Member]
    """In the order of the first round."""
    picks: list[Member] = []
    seconds: int
    """For each pick."""
    until: datetime

    def picks_of(self, captain: Member) -> list[Member]:
        return [pick for pick in self.picks if pick.faction == captain.faction]

    @property
    def round(self) -> int:
        """From 0. It goes by the smallest team, so a team that loses someone catches up."""
        return min(len(self.picks_of(captain)) for captain in self.captains)

    @property
    def picker(self) -> Member:
        order = self.captains[::-1] if self.round % 2 else self.captains
        return min(order, key=lambda captain: len(self.picks_of(captain)))

    def restart_clock(self, now: datetime) -> None:
        self.until = now + timedelta(seconds=self.seconds)
