"""Requests that wait in the system's queue during a flood, before this process has read them.

Linux can say when a request really came. Elsewhere it counts from when it is read.
"""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from datetime import datetime
from typing import Any

from campaigns.clock import steps
from campaigns.clock.pending_orders import ANYONE, pending_orders

BEHIND_SECONDS = 0.05
"""A request that waited this long shows that others may still be waiting."""
LONGEST_SECONDS = 3
"""A longer wait is an outage, for which the clock gives time back."""
QUIET_LOOKS = 3
_TICK_SECONDS = 0.01
_LAST_DATA_RECEIVED = struct.Struct("52xI")
"""Milliseconds ago, in Linux's `tcp_info`."""

waited: ContextVar[float] = ContextVar("waited", default=0.0)
"""By the request in hand. It is no header, which a client could forge."""


def note_wait(transport: Any) -> None:
    seconds = 0.0
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):
            size = _LAST_DATA_RECEIVED.size
            info = transport.getHandle().getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, size)
            seconds = _LAST_DATA_RECEIVED.unpack(info)[0] / 1000 - _TICK_SECONDS
    waited.set(min(max(0.0, seconds), LONGEST_SECONDS))


class Backlog:
    """Holds any bell whose deadline is later than the last request that has been read."""

    def __init__(self, when_read_on: Callable[[], None]) -> None:
        self._when_read_on = when_read_on
        self._read_up_to: datetime | None = None
        self._holding: asyncio.Task[None] | None = None

    def note_request(self) -> None:
        if waited.get() > BEHIND_SECONDS:
            self._read_up_to = steps.stamp(waited.get())
            if self._holding is None or self._holding.done():
                self._holding = asyncio.create_task(self._hold())

    async def _hold(self) -> None:
        pending, ticket, quiet = pending_orders(), "", 0
        while quiet < QUIET_LOOKS:
            read_up_to, self._read_up_to = self._read_up_to, None
            quiet = 0 if read_up_to else quiet + 1
            if read_up_to:
                before, ticket = ticket, await pending.arrive(ANYONE, read_up_to)
                await pending.leave(before)
                self._when_read_on()
            await asyncio.sleep(BEHIND_SECONDS / 2)
        await pending.leave(ticket)
        self._when_read_on()
