"""Keeping each person one record."""

from typing import ClassVar, Literal

from pydantic import Field

from campaigns.actions.base import Actor, OwnAffair, PlayerAction, SeatingAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import Number
from campaigns.people import deeds, guests, merging
from campaigns.state.people import Role
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy


class MergePeople(SeatingAction):
    """Two people are one, with the seats and the deeds of both. It cannot be undone."""

    type: Literal["merge_people"] = "merge_people"
    person: Number = Field(description="The number of the one whose code goes on working.")
    former: Number = Field(description="The number of the other, who may have left since.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        merging.merge(state, self.person, self.former)
        if state.released:
            history = records.history(state, working.map.board)
            state.awards = deeds.awards(state, history, working.names)
        working.note(NoteKind.MERGED, text=state.people[self.person].name or "a player")


class SetDetails(PlayerAction, guests.Details):
    """Corrects all that a guest said on joining."""

    roles: ClassVar[tuple[Role, ...]] = ("guest",)
    type: Literal["set_details"] = "set_details"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        person = working.state.person(actor.seat)
        if person.profile:
            person.profile.checked_in = False
        guests.describe(working, person, self)
        working.note(NoteKind.DETAILS_SET, text=person.name)


class SettleIn(OwnAffair):
    """A player has read where their new seat is, so their page no longer begins with that."""

    type: Literal["settle_in"] = "settle_in"

    def is_a_repeat(self, working: WorkingCopy, actor: Actor) -> bool:
        return not working.state.person(actor.seat).newly_seated

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.state.person(actor.seat).newly_seated = False
