"""Who takes part, and the seats that they hold."""

from datetime import datetime
from typing import Literal

from campaigns.documents import Stored
from campaigns.rules.narration import Names
from campaigns.state.lobby import Plays, Profile

Role = Literal["referee", "overlord", "messenger", "warlord", "war_room", "battle_room", "guest"]
ROLE_NAMES: dict[Role, str] = {
    "referee": "Referee",
    "war_room": "War Room screen",
    "battle_room": "Battle Room screen",
    "overlord": "Overlord",
    "messenger": "Messenger",
    "warlord": "Warlord",
    "guest": "Guest",
}
"""In the order in which seats are listed."""


class Absence(Stored):
    until: datetime
    stand_in: int | None = None
    """The team-mate's number. Without one, a bot plays."""
    plays: Plays = "phone"
    """How they played before."""
    passed_to_a_bot: bool = False
    """A bot plays for the team-mate, and therefore for this player too."""


class Person(Stored):
    """Whoever wears a badge. The two wall screens count as people."""

    code: str
    name: str = ""
    warlord: str = ""
    """The warlord card that they registered."""
    profile: Profile | None = None
    discord_id: str | None = None
    zone: str | None = None
    heard_in: int = 0
    """The last turn in which they did anything, or else the one in which they came."""
    absence: Absence | None = None
    unopened: bool = False
    """Nobody has used their code yet."""
    newly_seated: bool = False
    """They got a seat after the start, and have done nothing since."""


class SeatLabel(Stored):
    """What it takes to name a seat, even after it has been removed."""

    role: Role
    faction: str | None = None
    number: int | None = None
    """Of a Warlord within the faction, or of a referee or Messenger after the first."""

    def title(self, names: Names) -> str:
        if self.role == "war_room" and not names.two_rooms:
            return "Wall screen"
        role = names.words.reword(ROLE_NAMES[self.role])
        if self.faction is None:
            return f"{role} {self.number}" if self.number else role
        if self.role == "warlord" and self.number:
            return names.numbered(self.faction, self.number)
        return f"{names.faction(self.faction)} {role} {self.number or ''}".rstrip()


class Seat(SeatLabel):
    """A place in the campaign, which one person holds at a time."""

    id: str
    person: int
    plays: Plays = "phone"

    @property
    def is_guest(self) -> bool:
        """A guest's seat is in no team, and is there only while its holder has no other."""
        return self.role == "guest"

    def label(self) -> SeatLabel:
        return SeatLabel(role=self.role, faction=self.faction, number=self.number)
