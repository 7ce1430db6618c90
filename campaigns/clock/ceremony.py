"""The prize-giving. The clock turns one card at a time, so no outage can skip any."""

from datetime import datetime, timedelta

from campaigns.journal.entries import NoteKind
from campaigns.state.awards import Ceremony
from campaigns.state.document import State
from campaigns.storage.working_copy import WorkingCopy

CARD = timedelta(seconds=5)
VICTORY = timedelta(seconds=12)


def length(state: State) -> int:
    """An opening, each award, each faction that has not won, and one card for all that have."""
    beaten = sum(not score.winner for score in state.final_scores)
    return 2 + len(state.awards) + len(state.own_awards) + beaten


def begin(state: State, now: datetime, first: bool) -> None:
    state.ceremony = Ceremony(started_at=now, until=now + CARD, first=first)


def turn_to(working: WorkingCopy, card: int, now: datetime | None) -> None:
    """With no time, it is paused there. Past the last card it is over."""
    state = working.state
    last = length(state) - 1
    if state.ceremony and card <= last:
        state.ceremony.card = max(card, 0)
        state.ceremony.until = now and now + (VICTORY if card == last else CARD)
        return
    if state.keeps_the_ending:
        working.begin_entry("revealed")
        working.note(NoteKind.REVEALED)
    state.ceremony = None


def catch_up(working: WorkingCopy) -> None:
    running = working.state.ceremony
    if running and running.until and running.until <= working.now:
        turn_to(working, running.card + 1, working.now)


def pause(state: State) -> None:
    if state.ceremony:
        state.ceremony.until = None
