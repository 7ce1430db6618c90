"""Players who are away for a while, and those who have gone quiet."""

from collections.abc import Collection

from campaigns.journal.entries import NoteKind
from campaigns.state.document import State
from campaigns.state.people import Absence, Seat
from campaigns.storage.working_copy import WorkingCopy


def end(state: State, seat: Seat) -> None:
    """Of that seat's holder. A seat that a referee has since taken from the bot stays as it is."""
    person = state.person(seat)
    if (absence := person.absence) and (absence.stand_in is None or absence.passed_to_a_bot):
        _take_from_the_bot(state, seat, absence)
    person.absence, person.heard_in = None, state.turn.number


def give_to_a_bot(state: State, seat: Seat) -> None:
    for held in state.held_with(seat):
        held.plays = "bot"


def _take_from_the_bot(state: State, seat: Seat, absence: Absence) -> None:
    for held in state.held_with(seat):
        held.plays = absence.plays if held.plays == "bot" else held.plays


def follow_bots(state: State) -> None:
    """A bot that plays for a stand-in also has the seats that were left to them, and no longer."""
    for seat in state.seats.values():
        absence = state.person(seat).absence
        if absence is None or absence.stand_in is None:
            continue
        mate = state.stand_in(seat)
        passed = mate is not None and mate.plays == "bot"
        if passed and not absence.passed_to_a_bot:
            absence.plays = seat.plays
            give_to_a_bot(state, seat)
        elif absence.passed_to_a_bot and not passed:
            _take_from_the_bot(state, seat, absence)
        absence.passed_to_a_bot = passed


def end_those_due(working: WorkingCopy) -> None:
    state = working.state
    for seat in state.seats.values():
        absence = state.person(seat).absence
        if absence and absence.until <= working.now:
            end(state, seat)
            follow_bots(state)
            working.begin_entry("absence_ended")
            working.note(NoteKind.BACK, seat=seat.label())


def note_heard(state: State, sender: Seat, codes: Collection[str]) -> None:
    mate = state.stand_in(sender)
    for seat in (sender, mate) if mate and state.person(mate).code in codes else (sender,):
        if seat.plays != "bot":
            person = state.person(seat)
            person.heard_in = state.turn.number
            if person.code in codes:
                person.unopened = person.newly_seated = False


def silent_turns(state: State, seat: Seat) -> int:
    """The whole turns since its holder last did anything on a phone."""
    if seat.faction is None or seat.plays != "phone" or state.phase not in ("open", "closed"):
        return 0
    return max(0, state.turn.number - state.person(seat).heard_in - 1)
