"""The stored deadline decides, and time during which nobody could order is given back."""

from dataclasses import replace
from datetime import datetime

from campaigns.clock import liveness, turns
from campaigns.journal.entries import NoteKind
from campaigns.storage.working_copy import WorkingCopy

LONG_TURN_SECONDS = 3600
"""Campaigns with turns this long are played over days, and run on through an outage."""


def catch_up(working: WorkingCopy, unattended: bool = False) -> None:
    """Does whatever the clock should have done by `working.now`.

    An `unattended` pass came through no web process, so it is no proof that one is alive.
    """
    deadline = working.state.clock.deadline
    if deadline is None or working.now < deadline:
        return
    heartbeat = liveness.last(liveness.WEB)
    if heartbeat and working.state.settings.turn_seconds < LONG_TURN_SECONDS:
        if working.now - heartbeat > liveness.OUTAGE:
            give_back(working, heartbeat)
            return
        if unattended and heartbeat < deadline - 3 * liveness.WEB_INTERVAL:
            return  # The next sweeps will show whether this is a hiccup or an outage.
    _time_is_up(working, deadline)


def give_back(working: WorkingCopy, heartbeat: datetime) -> None:
    """Pauses the clock at what it showed at the last heartbeat."""
    state = working.state
    deadline = state.clock.deadline
    # A turn that was cut off in the middle of its bell is published, and the next starts paused.
    running = deadline is not None or (state.turn.waiting == "orders" and not state.clock.paused)
    if not running or state.settings.turn_seconds >= LONG_TURN_SECONDS:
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


def _time_is_up(working: WorkingCopy, deadline: datetime) -> None:
    if working.state.phase == "open":
        turns.close(working, deadline)
    else:
        turns.let_silence_allow(working)
