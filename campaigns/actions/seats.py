"""Adding and removing seats: uneven factions, absent factions and more referees."""

from itertools import count
from typing import Literal

from campaigns.actions.base import Action, Actor, SeatingAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_REFEREES, Id, OptionalName
from campaigns.people import seating
from campaigns.rules.errors import BadInput, Refusal
from campaigns.storage.working_copy import WorkingCopy


class AddWarlord(SeatingAction):
    """A new Warlord's seat. Once the war has started, `enlist` brings its army in."""

    type: Literal["add_warlord"] = "add_warlord"
    faction: Id

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying", "open", "closed")
        working.state.require_faction(self.faction)
        seat = seating.add_warlord(working.state, self.faction)
        working.note(NoteKind.SEAT_ADDED, seat=seat.label())


class AddReferee(SeatingAction):
    type: Literal["add_referee"] = "add_referee"
    name: OptionalName | None = None

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        if sum(seat.role == "referee" for seat in state.seats.values()) >= MAX_REFEREES:
            raise Refusal("too_many_referees", f"A campaign has at most {MAX_REFEREES} referees.")
        number = next(n for n in count(2) if f"referee.{n}" not in state.seats)
        seat = seating.add_seat(state, f"referee.{number}", "referee", number=number)
        state.person(seat).name = self.name or ""
        working.note(NoteKind.SEAT_ADDED, seat=seat.label())


class RemoveSeat(SeatingAction):
    """Removes a guest, an extra referee or Messenger, or before the start, a Warlord."""

    type: Literal["remove_seat"] = "remove_seat"
    seat: Id

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        seat = state.seat(self.seat)
        if seat.role == "warlord":
            working.require_phase("deploying")
            if all(army.commander == seat.id for army in state.armies_of(seat.faction or "")):
                raise Refusal("last_army", "A faction needs an army. Drop the faction instead.")
        elif seat.is_guest:
            state.person(seat).profile = None
        elif seat.number is None:
            others = "armies" if working.names.words.one_role else "Warlords"
            extra = "referees and Messengers" if state.settings.options.messengers else "referees"
            raise BadInput("fixed_seat", f"Only guests, {others}, and extra {extra} can go.")
        seating.remove_seats(state, [seat])
        working.note(NoteKind.SEAT_REMOVED, seat=seat.label())


class DropFaction(Action):
    """Before the start: the team has not come, and its homeland is neutral."""

    type: Literal["drop_faction"] = "drop_faction"
    faction: Id

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying")
        state = working.state
        state.require_faction(self.faction)
        if len(state.factions) == 2:
            raise Refusal("too_few_factions", "A campaign needs at least two factions.")
        state.factions.remove(self.faction)
        state.stances.pop(self.faction, None)
        seating.remove_armies(state, state.armies_of(self.faction))
        seating.remove_seats(state, [s for s in state.seats.values() if s.faction == self.faction])
        working.note(NoteKind.FACTION_DROPPED, faction=self.faction)
