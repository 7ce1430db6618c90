"""Orders that have arrived and are not yet stored, in any process. The bell waits for them."""

import asyncio
import hashlib
import logging
import secrets
import time
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from django.conf import settings

from campaigns.clock import steps
from campaigns.state.document import State

LONGEST_WAIT_SECONDS = 15
UNREAD = ""
"""The owner of orders that a busy process has yet to read. They may be for any campaign."""
UNREAD_AT_MOST = timedelta(seconds=3)
"""A process that is further behind than this has stopped, or died."""
REST_SECONDS = 2
"""How long Redis is left alone after it fails, so that one that hangs slows few orders."""

logger = logging.getLogger(__name__)


def owner_key(campaign_or_code: str) -> str:
    """Before any query, a request is known only by the campaign in its path or by its code."""
    return hashlib.sha256(campaign_or_code.encode()).hexdigest()[:16]


def _is_unread(ticket: str) -> bool:
    return ticket.startswith(":")


class InProcess:
    def __init__(self) -> None:
        self.stamps: dict[str, float] = {}
        self._holding: dict[str, set[str]] = {}

    async def arrive(self, owner: str, stamp: datetime, replacing: str = "") -> str:
        ticket = f"{owner and owner_key(owner)}:{secrets.token_hex(8)}"
        self.stamps[ticket] = stamp.timestamp()
        await self.leave(replacing)
        return ticket

    async def leave(self, ticket: str) -> None:
        self.stamps.pop(ticket, None)

    def are_being_stored(self) -> bool:
        return not all(map(_is_unread, self.stamps))

    def tickets(self) -> dict[str, float]:
        return self.stamps.copy()

    def awaited(self, state: State, bell: datetime) -> bool:
        tickets = self.tickets()
        owners = {owner_key(owner) for owner in (state.id, *state.codes())} if tickets else set()
        held_by = set()
        for ticket, at in tickets.items():
            early = bell - steps.corrected(datetime.fromtimestamp(at, UTC))
            ours = early < UNREAD_AT_MOST if _is_unread(ticket) else ticket.split(":")[0] in owners
            if ours and early > timedelta():
                held_by.add(ticket)
        if own := {ticket for ticket in held_by if ticket in self.stamps}:
            self._holding[state.id] = own
        return bool(held_by)

    def holds_up(self, campaign: str) -> bool:
        return any(ticket in self.stamps for ticket in self._holding.get(campaign, ()))

    def released(self) -> list[str]:
        """Campaigns whose bells waited for this process's orders, which have all left since."""
        holding = self._holding.copy()
        free = [campaign for campaign, own in holding.items() if own.isdisjoint(self.stamps)]
        for campaign in free:
            del self._holding[campaign]
        return free


class ThroughRedis(InProcess):
    """While Redis is away orders are still taken, and each process still knows of its own."""

    KEY = "refereedesk:orders-in-flight"

    def __init__(self, url: str) -> None:
        import redis.asyncio

        super().__init__()
        self.failure = (redis.RedisError, OSError)
        patience: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1}
        self.reader: redis.Redis = redis.Redis.from_url(url, **patience)
        self.writer: redis.asyncio.Redis = redis.asyncio.Redis.from_url(url, **patience)
        self._shared: set[str] = set()
        self._sharing = asyncio.Lock()
        self._resting_until = 0.0

    def tickets(self) -> dict[str, float]:
        return self._in_redis() | super().tickets()

    async def leave(self, ticket: str) -> None:
        """In a rush, one exchange tells of every order that came or left during the last."""
        await super().leave(ticket)
        async with self._sharing:
            arrived = {key: at for key, at in self.stamps.items() if key not in self._shared}
            left = self._shared - self.stamps.keys()
            if not (arrived or left) or time.monotonic() < self._resting_until:
                return
            self._shared |= arrived.keys()
            try:
                if arrived:
                    await self.writer.zadd(self.KEY, arrived)
                if left:
                    await self.writer.zrem(self.KEY, *left)
                    self._shared -= left
            except self.failure as error:
                self._rest(error)

    def _in_redis(self) -> dict[str, float]:
        if time.monotonic() < self._resting_until:
            return {}
        # Tickets of a process that died never leave, so old ones are dropped here.
        abandoned = time.time() - 2 * LONGEST_WAIT_SECONDS
        try:
            with self.reader.pipeline(transaction=False) as pipeline:
                pipeline.zremrangebyscore(self.KEY, "-inf", abandoned)
                pipeline.zrange(self.KEY, 0, -1, withscores=True)
                return {ticket.decode(): at for ticket, at in pipeline.execute()[1]}
        except self.failure as error:
            self._rest(error)
            return {}

    def _rest(self, error: Exception) -> None:
        logger.warning("Orders in flight cannot be shared through Redis: %s", error)
        self._resting_until = time.monotonic() + REST_SECONDS


@cache
def pending_orders() -> InProcess:
    return ThroughRedis(settings.REDIS_URL) if settings.REDIS_URL else InProcess()
