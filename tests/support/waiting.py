"""Waiting for what another process does, however busy the machine is."""

import time
from datetime import datetime

PATIENCE = 90
"""Seconds. Only a failing test ever waits this long."""


def eventually(condition, what="the condition", patience=PATIENCE):
    """Gives the condition's first true value."""
    give_up = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < give_up, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


def sleep_until(moment, plus=0.0):
    """For a fault that must fall at a given point of a turn. `moment` is in ISO 8601."""
    time.sleep(max(0.0, datetime.fromisoformat(moment).timestamp() + plus - time.time()))
