"""What a player is told of their armies' fortunes, with places only if they may know them."""

from collections.abc import Iterator
from dataclasses import replace

from campaigns.people.past_battles import results_at_a_bell
from campaigns.rules.events import DEFEATS, Event, Kind
from campaigns.state.document import State
from refereedesk.briefings import own_tables
from refereedesk.briefings.sources import Sources

# Of what happens during a turn, the rest is on the page while it matters, or is the referee's.
NEWS = (
    *own_tables.TOLD,
    *(Kind.NO_REFUGE, Kind.TAKEN, Kind.CARDS_WON, Kind.CARDS_LOST),
    *(Kind.EARNED_BY_WIN, Kind.EARNED_BY_OVERLORD),
)


def news(sources: Sources, pieces: set[str]) -> list[str]:
    state, names = sources.state, sources.names
    own = [event for events in sources.shared(_accounts) for event in _own(events, pieces)]
    own = [event for event in own if not _could_not_have_returned(state, event)]
    if state.practice or not (state.settings.options.two_rooms or state.blanked):
        return [names.story(event, 0) for event in own]
    return [names.hint(event) for event in own if event.kind in own_tables.TOLD]


def _accounts(sources: Sources) -> list[list[Event]]:
    """Oldest first, and each result apart, so that none is told with another's score."""
    state = sources.state
    results, others = results_at_a_bell(state.last_events)
    changes = [_newsworthy(change.events) for change in state.turn.changes]
    if state.phase == "finished":  # No turn has opened since, so these came before the bell.
        return [*changes, *results, others]
    played = map(_newsworthy, state.last_start.results if state.last_start else ())
    return [*played, *results, others, *changes]


def _newsworthy(events: list[Event]) -> list[Event]:
    return [event for event in events if event.kind in NEWS]


def _own(events: list[Event], pieces: set[str]) -> Iterator[Event]:
    """Of armies that lose together only the first has the score, and it may be someone else's."""
    unread = None
    for event in events:
        if not pieces.intersection(event.armies):
            unread = event if event.details else unread
        elif unread and _is_the_same_defeat(event, unread):
            yield replace(event, details=unread.details)
            unread = None
        else:
            yield event


def _is_the_same_defeat(event: Event, first: Event) -> bool:
    together = (event.province, event.other) == (first.province, first.other)
    return together and event.kind in DEFEATS and first.kind in DEFEATS and not event.details


def _could_not_have_returned(state: State, event: Event) -> bool:
    """Then it is no news that the army did not ask to."""
    army = state.war.armies.get(event.army or "") if event.kind is Kind.STILL_DESTROYED else None
    fell = army and army.destroyed_turn
    return bool(fell and state.settings.options.return_turn(fell) > state.last_published())
