"""This turn's changes to the war, applied again from its start, perhaps without one of them."""

from dataclasses import dataclass, field

from campaigns.actions.base import WarChange
from campaigns.actions.reading import action_from
from campaigns.rules.board import Board
from campaigns.rules.errors import Refusal
from campaigns.rules.war import War
from campaigns.state import Change, State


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
    return result
