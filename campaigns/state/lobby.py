"""How the lobby is stored: its code, and what people say of themselves as they come."""

from datetime import datetime
from typing import Literal

from campaigns.documents import Stored

PlayerRole = Literal["overlord", "messenger", "warlord"]
Plays = Literal["phone", "paper", "bot"]


class Lobby(Stored):
    code: str
    """It lets a person ask for a code of their own, and opens nothing else."""
    open: bool = True
    teams_made: bool = False


class Profile(Stored):
    """Whoever has one keeps their code when they lose their seat, and is a guest again."""

    decks: list[str] | None = None
    """The factions whose decks they have. None is any."""
    wish: PlayerRole | None = None
    veteran: bool = False
    present: bool = True
    plays: Plays = "phone"
    from_sheet: bool = False
    """Signed up, and nobody has been shown the code, so a phone may take the place by name."""
    checked_in: bool = False
    """A phone has done so. What it leaves blank stays as the sheet gave it."""
    returning: bool = False
    """They say that they have been here before, and wait for a referee to say who they are."""
    request: str | None = None
    """A digest of the id that they joined by, so that joining again gives the same code."""
    joined_at: datetime | None = None
