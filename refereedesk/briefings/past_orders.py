"""A Warlord's own orders: as written, and never what came of them."""

from dataclasses import dataclass

from campaigns.state import HandIn, Seat
from campaigns.storage import records
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class PastOrder:
    turn: int
    army: str
    hand_in: HandIn | None


def past_orders(sources: Sources, seat: Seat) -> list[PastOrder]:
    turns = [published.turn for published in records.history(sources.state, sources.map.board)]
    armies = sources.commands.get(seat.id, [])
    return [PastOrder(t.number, army, t.counted(army)) for t in reversed(turns) for army in armies]
