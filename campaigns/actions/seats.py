"""Adding and removing seats: uneven factions, absent factions and more referees."""

from itertools import count
from typing import Literal

from campaigns.actions.base import Action, Actor
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_REFEREES, Id, OptionalName, TeamSize
from campaigns.people import seating
from campaigns.rules.errors import BadInput, Refusal
from campaigns.storage.working_copy import WorkingCopy


class AddWarlord(Action):
    """A new Warlord's seat. Once the war has started, `enlist` brings its army in."""

    type: Literal["add_warlord"] = "add_warlord"
    faction: Id

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying", "open", "closed")
        working.state.require_faction(self.faction)
        seat = seating.add_warlord(working.state, self.faction)
        working.note(NoteKind.SEAT_ADDED, seat=seat.label())


class AddReferee(Action):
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


class RemoveSeat(Action):
    """Removes an extra referee, or before the start, a Warlord."""

    type: Literal["remove_seat"] = "remove_seat"
    seat: Id

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        seat = state.seat(self.seat)
        if seat.role == "warlord":
            working.require_phase("deploying")
            if all(army.commander == seat.id for army in state.armies_of(seat.faction or "")):
                raise Refusal("last_army", "A faction needs an army. Drop the faction instead.")
        elif seat.role != "referee" or seat.id == seating.REFEREE:
            raise BadInput("fixed_seat", "Only Warlords and extra referees can be removed.")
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


class AddFaction(Action):
    """Before the start: one of the map's factions plays after all."""

    type: Literal["add_faction"] = "add_faction"
    faction: Id
    armies: TeamSize = 3

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("deploying")
        state = working.state
        if self.faction not in working.names.factions:
            raise BadInput("unknown_faction", f"This map has no faction '{self.faction}'.")
        if self.faction in state.factions:
            raise Refusal("already_in", "That faction is already playing.")
        state.factions = sorted([*state.factions, self.faction])
        seating.add_team(state, self.faction, self.armies)
        working.note(NoteKind.FACTION_ADDED, faction=self.faction)
