"""The referee's hand on the clock."""

from typing import Literal

from campaigns.actions.base import Action, Actor, Facts
from campaigns.clock import turns
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_TURN_SECONDS, MoreSeconds, Number, Seconds
from campaigns.rules.errors import Refusal
from campaigns.state import State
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
    """Adds time to the turn, or with negative `seconds`, takes some away."""

    type: Literal["extend"] = "extend"
    turn: Number
    seconds: MoreSeconds

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"clock": state.clock}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open")
        clock = working.state.clock.extend(self.seconds)
        left = clock.left(working.present()) or 0
        if left > MAX_TURN_SECONDS:
            raise Refusal("turn_too_long", "The clock cannot show more than 14 days.")
        if left <= 0 and self.seconds < 0:
            raise Refusal(
                "turn_too_short", "Less than that is left. To end the turn, ring the bell."
            )
        working.state.clock = clock
        kind = NoteKind.EXTENDED if self.seconds > 0 else NoteKind.SHORTENED
        working.note(kind, number=abs(self.seconds))


class SetClock(Action):
    """Sets the time that is left of the turn. A paused clock stays paused."""

    type: Literal["set_clock"] = "set_clock"
    turn: Number
    seconds: Seconds

    def facts(self, state: State, actor: Actor) -> Facts:
        return {"clock": state.clock}

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "open")
        working.state.clock = working.state.clock.set(self.seconds, working.present())
        working.note(NoteKind.CLOCK_SET, number=self.seconds)


class EndTurn(Action):
    """Rings the bell now."""

    type: Literal["end_turn"] = "end_turn"
    turn: Number

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_turn(self.turn, "closed" if working.rang else "open")
        working.note(NoteKind.RUNG_BY_HAND)
        if not working.rang:
            turns.close(working, working.present())
