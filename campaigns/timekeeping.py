"""The stored deadline decides, and time during which nobody could order is given back."""

from dataclasses import replace
from datetime import datetime

from campaigns import pulses, turns
from campaigns.scene import Scene

LONG_TURN_SECONDS = 3600
"""Campaigns with turns this long are played over days, and run on through an outage."""


def catch_up(scene: Scene, unattended: bool = False) -> None:
    """Does whatever the clock should have done by `scene.now`.

    An `unattended` pass came through no web process, so it is no proof that one is alive.
    """
    deadline = scene.state.clock.deadline
    if deadline is None or scene.now < deadline:
        return
    heartbeat = pulses.last(pulses.WEB)
    if heartbeat and scene.state.settings.turn_seconds < LONG_TURN_SECONDS:
        if scene.now - heartbeat > pulses.OUTAGE:
            give_back(scene, heartbeat)
            return
        if unattended and heartbeat < deadline - 3 * pulses.WEB_INTERVAL:
            return  # The next sweeps will show whether this is a hiccup or an outage.
    _time_is_up(scene, deadline)


def give_back(scene: Scene, heartbeat: datetime) -> None:
    """Pauses the clock at what it showed at the last heartbeat."""
    state = scene.state
    deadline = state.clock.deadline
    # A turn that was cut off in the middle of its bell is published, and the next starts paused.
    running = deadline is not None or (state.turn.waiting == "orders" and not state.clock.paused)
    if not running or state.settings.turn_seconds >= LONG_TURN_SECONDS:
        return
    if deadline and deadline <= heartbeat:
        _time_is_up(scene, deadline)
    state.clock = state.clock.pause(heartbeat)
    opened_at = state.turn.opened_at
    if state.phase == "open" and deadline and opened_at and opened_at > heartbeat:
        whole = (deadline - opened_at).total_seconds()
        state.clock = replace(state.clock, paused_seconds=whole)
    state.outage = True
    scene.begin_entry("outage")
    scene.log("The server was away, so the clock is paused where it stood.")


def _time_is_up(scene: Scene, deadline: datetime) -> None:
    if scene.state.phase == "open":
        turns.close(scene, deadline)
    else:
        turns.let_silence_allow(scene)
