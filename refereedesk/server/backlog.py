"""In a rush, requests wait in the system's queue before this process can read and stamp them."""

import asyncio
import time
from collections.abc import Callable
from datetime import timedelta

from campaigns.clock import steps
from campaigns.clock.pending_orders import UNREAD, UNREAD_AT_MOST, pending_orders

LOOK_SECONDS = 0.01
ROUNDS = 8
"""Of the event loop. That is enough to accept, read and stamp all that waited before them."""
USUAL_DELAY = timedelta(milliseconds=40)
"""A loop that is no further behind than this holds up no bell."""
WATCH_SECONDS = 2
"""After each order. An idle process has no need to look."""


class Backlog:
    """Keeps a pending order of nobody's, stamped with the time up to which all has been read."""

    def __init__(self, when_read_on: Callable[[], None]) -> None:
        self._when_read_on = when_read_on
        self._read_up_to = self._until = 0.0
        self._watching: asyncio.Task[None] | None = None

    def note_order(self) -> timedelta:
        """How long it may have waited unread."""
        now = time.monotonic()
        self._until = now + WATCH_SECONDS
        if not self._watching or self._watching.done():
            self._read_up_to = now
            self._watching = asyncio.create_task(self._watch())
        return min(max(self._behind(), timedelta()), UNREAD_AT_MOST)

    def _behind(self) -> timedelta:
        return timedelta(seconds=time.monotonic() - self._read_up_to) - USUAL_DELAY

    async def _watch(self) -> None:
        pending, ticket = pending_orders(), ""
        while self._read_up_to < self._until:
            ticket = await pending.arrive(UNREAD, steps.stamp() - self._behind(), ticket)
            self._when_read_on()
            await asyncio.sleep(LOOK_SECONDS)
            began = time.monotonic()
            for _ in range(ROUNDS):
                await asyncio.sleep(0)
            self._read_up_to = began
        await pending.leave(ticket)
        self._when_read_on()
