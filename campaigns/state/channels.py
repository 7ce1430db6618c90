"""An address that is told the campaign's news, as it is stored."""

from datetime import datetime
from typing import Literal

from campaigns.documents import Stored

ChannelKind = Literal["discord", "json"]
Trouble = Literal["unsafe", "unreachable", "slow", "refused", "gone", "restored"]


class Skipped(Stored):
    """A message that an address refused for good."""

    at: datetime
    turn: int
    status: int | None = None
    reason: str | None = None


class Channel(Stored):
    id: int
    kind: ChannelKind
    url: str
    """Whoever has it can post there, so it is for referees alone."""
    faction: str | None = None
    """Without one, it is public or the referees'."""
    referees: bool = False
    on: bool = True
    delivered_at: datetime | None = None
    trouble: Trouble | None = None
    status: int | None = None
    """What the address answered, if that is the trouble."""
    reason: str | None = None
    """In the address's own words, if it gave any."""
    skipped: Skipped | None = None
    """The last."""
    thread: str | None = None
    """The post that the desk has opened, if the address is a Discord forum's."""
