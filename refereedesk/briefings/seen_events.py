"""The events of a turn, as far as some eyes saw them (V3)."""

from campaigns.rules import fog
from campaigns.rules.events import Event, Kind
from campaigns.rules.war import War
from campaigns.state.turn import Published, Turn, TurnStart
from refereedesk.briefings.sources import Sources


def seen_in_a_turn(sources: Sources, published: Published, eyes: str | None) -> list[Event]:
    turn, war = published.turn, published.war
    at_the_bell = seen_at_a_bell(sources, published.events, TurnStart.of(turn), war, eyes)
    return [*retreats(sources, turn, war, eyes), *at_the_bell]


def last_events(sources: Sources, eyes: str | None) -> list[Event]:
    """The last bell's, as far as those eyes saw them."""
    state = sources.state
    after = state.war if state.phase == "finished" else state.turn.start
    return seen_at_a_bell(sources, state.last_events, state.last_start, after, eyes)


def seen_at_a_bell(
    sources: Sources, events: list[Event], before: TurnStart | None, after: War, eyes: str | None
) -> list[Event]:
    if eyes is None:
        return events
    earlier = before.watched.get(eyes, []) if before else []
    later = fog.watched(after, sources.map.board, eyes)
    return list(fog.Watch(_own(sources, eyes), earlier, later).seen(events))


def retreats(sources: Sources, turn: Turn, war: War, eyes: str | None) -> list[Event]:
    """Those made during the turn. Under fog, as seen from what was in sight all along."""
    events = [e for change in turn.changes for e in change.events if e.kind is Kind.RETREATED]
    if eyes is None or not events:
        return events
    later = turn.watched.get(eyes) or fog.watched(war, sources.map.board, eyes)
    throughout = fog.watched(turn.start, sources.map.board, eyes).intersection(later)
    return list(fog.Watch(_own(sources, eyes), throughout, throughout).seen(events))


def _own(sources: Sources, faction: str) -> set[str]:
    return {army.id for army in sources.state.armies_of(faction)}
