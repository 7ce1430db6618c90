"""The map after each turn, for those who saw it then."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaigns.rules import scoring
from campaigns.rules.errors import BadInput
from campaigns.state import Seat, State, TurnStart
from campaigns.storage import records
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.story import Story, story


@dataclass(frozen=True)
class PastTurn:
    turn: int
    """0 is the reveal."""
    control: Mapping[str, str]
    positions: Mapping[str, str | None]
    standings: list[scoring.Standing]
    story: Story | None


def sees_the_map(state: State, seat: Seat) -> bool:
    if seat.role == "referee" or state.released:
        return True
    sighted = seat.role == "messenger" and state.settings.options.messengers_see_map
    return (sighted or seat.role in ("overlord", "war_room")) and not state.blanked


def last_published(state: State) -> int:
    """-1 before the reveal."""
    return state.turn.number - (state.phase != "finished")


def require_published(state: State, turn: int | None) -> None:
    if turn is not None and not 0 <= turn <= max(0, last_published(state)):
        raise BadInput("unknown_turn", f"Turn {turn} has not been played.")


def past_turns(sources: Sources) -> list[PastTurn]:
    """From the reveal on, so that a turn's number is its index."""
    state, board = sources.state, sources.map.board
    if state.phase == "deploying":
        return []
    history = records.history(state, board)
    war = (history[0].turn if history else state.turn).start
    standings = scoring.standings(board, war.factions, war.control)
    return [PastTurn(0, war.control, war.positions(), standings, None)] + [
        PastTurn(
            turn=each.turn.number,
            control=each.war.control,
            positions=each.war.positions(),
            standings=[score.standing for score in each.scores],
            story=story(sources, each.turn.number, TurnStart.of(each.turn), each.events, each.war),
        )
        for each in history
    ]
