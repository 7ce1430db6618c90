"""What ringing the bell now would do, for a referee."""

import logging
from dataclasses import dataclass
from datetime import UTC, datetime

from campaigns import report_times
from campaigns.clock import turns
from campaigns.rules.narration import Line
from campaigns.rules.resolution import Resolution
from refereedesk.briefings.sources import Sources

_IN_THE_END = datetime.max.replace(tzinfo=UTC)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Preview:
    control: dict[str, str]
    positions: dict[str, str | None]
    """Without any army that the bell would raise, which only the lines tell of."""
    guarded: dict[str, str]
    fortified: list[str]
    lines: list[Line]
    rolls: dict[str, list[int]]
    """Every army that rolls for initiative, with its rolls so far."""
    waits: bool
    """D8: the last turn would wait for a report. The rest supposes that nobody disputes it."""
    at_the_deadline: list[Line]
    """What the bell would do besides, or otherwise, if it rang when it is due."""


def preview(sources: Sources) -> Preview | None:
    """None if that fails, so that the desk can still mend the turn."""
    try:
        return _preview(sources)
    except Exception:
        logger.exception("Campaign %s: the turn could not be previewed", sources.state.id)
        return None


def _preview(sources: Sources) -> Preview:
    state = sources.state
    resolution = turns.preview(state, sources.map)
    if waits := turns.awaits_results(state, resolution):
        resolution = turns.preview(state, sources.map, at=_IN_THE_END)
    rolled = {event.army or "": list(event.rolls) for event in resolution.events if event.rolls}
    awaited = {army: state.turn.rolls.get(army, []) for army in resolution.missing_rolls}
    return Preview(
        control=dict(resolution.war.control),
        positions={a: at for a, at in resolution.war.positions().items() if a in state.armies},
        fortified=list(resolution.war.fortified),
        guarded=resolution.war.guarded(),
        lines=sorted(map(sources.names.tell, resolution.events), key=lambda line: line.armies),
        rolls=dict(sorted((state.turn.rolls | rolled | awaited).items())),
        waits=waits,
        at_the_deadline=[] if waits else _at_the_deadline(sources, resolution),
    )


def _at_the_deadline(sources: Sources, now: Resolution) -> list[Line]:
    """Only a report that has had its time by then can make a difference."""
    state = sources.state
    due = state.clock.deadline or state.turn.fixed_bell
    if state.phase != "open" or report_times.stood(state, due) == report_times.stood(state):
        return []
    later = turns.preview(state, sources.map, at=due)
    return [sources.names.tell(event) for event in later.events if event not in now.events]
