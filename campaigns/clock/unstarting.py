"""Going back to placing armies: after a practice turn, or by a rewind."""

from campaigns.clock import consequences
from campaigns.journal.entries import NoteKind
from campaigns.rules.clock import Clock
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.state.turn import Practice, Turn
from campaigns.storage.working_copy import WorkingCopy


def back_to_placing(state: State, placements: dict[str, str]) -> None:
    """An army that is out of the war now is late."""
    consequences.take_back(state, 0)
    for army in state.armies.values():
        army.late = army.id not in state.war.armies
    state.placements = placements
    state.phase, state.turn, state.war, state.clock = "deploying", Turn(), War(), Clock()
    state.queues, state.duels, state.coup_votes, state.returning = {}, [], {}, []
    state.last_events, state.last_start = [], None
    state.blanked = state.outage = False


def end_practice(working: WorkingCopy, practice: Practice) -> None:
    """Like a rewind it starts a new timeline, so the practice is no part of the war's history."""
    state = working.state
    back_to_placing(state, practice.placements)
    state.practice, state.kept, state.corrected_at = None, practice.kept, None
    state.timeline += 1
    working.entry.timeline, working.entry.turn = state.timeline, 0
    working.note(NoteKind.PRACTICE_ENDED)
