"""An address that is told the campaign's news, as it is stored."""

from datetime import datetime
from typing import Literal

from campaigns.documents import Stored

ChannelKind = Literal["discord", "json"]
Trouble = Literal["unsafe", "unreachable", "slow", "refused", "gone", "restored"]


class Channel(Stored):
    id: int
    kind: ChannelKind
    url: str
    """Whoever has it can post there, so it is for referees alone."""
    faction: str | None = None
    """Without one, it is public."""
    on: bool = True
    delivered_at: datetime | None = None
    trouble: Trouble | None = None
    status: int | None = None
    """What the address answered, if that is the trouble."""
