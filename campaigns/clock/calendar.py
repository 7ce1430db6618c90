"""When bells ring: after a turn's length, or on a schedule."""

from datetime import datetime, timedelta

from campaigns.limits import FURTHEST_DATE
from campaigns.rules.clock import Clock
from campaigns.rules.errors import BadInput
from campaigns.state import Settings, State


def bell_for(settings: Settings, opened_at: datetime) -> datetime:
    if settings.schedule:
        return settings.schedule.bell_for(opened_at)
    return opened_at + timedelta(seconds=settings.turn_seconds)


def set_bell(state: State, at: datetime, now: datetime) -> None:
    """Of the open turn. A paused clock stays paused."""
    paused = Clock(paused=True, paused_seconds=(at - now).total_seconds())
    state.clock = paused if state.clock.paused else Clock(deadline=at)
    state.turn.fixed_bell = at if state.settings.schedule else None


def resume(state: State, now: datetime) -> None:
    """On a schedule, the bell keeps its hour. If the pause outlasted that, it takes the next."""
    was_paused, state.clock = state.clock.paused, state.clock.resume(now)
    if was_paused and state.settings.schedule and state.phase == "open" and not state.practice:
        told = state.turn.fixed_bell
        set_bell(state, told if told and told > now else bell_for(state.settings, now), now)


def bells(state: State) -> dict[int, datetime]:
    """By turn, from this one to the last, as far as they can be foreseen."""
    turn = state.turn
    running = state.clock.deadline or turn.fixed_bell
    bell = running if state.phase == "open" else turn.closed_at
    if bell is None or state.practice:
        return {}
    found = {turn.number: bell}
    for number in range(turn.number + 1, state.settings.turns + 1):
        found[number] = bell = bell_for(state.settings, bell)
    return found


def a_week_later(state: State) -> datetime | None:
    """Than this turn's bell."""
    bell, schedule = state.clock.deadline, state.settings.schedule
    if bell is None or state.phase != "open":
        return None
    return schedule.a_week_after(bell) if schedule else bell + timedelta(weeks=1)


def grounds(state: State) -> object:
    """All that `bells` depends on while a turn is open."""
    settings = state.settings
    timing = settings.turns, settings.turn_seconds, settings.schedule
    return state.phase, state.turn.number, state.clock.deadline, state.turn.fixed_bell, timing


def require_to_come(at: datetime, now: datetime) -> None:
    if at <= now:
        raise BadInput("time_passed", "That time has passed. Choose one that is still to come.")
    if at > now + FURTHEST_DATE:
        raise BadInput("too_far_off", "That is over a year away. Check the date.")
