"""How deeds are put down to people, and how awards and the prize-giving are stored."""

from datetime import datetime
from typing import Literal

from campaigns.documents import Stored

Merit = Literal[
    "wins", "provinces", "cards_won", "dispatches", "returns", "pacts_kept", "betrayals"
]


class Holder(Stored):
    """Who held a seat at some moment. They may have left since."""

    person: int
    name: str = ""


class Winner(Stored):
    name: str
    faction: str
    person: int | None = None
    """Tells namesakes apart."""


class Award(Stored):
    winners: list[Winner]
    merit: Merit | None = None
    """What they had most of. A referee's own award has a title instead."""
    count: int = 0
    title: str = ""


class Ceremony(Stored):
    """The prize-giving, while it runs."""

    started_at: datetime
    card: int = 0
    until: datetime | None = None
    """When the next card comes. It is None while a referee has paused it."""
    first: bool = True
    """It has not been played to its end before."""
