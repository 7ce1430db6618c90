"""Players who are away for a while, and those who have gone quiet."""

from collections.abc import Collection

from campaigns.journal.entries import NoteKind
from campaigns.state import Seat, State
from campaigns.storage.working_copy import WorkingCopy


def end(state: State, seat: Seat) -> None:
    """Of that seat's holder. A seat that a referee has since taken from the bot stays as it is."""
    person = state.person(seat)
    if person.absence and person.absence.stand_in is None:
        for held in state.held_with(seat):
            held.plays = person.absence.plays if held.plays == "bot" else held.plays
    person.absence, person.heard_in = None, state.turn.number


def end_those_due(working: WorkingCopy) -> None:
    state = working.state
    for seat in state.seats.values():
        absence = state.person(seat).absence
        if absence and absence.until <= working.now:
            end(state, seat)
            working.begin_entry("absence_ended")
            working.note(NoteKind.BACK, seat=seat.label())


def note_heard(state: State, sender: Seat, codes: Collection[str]) -> None:
    mate = state.stand_in(sender)
    for seat in (sender, mate) if mate and state.person(mate).code in codes else (sender,):
        if seat.plays != "bot":
            state.person(seat).heard_in = state.turn.number


def silent_turns(state: State, seat: Seat) -> int:
    """The whole turns since its holder last did anything on a phone."""
    if seat.faction is None or seat.plays != "phone" or state.phase not in ("open", "closed"):
        return 0
    return max(0, state.turn.number - state.person(seat).heard_in - 1)
