"""The stored deadline decides, and time during which nobody could order is given back."""

from dataclasses import fields, is_dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

from campaigns import report_times
from campaigns.clock import calendar, ceremony, liveness, steps, turns
from campaigns.journal.entries import NoteKind
from campaigns.people import absences, drafting
from campaigns.state.document import State
from campaigns.storage.working_copy import WorkingCopy

LEAST_POSTPONEMENT = timedelta(hours=1)


def arrival(state: State, stamp: datetime) -> datetime:
    """An order that the server may have been too slow to read before the bell has beaten it."""
    at, bell = steps.corrected(stamp, state.clock_origin), state.turn.closed_at
    bell = bell or state.clock.deadline
    if bell and at - getattr(stamp, "unread", timedelta()) < bell <= at:
        return bell - timedelta(microseconds=1)
    return at


def catch_up(working: WorkingCopy, unattended: bool = False) -> None:
    """Does whatever the clock should have done by `working.now`.

    An `unattended` pass came through no web process, so it is no proof that one is alive.
    """
    if working.state.may_have_moved:
        return
    absences.end_those_due(working)
    if unattended and working.state.ceremony and liveness.alive(liveness.WEB, working.now):
        ceremony.catch_up(working)
    if unattended and working.state.draft and liveness.alive(liveness.WEB, working.now):
        drafting.pick_if_late(working)
    if working.state.only_answers_count and (heartbeat := liveness.last(liveness.WEB)):
        _give_time_to_dispute(working, heartbeat)
    deadline = working.state.clock.deadline
    if deadline is None or working.now < deadline:
        _remind_if_due(working)
        return
    heartbeat = liveness.last(liveness.WEB)
    if heartbeat and working.state.settings.in_one_sitting:
        if working.now - heartbeat > liveness.OUTAGE:
            give_back(working, heartbeat)
            return
        if unattended and heartbeat < deadline - 3 * liveness.WEB_INTERVAL:
            return  # The next sweeps will show whether this is a hiccup or an outage.
    elif heartbeat and heartbeat < deadline:
        just_heard = working.present() - heartbeat < 2 * liveness.WEB_INTERVAL
        if not just_heard and (unattended or _postpone(working, heartbeat)):
            return  # Only a web process can tell that the server is back, and how long it was away.
    _time_is_up(working, deadline)


def _remind_if_due(working: WorkingCopy) -> None:
    due = working.state.reminder_at()
    if due and working.now >= due:
        working.state.turn.reminded = True
        working.begin_entry("reminder")
        working.note(NoteKind.REMINDED)


def give_back(working: WorkingCopy, heartbeat: datetime) -> None:
    """Makes up for an outage that began at that heartbeat, and has just ended."""
    state = working.state
    ceremony.pause(state)
    if (draft := state.draft) and draft.until > heartbeat:
        left = min(draft.until - heartbeat, timedelta(seconds=draft.seconds))
        draft.until = working.present() + left
    if state.only_answers_count:
        _give_time_to_dispute(working, heartbeat)
    if state.settings.in_one_sitting:
        _pause_where_it_stood(working, heartbeat)
        return
    _postpone(working, heartbeat)
    if state.standby:
        state.clock = replace(state.clock, away_since=heartbeat)


def end_doubt(working: WorkingCopy) -> None:
    """For players an outage lasts until the server knows that no standby has taken over."""
    if since := working.state.clock.away_since:
        working.state.clock = replace(working.state.clock, away_since=None)
        _postpone(working, since)


def _postpone(working: WorkingCopy, heartbeat: datetime) -> bool:
    """Whether the outage took the deadline away. Players then get the time that they lost."""
    state, now, missed = working.state, working.present(), working.state.clock.deadline
    deadline = _in_place_of(missed, working, heartbeat)
    if deadline is None or state.practice:
        return False
    if state.phase == "open":
        calendar.set_bell(state, deadline, now)
    state.clock = replace(state.clock, deadline=deadline, postponed_from=missed)
    working.begin_entry("outage")
    working.note(NoteKind.POSTPONED, at=deadline)
    return True


def _give_time_to_dispute(working: WorkingCopy, heartbeat: datetime) -> None:
    """D8: the last turn's wait for a report is a deadline too."""
    if until := _in_place_of(report_times.next_due(working.state), working, heartbeat):
        working.state.turn.disputes_until = until


def _in_place_of(
    missed: datetime | None, working: WorkingCopy, heartbeat: datetime
) -> datetime | None:
    """A later deadline, if an outage that began at the heartbeat left too little of that one."""
    now, most = working.present(), working.state.settings.fair_warning
    if missed is None or missed <= heartbeat or now - heartbeat <= liveness.OUTAGE:
        return None
    # Half of the least that is given, so that a second look at one outage gives no more.
    if missed - now >= min(now - heartbeat, LEAST_POSTPONEMENT / 2, most / 2):
        return None
    return now + min(max(missed - heartbeat, LEAST_POSTPONEMENT), most)


def _pause_where_it_stood(working: WorkingCopy, heartbeat: datetime) -> None:
    state = working.state
    deadline = state.clock.deadline
    # A turn that was cut off in the middle of its bell is published, and the next starts paused.
    running = deadline is not None or (state.turn.waiting == "orders" and not state.clock.paused)
    if not running:
        return
    if deadline and deadline <= heartbeat:
        _time_is_up(working, deadline)
    state.clock = state.clock.pause(heartbeat)
    for duel in state.duels:
        duel.clock = duel.clock.stopped(heartbeat)
    opened_at = state.turn.opened_at
    if state.phase == "open" and deadline and opened_at and opened_at > heartbeat:
        whole = (deadline - opened_at).total_seconds()
        state.clock = replace(state.clock, paused_seconds=whole)
    state.outage = True
    working.begin_entry("outage")
    working.note(NoteKind.OUTAGE)


def follow_step(working: WorkingCopy) -> None:
    """Moves the turn's times by as much as the machine's clock was set, so that it loses no time.

    The campaign holds the origin that its times go by, so each step moves them once. A long turn
    ends at an hour that players were told, and keeps it.
    """
    state, origin = working.state, steps.origin()
    working.now = steps.corrected(working.now, origin)
    if steps.alike(state.clock_origin, origin):
        return
    step = steps.between(state.clock_origin, origin)
    state.clock_origin = origin
    for duel in state.duels if step else ():
        duel.clock = duel.clock.after_step(step or timedelta())
    if state.draft and step:
        state.draft.until += step
    short = state.phase == "open" and state.settings.in_one_sitting
    if not step or not (short or state.phase == "closed"):
        return
    for part in "clock", "turn", "kept", "war", "calls", "corrected_at":
        setattr(state, part, _moved(getattr(state, part), step))
    if state.clock.deadline:
        working.begin_entry("clock_stepped")
        working.note(NoteKind.CLOCK_STEPPED, number=round(step.total_seconds()))


def _moved(value: Any, step: timedelta) -> Any:
    """A copy with every time in it moved."""
    if isinstance(value, datetime):
        return value + step
    if isinstance(value, dict):
        return {key: _moved(each, step) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_moved(each, step) for each in value)
    if isinstance(value, BaseModel):
        return value.model_copy(update=_moved(dict(value), step))
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **{f.name: _moved(getattr(value, f.name), step) for f in fields(value)}
        )
    return value


def _time_is_up(working: WorkingCopy, deadline: datetime) -> None:
    if working.state.phase == "open":
        turns.close(working, deadline)
    else:
        turns.let_silence_allow(working)
