"""Running the campaign: its settings, announcements, and calls for a judge."""

from dataclasses import replace
from typing import Literal

from campaigns.actions.base import Action, Actor, PlayerAction
from campaigns.journal.entries import NoteKind
from campaigns.limits import Name, OptionsInput, Sentence, Turns, TurnSeconds
from campaigns.rules.errors import Refusal
from campaigns.state import Announcement, Room
from campaigns.storage.working_copy import WorkingCopy

ROOMS: dict[str, tuple[Room, ...]] = {
    "war": ("war",),
    "battle": ("battle",),
    "both": ("war", "battle"),
}


class Configure(Action):
    """Changes the settings that are given. A new turn length holds from the next turn."""

    type: Literal["configure"] = "configure"
    name: Name | None = None
    turns: Turns | None = None
    turn_seconds: TurnSeconds | None = None
    review: bool | None = None
    real_dice: bool | None = None
    rules: OptionsInput | None = None

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state, settings = working.state, working.state.settings
        if self.turns not in (None, settings.turns):
            working.require_phase("deploying", "open", "closed")
            if (self.turns or 0) < state.turn.number:
                raise Refusal("turn_passed", f"This is already turn {state.turn.number}.")
        state.name = self.name or state.name
        given = self.model_dump(
            include={"turns", "turn_seconds", "review", "real_dice"}, exclude_none=True
        )
        rules = self.rules.model_dump(exclude_unset=True) if self.rules else {}
        before = vars(settings) | vars(settings.options)
        options = replace(settings.options, **rules)
        state.settings = settings.model_copy(update={**given, "options": options})
        changed = {key: new for key, new in (given | rules).items() if new != before[key]}
        working.note(NoteKind.CONFIGURED, settings=changed)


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

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        if self.on:
            working.state.calls.setdefault(actor.seat.id, working.now)
        else:
            working.state.calls.pop(actor.seat.id, None)
        working.note(
            NoteKind.JUDGE_CALLED if self.on else NoteKind.JUDGE_ANSWERED, seat=actor.seat.label()
        )
