"""This turn's changes to the war, applied again from its start, perhaps without one of them."""

from dataclasses import dataclass, field, replace

from campaigns.actions.base import WarChange
from campaigns.actions.reading import action_from
from campaigns.journal.entries import NoteKind
from campaigns.rules import sizes
from campaigns.rules.board import Board
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Kind
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.state.turn import Change
from campaigns.storage.working_copy import WorkingCopy


@dataclass
class Reapplied:
    war: War
    kept: list[Change] = field(default_factory=list)
    """With what each of them does now."""
    dependents: list[Change] = field(default_factory=list)
    """Later changes that the rules no longer allow."""


def reapply(state: State, board: Board, without: int | None = None) -> Reapplied:
    result = Reapplied(state.turn.start)
    for change in (change for change in state.turn.changes if change.entry != without):
        action = action_from(change.body)
        assert isinstance(action, WarChange)
        try:
            result.war, again = action.applied(result.war, change, state, board)
        except Refusal:
            result.dependents.append(change)
        else:
            result.kept.append(again)
    result.war = sizes.as_already_given(result.war, state.war)
    return result


def left_open(state: State, board: Board) -> War:
    """The war before its last bell, with only the battles whose reports that bell left open.

    Releasing the results overrules them.
    """
    ended = state.phase == "finished" and not state.released
    events = state.last_events if ended else []
    places = {each.province for each in events if each.kind in (Kind.LEFT_OPEN, Kind.CARRIES_ON)}
    war = reapply(state, board).war if places else War()
    return replace(war, battles=tuple(each for each in war.battles if each.province in places))


def adopt(working: WorkingCopy, result: Reapplied, struck: list[Change]) -> None:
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
