"""Going back to an earlier turn."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

from pydantic import Field

from campaigns.actions.base import Action, Actor
from campaigns.actions.reapplying import adopt, reapply
from campaigns.clock import consequences, turns, unstarting
from campaigns.journal.entries import NoteKind
from campaigns.limits import MAX_TURNS, Number, Sentence
from campaigns.rules.board import Board
from campaigns.rules.clock import Clock
from campaigns.rules.errors import Refusal
from campaigns.state.document import State
from campaigns.state.turn import Change, KeptTurn, Turn, TurnStart
from campaigns.storage import records
from campaigns.storage.working_copy import WorkingCopy

SECONDS_AFTER_REWIND = 300
"""For a turn that had run its full time."""


class Rewind(Action):
    """Reopens a turn at its bell, paused, with its orders, results, dice and answers.

    Turn 0 goes back to placing armies.
    """

    type: Literal["rewind"] = "rewind"
    turn: Annotated[Number, Field(le=MAX_TURNS)]
    reason: Sentence
    keep: list[Number] | None = Field(
        None,
        description="The entries of later turns to enter again as each turn opens."
        " Left out, it is all. Any others are only offered.",
    )

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        state = working.state
        working.require_phase("open", "closed", "finished")
        later = taken_back(state, working.map.board, self.turn)
        entries = (change.entry for changes in later.values() for change in changes)
        state.to_enter_again += [e for e in entries if self.keep is None or e in self.keep]
        working.note(NoteKind.REWOUND if self.turn else NoteKind.UNSTARTED, text=self.reason)
        _go_back(working, self.turn)


def taken_back(state: State, board: Board, turn: int) -> dict[int, list[Change]]:
    """The changes of each turn after that one, to which the war must be able to go back."""
    if state.practice:
        raise Refusal("practising", "This is the practice turn. End it, and nothing of it counts.")
    if turn > state.turn.number - (state.phase == "open"):
        raise Refusal("future_turn", f"The bell of turn {turn} has not rung yet.")
    played = (*(each.turn for each in records.history(state, board, since=turn + 1)), state.turn)
    return {
        each.number: [change for change in each.changes if not change.outlasts_rewind]
        for each in played
        if each.number > turn
    }


@contextmanager
def in_the_last_turn(working: WorkingCopy) -> Iterator[None]:
    """For a change to the war. A finished one is reopened for it, and its last bell rung again."""
    state = working.state
    if state.phase != "finished":
        yield
        return
    if state.released:
        raise Refusal("finished", "The results are released. To change them, rewind the last turn.")
    kind, sender, working.entry.kind = working.entry.kind, working.entry.sender, "rewind"
    working.note(NoteKind.REOPENED)
    corrected_at = state.corrected_at
    _go_back(working, state.turn.number)
    working.begin_entry(kind).sender = sender
    yield
    state.clock, state.corrected_at = Clock(), corrected_at
    turns.close(working, working.present())
    state.turn.orders_stored = state.turn.cards_in = state.turn.approved = True


def _go_back(working: WorkingCopy, number: int) -> None:
    state = working.state
    published = records.history(state, working.map.board, since=number - 1)
    played = {each.turn.number: each.turn for each in published} | {state.turn.number: state.turn}
    later = [turn for turn in played.values() if turn.number > number]
    timelines = records.timelines(state, since=number + 1)
    state.kept |= {turn: KeptTurn(timeline=each) for turn, each in timelines.items()}
    if later:
        state.kept[state.turn.number] = state.turn.decisions(working.now)
    state.last_events = published[0].events if number > 1 else []
    state.last_start = TurnStart.of(published[0].turn) if number > 1 else None
    state.timeline += 1
    state.released, state.final_scores, state.ceremony = False, [], None
    working.entry.timeline, working.entry.turn = state.timeline, number
    if number:
        _reopen(working, played[number], later)
    else:
        revealed = played[1].start.positions().items()
        unstarting.back_to_placing(state, {army: at for army, at in revealed if at})


def _reopen(working: WorkingCopy, turn: Turn, later: list[Turn]) -> None:
    """Who has joined or left the war since does so in this turn instead."""
    state = working.state
    lasting = (change for each in later for change in each.changes if change.outlasts_rewind)
    moved = [change.model_copy(update={"after_bell": False}) for change in lasting]
    own = {name: getattr(turn, name) for name in ("number", "opened_at", "start", "offered")}
    state.turn = turn.decisions().model_copy(update=own | {"changes": turn.changes + moved})
    consequences.take_back(state, turn.number)
    state.war, state.turn.resumed_at = turn.start, working.now
    state.phase = "open"
    state.settings.turns = max(state.settings.turns, turn.number)
    seconds = turn.seconds_left or min(SECONDS_AFTER_REWIND, state.settings.turn_seconds)
    state.clock = Clock(paused=True, paused_seconds=seconds)
    result = reapply(state, working.map.board)
    adopt(working, result, result.dependents)
    state.turn.offered = [*turn.offered, *result.dependents]
