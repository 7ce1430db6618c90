"""The prize-giving. The clock turns one card at a time, so no outage can skip any."""

from datetime import datetime, timedelta

from campaigns.state.awards import Ceremony
from campaigns.state.document import State

CARD = timedelta(seconds=5)
VICTORY = timedelta(seconds=12)


def length(state: State) -> int:
    """An opening, each award, each faction that has not won, and one card for all that have."""
    beaten = sum(not score.winner for score in state.final_scores)
    return 2 + len(state.awards) + len(state.own_awards) + beaten


def begin(state: State, now: datetime, first: bool) -> None:
    state.ceremony = Ceremony(started_at=now, until=now + CARD, first=first)


def turn_to(state: State, card: int, now: datetime | None) -> None:
    """With no time, it is paused there. Past the last card it is over."""
    last = length(state) - 1
    if state.ceremony and card <= last:
        state.ceremony.card = max(card, 0)
        state.ceremony.until = now and now + (VICTORY if card == last else CARD)
    else:
        state.ceremony = None


def catch_up(state: State, now: datetime) -> None:
    if state.ceremony and state.ceremony.until and state.ceremony.until <= now:
        turn_to(state, state.ceremony.card + 1, now)


def pause(state: State) -> None:
    if state.ceremony:
        state.ceremony.until = None
