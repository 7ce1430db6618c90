"""A player's own orders: as written, and never what came of them."""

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
    state = sources.state
    turns = [published.turn for published in records.history(state, sources.map.board)]
    own = {a for s in state.held_with(seat) for a in (*state.ordered_by(s), *state.played_by(s))}
    armies = [army.id for army in state.armies_of(seat.faction or "") if army.id in own]
    return [PastOrder(t.number, army, t.counted(army)) for t in reversed(turns) for army in armies]
