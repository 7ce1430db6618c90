"""V4: a referee who also plays."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor
from campaigns.journal.entries import NoteKind
from campaigns.limits import Id
from campaigns.storage.working_copy import WorkingCopy


def tell_of_a_look(working: WorkingCopy, actor: Actor) -> None:
    state = working.state
    turn = 0 if state.practice else state.turn.number
    state.refereeing.looked_in = sorted({*state.refereeing.looked_in, turn})
    working.note(NoteKind.LOOKED, seat=actor.sender.label())


class Look(Action):
    """This referee's pages show everything until the next bell, and every player is told.

    With `on` false they hide it again. The API hides nothing from a referee in any case.
    """

    type: Literal["look"] = "look"
    on: bool = True

    def is_a_repeat(self, working: WorkingCopy, actor: Actor) -> bool:
        state = working.state
        looking = actor.sender.id in state.refereeing.looking
        return looking == self.on or not state.hides_from_referees

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        looking = working.state.refereeing.looking
        if self.on:
            looking.append(actor.sender.id)
            tell_of_a_look(working, actor)
        else:
            looking.remove(actor.sender.id)
            working.note(NoteKind.LOOK_ENDED, seat=actor.sender.label())


class PlayAs(Action):
    """Says which player this referee is, so that the desk leads to that seat. Players are told.

    To name one player after another is a look.
    """

    type: Literal["play_as"] = "play_as"
    seat: Id = Field(description="Any of that player's seats.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, referee = working.state, actor.sender
        seat, before = state.players_seat(self.seat), state.own_seat_of(referee)
        state.refereeing.plays_as[referee.person] = seat.person
        state.person(seat).unopened = False
        working.note(NoteKind.PLAYS_AS, seat=referee.label(), other_seat=seat.label())
        if before and before.faction != seat.faction and state.hides_from_referees:
            tell_of_a_look(working, actor)
