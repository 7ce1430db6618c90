"""Going back to an earlier turn, and entering again what that took back."""

from typing import Annotated, Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor
from campaigns.actions.reading import action_from
from campaigns.actions.reapplying import adopt, reapply
from campaigns.clock import unstarting
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_TURNS, Number, Sentence
from campaigns.rules.clock import Clock
from campaigns.rules.errors import Refusal
from campaigns.state import KeptTurn, Turn, TurnStart
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy

SECONDS_AFTER_REWIND = 300
"""For a turn that had run its full time."""
_OF_ITS_TIMELINE = ("timeline", "battle", "round")


class Rewind(Action):
    """Reopens a turn at its bell, paused, with its orders, results, dice and answers.

    Turn 0 goes back to placing armies.
    """

    type: Literal["rewind"] = "rewind"
    turn: Annotated[Number, Field(le=MAX_TURNS)]
    reason: Sentence

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed", "finished")
        state = working.state
        if state.practice:
            raise Refusal(
                "practising", "This is the practice turn. End it, and nothing of it counts."
            )
        if self.turn > state.turn.number - (state.phase == "open"):
            raise Refusal("future_turn", f"The bell of turn {self.turn} has not rung yet.")
        published = records.history(state, working.map.board, since=self.turn - 1)
        turns = {each.turn.number: each.turn for each in published} | {
            state.turn.number: state.turn
        }
        later = [turn for number, turn in turns.items() if number > self.turn]
        timelines = records.timelines(state, since=self.turn + 1)
        state.kept |= {number: KeptTurn(timeline=each) for number, each in timelines.items()}
        if later and state.phase != "finished":
            state.kept[state.turn.number] = state.turn.decisions()
        state.last_events = published[0].events if self.turn > 1 else []
        state.last_start = TurnStart.of(published[0].turn) if self.turn > 1 else None
        state.timeline += 1
        state.released, state.final_scores = False, []
        working.entry.timeline, working.entry.turn = state.timeline, self.turn
        if self.turn:
            working.note(NoteKind.REWOUND, text=self.reason)
            _reopen(working, turns[self.turn], later)
        else:
            working.note(NoteKind.UNSTARTED, text=self.reason)
            revealed = turns[1].start.positions().items()
            unstarting.back_to_placing(state, {army: at for army, at in revealed if at})


class Redo(Action):
    """Enters again a change that a rewind took back from this turn, or with `skip`, drops it."""

    type: Literal["redo"] = "redo"
    entry: Number = Field(description="Its number in the journal.")
    skip: bool = False

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        working.require_phase("open", "closed")
        state = working.state
        change = next((each for each in state.turn.offered if each.entry == self.entry), None)
        if change is None:
            raise Refusal("not_offered", "That has been entered again already, or dropped.")
        state.turn.offered.remove(change)
        if not self.skip:
            body = {key: value for key, value in change.body.items() if key not in _OF_ITS_TIMELINE}
            seat = state.seats.get(change.seat, actor.sender)
            again = Actor(actor.sender, seat, change.army or "")
            action_from(body | {"id": self.id}).apply(working, again)


def _reopen(working: WorkingCopy, turn: Turn, later: list[Turn]) -> None:
    """Who has joined or left the war since does so in this turn instead."""
    state = working.state
    lasting = (change for each in later for change in each.changes if change.outlasts_rewind)
    moved = [change.model_copy(update={"after_bell": False}) for change in lasting]
    own = {name: getattr(turn, name) for name in ("number", "opened_at", "start", "offered")}
    state.turn = turn.decisions().model_copy(update=own | {"changes": turn.changes + moved})
    state.phase = "open"
    state.settings.turns = max(state.settings.turns, turn.number)
    seconds = turn.seconds_left or min(SECONDS_AFTER_REWIND, state.settings.turn_seconds)
    state.clock = Clock(paused=True, paused_seconds=seconds)
    result = reapply(state, working.map.board)
    adopt(working, result, result.dependents)
