"""The lobby, and the guests in it."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, Facts
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_PEOPLE, Id
from campaigns.people import codes, guests, seating
from campaigns.rules.words import folded
from campaigns.state.document import State
from campaigns.state.lobby import Plays, Profile
from campaigns.storage.working_copy import WorkingCopy


class SetLobby(Action):
    """Opens or closes the lobby. Those who are in it keep their own codes, whatever its code."""

    type: Literal["set_lobby"] = "set_lobby"
    open: bool = True
    new_code: bool = False

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"code": state.lobby and state.lobby.code}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        lobby = working.state.lobby = working.state.lobby or guests.new_lobby()
        lobby.open = self.open
        if self.new_code:
            lobby.code = codes.new_lobby_code()
            working.note(NoteKind.LOBBY_RECODED)
        working.note(NoteKind.LOBBY_OPENED if self.open else NoteKind.LOBBY_CLOSED)


class NewGuest(guests.Details):
    present: bool = True
    plays: Plays | None = None


class AddGuests(Action):
    """Adds everyone or nobody."""

    type: Literal["add_guests"] = "add_guests"
    people: list[NewGuest] = Field(min_length=1, max_length=MAX_PEOPLE)
    from_sheet: bool = Field(
        False,
        description="Names that are here already are passed over, and a phone that joins under"
        " one of the others takes that place, unless its code has been shown.",
    )

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"added": added_by_hand(state)}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        state.lobby = state.lobby or guests.new_lobby()
        here = {folded(person.name) for person in state.people.values() if self.from_sheet}
        new = [each for each in self.people if folded(each.name) not in here]
        for each in new:
            plays = each.plays or seating.usual_plays(state)
            profile = Profile(present=each.present, plays=plays, from_sheet=self.from_sheet)
            guests.describe(working, state.people[guests.add(working, each.name, profile)], each)
        working.note(NoteKind.GUESTS_ADDED, number=len(new))


def added_by_hand(state: State) -> int:
    """Phones that join do not change it, so a rush at the door stops no referee."""
    return sum(not p.profile.joined_at for p in state.people.values() if p.profile)


class TickOff(Action):
    """Whether a guest is here. Only those who are get a seat when teams are made."""

    type: Literal["tick_off"] = "tick_off"
    seat: Id
    present: bool = True

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        person = working.state.person(working.state.seat(self.seat, "guest"))
        person.profile = person.profile or Profile()
        person.profile.present, person.profile.returning = self.present, False
        working.note(NoteKind.PRESENT if self.present else NoteKind.AWAY, text=person.name)
