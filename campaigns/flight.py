"""Orders that have arrived and are not yet stored, in any process. The bell waits for them."""

import hashlib
import logging
import secrets
import time
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

from campaigns.state import State

if TYPE_CHECKING:
    pass

LONGEST_WAIT_SECONDS = 15

logger = logging.getLogger(__name__)


def owner_key(campaign_or_code: str) -> str:
    """Before any query, a request is known only by the campaign in its path or by its code."""
    return hashlib.sha256(campaign_or_code.encode()).hexdigest()[:16]


class InProcess:
    def __init__(self) -> None:
        self.stamps: dict[str, float] = {}

    async def arrive(self, owner: str, stamp: datetime) -> str:
        ticket = f"{owner_key(owner)}:{secrets.token_hex(8)}"
        self.stamps[ticket] = stamp.timestamp()
        return ticket

    async def land(self, ticket: str) -> None:
        self.stamps.pop(ticket, None)

    def tickets_before(self, moment: datetime) -> list[str]:
        limit = moment.timestamp()
        return [ticket for ticket, stamp in self.stamps.copy().items() if stamp < limit]

    def awaited(self, state: State, bell: datetime) -> bool:
        owners = {ticket.partition(":")[0] for ticket in self.tickets_before(bell)}
        return bool(owners) and any(owner_key(o) in owners for o in (state.id, *state.codes()))


class ThroughRedis(InProcess):
    """While Redis is away orders are still taken, and each process still knows of its own."""

    KEY = "refereedesk:orders-in-flight"

    def __init__(self, url: str) -> None:
        import redis.asyncio

        super().__init__()
        self.failure = (redis.RedisError, OSError)
        self.reader: redis.Redis = redis.Redis.from_url(url, socket_timeout=1)
        self.writer: redis.asyncio.Redis = redis.asyncio.Redis.from_pool(
            redis.asyncio.BlockingConnectionPool.from_url(
                url, socket_timeout=1, socket_connect_timeout=1, max_connections=32, timeout=2
            )
        )

    async def arrive(self, owner: str, stamp: datetime) -> str:
        ticket = await super().arrive(owner, stamp)
        try:
            await self.writer.zadd(self.KEY, {ticket: stamp.timestamp()})
        except self.failure as error:
            logger.warning("An order's arrival could not be shared: %s", error)
        return ticket

    async def land(self, ticket: str) -> None:
        await super().land(ticket)
        try:
            await self.writer.zrem(self.KEY, ticket)
        except self.failure as error:
            logger.warning("An order's landing could not be shared: %s", error)

    def tickets_before(self, moment: datetime) -> list[str]:
        # Tickets of a process that died are never landed, so old ones are dropped here.
        abandoned = time.time() - 2 * LONGEST_WAIT_SECONDS
        try:
            with self.reader.pipeline(transaction=False) as pipeline:
                pipeline.zremrangebyscore(self.KEY, "-inf", abandoned)
                pipeline.zrangebyscore(self.KEY, "-inf", f"({moment.timestamp()}")
                shared = [ticket.decode() for ticket in pipeline.execute()[1]]
        except self.failure as error:
            logger.warning("Other processes' orders could not be asked after: %s", error)
            shared = []
        return [*shared, *super().tickets_before(moment)]


@cache
def orders_in_flight() -> InProcess:
    return ThroughRedis(settings.REDIS_URL) if settings.REDIS_URL else InProcess()
