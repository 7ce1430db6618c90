"""Stamps each request before it queues, and turns away what is too large."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import close_old_connections

from campaigns import tasks
from campaigns.clock import steps
from campaigns.clock.pending_orders import LONGEST_HOLD_SECONDS, pending_orders
from campaigns.limits import MAX_ACTION_BYTES, MAX_UPLOAD_BYTES
from campaigns.parsing import parse_json, type_of
from campaigns.rules.errors import BadInput
from refereedesk.web.scope import bearer, header

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

_ACTION_PATH = re.compile(r"/api/actions|/c/(?P<campaign>\w+)/[^/]+/act")
_FORM_OVERHEAD = 64 * 1024
ORDERS_AT_ONCE = 3
"""One fewer than Django's threads, so that a referee never queues behind a rush."""


def with_length(message: Message, length: int) -> list[tuple[bytes, bytes]]:
    others = [(key, value) for key, value in message["headers"] if key != b"content-length"]
    return [*others, (b"content-length", str(length).encode())]


class ArrivalStamps:
    def __init__(self, inner: App) -> None:
        self.inner = inner
        self._ringer = ThreadPoolExecutor(1, thread_name_prefix="bell")
        self._storing = asyncio.Semaphore(ORDERS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        action = _ACTION_PATH.fullmatch(scope["path"])
        limit = MAX_ACTION_BYTES if action else MAX_UPLOAD_BYTES + _FORM_OVERHEAD
        body = await _read(receive, limit)
        if body is None:
            return
        if len(body) > limit:
            what = "An action may be 64 KB" if action else "An upload may be 20 MB"
            await _refuse(send, f"{what} at most.")
            return
        # Stamped once it has wholly arrived: nobody can start an order early and finish it late.
        scope = {**scope, "stamp": steps.stamp()}
        # Django reads no body without a length, and a chunked request names none.
        scope["headers"] = with_length(scope, len(body))

        async def replay() -> Message:
            return {"type": "http.request", "body": body, "more_body": False}

        if action and _is_order(body):
            owner = action["campaign"] or bearer(header(scope, b"authorization"))
            await self._store_order(owner, scope, replay, send)
        else:
            await self.inner(scope, replay, send)

    async def _store_order(self, owner: str, scope: Scope, receive: Receive, send: Send) -> None:
        """Passes an order on, and counts it as pending until it is stored.

        That ends before the answer leaves, so its sender never sees a bell wait for it.
        """
        pending = pending_orders()
        tickets = [await pending.arrive(owner, scope["stamp"])]

        async def leave_and_send(message: Message) -> None:
            if tickets:
                await pending.leave(tickets.pop())
            await send(message)

        give_up = time.monotonic() + LONGEST_HOLD_SECONDS
        try:
            async with self._storing:
                # A stamped order can wait. Storing it now would make the others' stamps late.
                while pending.swamped() and time.monotonic() < give_up:
                    await asyncio.sleep(0.005)
                await self.inner(scope, receive, leave_and_send)
        finally:
            if tickets:
                await pending.leave(tickets.pop())
            for campaign in pending.released():
                self._ringer.submit(_finish_bell, campaign)


def _finish_bell(campaign: str) -> None:
    """Ends a turn that waited for orders, sooner than a worker's next poll, or without one."""
    close_old_connections()
    tasks.ring_if_due(campaign)


async def _read(receive: Receive, limit: int) -> bytes | None:
    """The body, or enough of it to pass the limit. None if the client has gone."""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return None
        body += message.get("body", b"")
        if len(body) > limit or not message.get("more_body"):
            return bytes(body)


def _is_order(body: bytes) -> bool:
    try:
        return type_of(parse_json(body)) == "order"
    except BadInput:
        return False


async def _refuse(send: Send, message: str) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    body = json.dumps({"error": "too_large", "message": message}).encode()
    await send({"type": "http.response.body", "body": body})
