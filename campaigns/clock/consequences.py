"""What a bell does to the campaign beyond its war, and how a rewind takes that back (L6, L7)."""

from collections.abc import Sequence

from campaigns.rules import earnings
from campaigns.rules.board import Board
from campaigns.rules.events import Event, Kind
from campaigns.rules.war import MAX_ARMIES, usual_id
from campaigns.state.document import State
from campaigns.state.pieces import ArmyRecord
from campaigns.state.turn import CutShort


def follow(state: State, events: Sequence[Event]) -> None:
    """Of the turn that is being published."""
    turn = state.turn.number
    for army in (state.war.armies[e.army or ""] for e in events if e.kind is Kind.RAISED):
        number = next(n for n in range(MAX_ARMIES + 1) if usual_id(army.faction, n) == army.id)
        leader = state.overlord(army.faction).id
        state.armies[army.id] = ArmyRecord(
            id=army.id, faction=army.faction, number=number, commander=leader, raised_in=turn
        )
    if any(event.kind is Kind.SCORE_REACHED for event in events) and not state.practice:
        state.cut_short = CutShort(after=turn, turns=state.settings.turns)
        state.settings.turns = turn + 1


def reconsider_the_end(state: State, board: Board) -> None:
    """The score that ends the war has been changed. If nobody has the new one, the war goes on."""
    reached = earnings.score_reached(state.war, board, state.settings.options)
    if state.cut_short and state.phase == "open" and not reached:
        state.settings.turns, state.cut_short = state.cut_short.turns, None


def take_back(state: State, turn: int) -> None:
    """All that came of that turn's bell, and of any later one."""
    gone = {a.id for a in state.armies.values() if a.raised_in and a.raised_in >= turn}
    state.armies = {army: each for army, each in state.armies.items() if army not in gone}
    state.returning = [army for army in state.returning if army not in gone]
    if state.cut_short and state.cut_short.after >= turn:
        state.settings.turns, state.cut_short = state.cut_short.turns, None
