"""Where the war stands in time, which every seat may know."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.rules.clock import LONG_TURN_SECONDS as LONG_TURN_SECONDS
from campaigns.rules.clock import turns_are_long
from campaigns.rules.schedule import Schedule
from campaigns.state.document import Phase, State
from refereedesk.briefings.sources import Part, Sources


@dataclass(frozen=True)
class ClockFace:
    paused: bool
    deadline: datetime | None
    paused_seconds: float | None


@dataclass(frozen=True)
class Time(Part):
    timeline: int
    turn: int
    turns: int
    turn_seconds: int
    schedule: Schedule | None
    phase: Phase
    clock: ClockFace
    postponed_from: datetime | None
    """When this turn's bell was due, if it is later because the server was away then."""
    result_awaited: bool
    """The last bell has rung, and its turn waits for a report to be settled."""
    practice: bool
    """The war that is running is a practice, and counts for nothing."""

    @property
    def running(self) -> bool:
        return self.phase in ("open", "closed")

    @property
    def long_turns(self) -> bool:
        """Nobody waits for such a bell, and a time of day needs its date."""
        return turns_are_long(self.turn_seconds, bool(self.schedule))


def time(sources: Sources) -> Time:
    state = sources.state
    return Time(
        timeline=state.timeline,
        turn=state.turn.number,
        turns=state.settings.turns,
        turn_seconds=state.settings.turn_seconds,
        schedule=state.settings.schedule,
        phase=state.phase,
        clock=_clock(state),
        postponed_from=state.clock.postponed_from if state.phase == "open" else None,
        result_awaited=state.phase == "closed" and state.turn.waiting == "results",
        practice=state.practice is not None,
    )


def _clock(state: State) -> ClockFace:
    """After the bell the clock times Overlords' answers, which is no business of the others."""
    clock = state.clock
    if state.phase == "closed":
        return ClockFace(clock.paused, None, 0 if clock.paused else None)
    return ClockFace(clock.paused, clock.deadline, clock.paused_seconds)
