"""Taking things back: one change of this turn, or whole turns."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor
from campaigns.actions.reapplying import Reapplied, reapply
from campaigns.journal.entries import NoteKind
from campaigns.limits import ActionId, Id, Sentence, Turns
from campaigns.models import Entry
from campaigns.rules.clock import Clock
from campaigns.rules.errors import Refusal
from campaigns.state import Change, State, Turn
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy

SECONDS_AFTER_REWIND = 300


class Undo(Action):
    """Strikes one change to the war in this turn, and applies the others again."""

    type: Literal["undo"] = "undo"
    action: ActionId
    seat: Id | None = Field(None, description="The seat that sent it; by default one's own.")
    with_dependents: bool = Field(False, description="Also strike what depends on it.")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        target = self._target(state, self.seat or actor.sender.id)
        result = reapply(state, working.map.board, without=target.entry)
        if result.dependents and not self.with_dependents:
            which = " ".join(
                f"#{each.entry} ({each.body['id']}): {each.summary(working.names)}"
                for each in result.dependents
            )
            raise Refusal("has_dependents", f"Later entries depend on it. Undo them first. {which}")
        _adopt(working, result, [target, *result.dependents])

    def _target(self, state: State, sender: str) -> Change:
        for change in state.turn.changes:
            if (change.sender, change.body["id"]) == (sender, self.action):
                return change
        if Entry.objects.filter(campaign=state.id, sender=sender, action_id=self.action).exists():
            raise Refusal(
                "cannot_undo",
                "Only a change to the war in this turn can be undone, and only once."
                " Correct it, or rewind to its turn.",
            )
        raise Refusal("unknown_action", f"'{sender}' has sent no action '{self.action}'.")


class Rewind(Action):
    """Reopens a turn at its bell, paused, with its orders, results, dice and answers."""

    type: Literal["rewind"] = "rewind"
    turn: Turns
    reason: Sentence

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed", "finished")
        state = working.state
        if self.turn > state.turn.number - (state.phase == "open"):
            raise Refusal("future_turn", f"The bell of turn {self.turn} has not rung yet.")
        history = {each.turn.number: each for each in records.history(state, working.map.board)}
        taken_back = {n: each.turn for n, each in history.items()} | {state.turn.number: state.turn}
        state.kept |= {n: _kept(turn) for n, turn in taken_back.items() if n > self.turn}
        state.turn = _reopened(taken_back[self.turn])
        state.last_events = history[self.turn - 1].events if self.turn > 1 else []
        state.timeline += 1
        state.phase, state.released, state.final_scores = "open", False, []
        state.settings.turns = max(state.settings.turns, self.turn)
        seconds = min(SECONDS_AFTER_REWIND, state.settings.turn_seconds)
        state.clock = Clock(paused=True, paused_seconds=seconds)
        working.entry.timeline, working.entry.turn = state.timeline, self.turn
        working.note(NoteKind.REWOUND, text=self.reason)
        result = reapply(state, working.map.board)
        _adopt(working, result, result.dependents)


def _adopt(working: WorkingCopy, result: Reapplied, struck: list[Change]) -> None:
    """Takes the war as it now is, and journals which entries are gone or turn out differently."""
    state, entry, names = working.state, working.entry, working.names
    before = {change.entry: change.summary(names) for change in state.turn.changes}
    entry.revisions = {
        c.entry: c.events for c in result.kept if c.summary(names) != before[c.entry]
    }
    state.war, state.turn.changes, state.corrected_at = result.war, result.kept, working.now
    for change in struck:
        entry.strikes.append(change.entry)
        working.note(NoteKind.UNDONE, number=change.entry)


def _kept(turn: Turn) -> Turn:
    """What the players decided in a turn, which no rewind takes back."""
    return Turn(hand_ins=turn.hand_ins, rolls=turn.rolls, answers=turn.answers)


def _reopened(turn: Turn) -> Turn:
    own = ("number", "opened_at", "start", "changes")
    return _kept(turn).model_copy(update={field: getattr(turn, field) for field in own})
