"""The referee's hand on the clock."""

from typing import Literal

from campaigns.actions.base import Action, Actor
from campaigns.clock import turns
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_TURN_SECONDS, Number, Seconds
from campaigns.rules.errors import Refusal
from campaigns.storage.working_copy import WorkingCopy


class Pause(Action):
    """Stops the clock. With `blank`, no screen shows the map until it resumes."""

    type: Literal["pause"] = "pause"
    blank: bool = False

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        working.state.clock = working.state.clock.pause(working.now)
        working.state.blanked |= self.blank
        working.note(NoteKind.PAUSED_AND_HIDDEN if self.blank else NoteKind.PAUSED)


class Resume(Action):
    type: Literal["resume"] = "resume"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        working.state.clock = working.state.clock.resume(working.present())
        working.state.blanked = working.state.outage = False
        working.note(NoteKind.RESUMED)


class Extend(Action):
    type: Literal["extend"] = "extend"
    turn: Number
    seconds: Seconds

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open")
        clock = working.state.clock.extend(self.seconds)
        if (clock.left(working.now) or 0) > MAX_TURN_SECONDS:
            raise Refusal("turn_too_long", "The clock cannot show more than 14 days.")
        working.state.clock = clock
        working.note(NoteKind.EXTENDED, number=self.seconds)


class EndTurn(Action):
    """Rings the bell now."""

    type: Literal["end_turn"] = "end_turn"
    turn: Number

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "closed" if working.rang else "open")
        working.note(NoteKind.RUNG_BY_HAND)
        if not working.rang:
            turns.close(working, working.present())
