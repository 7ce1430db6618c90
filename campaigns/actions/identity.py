"""Keeping each person one record."""

from typing import ClassVar, Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, OwnAffair, PlayerAction, SeatingAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import Number
from campaigns.people import deeds, guests, merging
from campaigns.state.people import Role
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy


class MergePeople(SeatingAction):
    """Two people are one, with the seats and the deeds of both."""

    type: Literal["merge_people"] = "merge_people"
    person: Number = Field(description="The number of the one whose code goes on working.")
    former: Number = Field(description="The number of the other, who may have left since.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        merging.merge(state, self.person, self.former)
        _award_again(working)
        working.note(NoteKind.MERGED, text=state.people[self.person].name or "a player")


class UndoMerge(Action):
    """Parts the two of the latest merge again, unless a bell or a change of seats came since."""

    type: Literal["undo_merge"] = "undo_merge"
    former: Number = Field(description="As in that `merge_people`.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        merging.undo(working.state, self.former)
        _award_again(working)
        working.note(NoteKind.MERGE_UNDONE)


def _award_again(working: WorkingCopy) -> None:
    state = working.state
    if state.released:
        history = records.history(state, working.map.board)
        state.awards = deeds.awards(state, history, working.names)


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
