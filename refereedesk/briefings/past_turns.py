"""The map after each turn, for those who saw it then."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaigns.rules import scoring
from campaigns.rules.errors import BadInput
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.state.turn import Published
from campaigns.storage import records
from refereedesk.briefings import scores, story
from refereedesk.briefings.sight import MapSight, through
from refereedesk.briefings.sources import Sources


@dataclass(frozen=True)
class PastTurn(MapSight):
    turn: int
    """0 is the reveal."""


def require_published(state: State, turn: int | None) -> None:
    if turn is not None and not 0 <= turn <= max(0, state.last_published()):
        raise BadInput("unknown_turn", f"Turn {turn} has not been played.")


def past_turn(sources: Sources, turn: int, eyes: str | None, pacts: bool) -> PastTurn:
    """One that has been published, or the reveal, once the war has started."""
    found = records.history(sources.state, sources.map.board, since=max(1, turn), most=1)
    return after(sources, found[0], eyes, pacts) if turn else reveal(sources, found, eyes)


def reveal(sources: Sources, history: Sequence[Published], eyes: str | None) -> PastTurn:
    state = sources.state
    war = (history[0].turn if history else state.turn).start
    options = state.settings.options
    counted = scoring.scores(sources.map.board, war.factions, war.control, False, options, {})
    return _shown(sources, 0, war, counted, eyes)


def after(sources: Sources, published: Published, eyes: str | None, pacts: bool) -> PastTurn:
    told = story.of_turn(sources, published, eyes, pacts).story(published.turn.number)
    return replace(untold(sources, published, eyes), story=told)


def untold(sources: Sources, published: Published, eyes: str | None) -> PastTurn:
    """With no story."""
    return _shown(sources, published.turn.number, published.war, published.scores, eyes)


def _shown(
    sources: Sources,
    turn: int,
    war: War,
    counted: Sequence[scoring.Score],
    eyes: str | None,
) -> PastTurn:
    seen, fog = through(sources, war, eyes)
    return PastTurn(
        turn=turn,
        control=dict(war.control),
        positions=seen.positions(),
        guarded=war.guarded(),
        fortified=list(war.fortified),
        fog=fog,
        standings=[score.standing for score in counted],
        retired=dict(war.retired),
        last_turn=[],
        score_lines=scores.lines_for(counted, sources.names, eyes),
        story=None,
    )
