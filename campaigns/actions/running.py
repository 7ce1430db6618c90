"""Running the campaign: its settings, announcements, and calls for a judge."""

from collections.abc import Set
from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor, PlayerAction
from campaigns.actions.looking import tell_of_a_look
from campaigns.actions.reapplying import adopt, reapply
from campaigns.clock.consequences import reconsider_the_end
from campaigns.formats import EVERY_OPTION, People
from campaigns.journal.entries import NoteKind
from campaigns.limits import (
    Name,
    OptionsInput,
    ScheduleInput,
    Sentence,
    Turns,
    TurnSeconds,
    WordsInput,
)
from campaigns.people import seating
from campaigns.rules.errors import Refusal
from campaigns.rules.options import OF_RESULTS
from campaigns.rules.schedule import Schedule
from campaigns.state.document import Announcement, Room, State
from campaigns.storage.working_copy import WorkingCopy

ROOMS: dict[str, tuple[Room, ...]] = {
    "war": ("war",),
    "battle": ("battle",),
    "both": ("war", "battle"),
}


class Configure(Action):
    """Changes the settings that are given. A new length or schedule holds from the next turn.

    New rules hold for this turn's results too. Published turns stay as they are.
    """

    type: Literal["configure"] = "configure"
    name: Name | None = None
    turns: Turns | None = None
    turn_seconds: TurnSeconds | None = None
    schedule: ScheduleInput | None = Field(None, description="Null goes back to `turn_seconds`.")
    review: bool | None = None
    real_dice: bool | None = None
    rules: OptionsInput | None = None
    words: WordsInput | None = None
    people: People | None = Field(
        None, description="Who holds each team's seats. Nobody with a name loses their last."
    )

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, settings = working.state, working.state.settings
        if self.turns not in (None, settings.turns):
            working.require_phase("deploying", "open", "closed")
            if (self.turns or 0) < state.turn.number:
                raise Refusal("turn_passed", f"This is already turn {state.turn.number}.")
            state.cut_short = None
        state.name, hidden = self.name or state.name, state.hides_from_referees
        given = self.model_dump(
            include={"turns", "turn_seconds", "review", "real_dice", "people"}, exclude_none=True
        )
        rules = self.rules.model_dump(exclude_unset=True) if self.rules else {}
        before = vars(settings) | vars(settings.options)
        options = self.rules.over(settings.options) if self.rules else settings.options
        words = self.words.over(settings.words) if self.words else settings.words
        state.settings = settings.model_copy(update={**given, "options": options, "words": words})
        changed = {key: new for key, new in (given | rules).items() if new != before[key]}
        if "schedule" in self.model_fields_set:
            changed |= _set_schedule(state, self.schedule.schedule() if self.schedule else None)
        working.note(NoteKind.CONFIGURED, settings=changed)
        _follow_options(working, changed.keys())
        had_secrets = state.phase != "deploying" or state.placements
        if had_secrets and state.hides_from_referees and not hidden:
            tell_of_a_look(working, actor)  # Until now, the desk has shown everything.


def _set_schedule(state: State, schedule: Schedule | None) -> dict[str, str | None]:
    """Gives the change, for the journal."""
    if schedule == state.settings.schedule:
        return {}
    state.settings.schedule = schedule
    bell = state.turn.fixed_bell or state.clock.deadline
    state.turn.fixed_bell = bell if schedule and state.phase == "open" else None
    return {"schedule": str(schedule) if schedule else None}


def _follow_options(working: WorkingCopy, changed: Set[str]) -> None:
    state = working.state
    if fixed := [name for name, each in EVERY_OPTION.items() if each.fixed and name in changed]:
        if state.phase != "deploying":
            raise Refusal("already_started", f"'{min(fixed)}' can change only before the start.")
        for faction in state.factions:
            seating.fit_team_to_options(state, faction)
        if "people" in changed:
            seating.fit_people_to_options(state)
    if "points_to_win" in changed:
        reconsider_the_end(state, working.map.board)
    # Or the next undo would apply this turn's other results by the new rules, unasked.
    if changed & OF_RESULTS and state.turn.changes and state.phase != "finished":
        result = reapply(state, working.map.board)
        if result.dependents:
            entry = result.dependents[0].entry
            raise Refusal("has_dependents", f"Entry {entry} needs the old rules. Undo it first.")
        if result.war != state.war:
            adopt(working, result, [])


class Announce(Action):
    """Shows a notice on one room's screens and phones. Null takes it down."""

    type: Literal["announce"] = "announce"
    text: Sentence | None = None
    room: Literal["war", "battle", "both"] = "both"

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        for room in ROOMS[self.room]:
            if self.text:
                working.state.announcements[room] = Announcement(text=self.text, at=working.now)
            else:
                working.state.announcements.pop(room, None)
        kind = NoteKind.ANNOUNCED if self.text else NoteKind.ANNOUNCEMENT_ENDED
        working.note(kind, choice=self.room, text=self.text)


class CallJudge(PlayerAction):
    """Asks for a referee. With `on` false, the call is answered or withdrawn."""

    roles = ("warlord", "messenger", "overlord")
    type: Literal["call_judge"] = "call_judge"
    on: bool = True
    message: Sentence | None = Field(None, description="For the referees. It replaces any before.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, seat = working.state, actor.seat
        kind = NoteKind.JUDGE_CALLED if self.on else NoteKind.JUDGE_ANSWERED
        working.note(kind, seat=seat.label())
        if not self.on:
            state.calls.pop(seat.id, None)
            state.call_messages.pop(seat.id, None)
            return
        state.calls.setdefault(seat.id, working.now)
        if self.message:
            state.call_messages[seat.id] = self.message
            working.note(NoteKind.JUDGE_TOLD, text=self.message)
