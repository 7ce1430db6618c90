"""The front door: stamps each request before it queues, and turns away what is too large."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any

from django.db import close_old_connections
from django.http import HttpRequest
from django.utils import timezone
from pydantic_core import from_json

from campaigns import tasks
from campaigns.clock.pending_orders import LONGEST_HOLD_SECONDS, pending_orders
from campaigns.limits import MAX_ACTION_BYTES, MAX_UPLOAD_BYTES
from campaigns.people import codes

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

_ACTION_PATH = re.compile(r"/api/actions|/c/(?P<campaign>\w+)/[^/]+/act")
_FORM_OVERHEAD = 64 * 1024
ORDERS_AT_ONCE = 3
"""One fewer than Django's threads, so that a referee never queues behind a rush."""


def stamp_of(request: HttpRequest) -> datetime:
    stamp: datetime = request.META.get("asgi.scope", {}).get("stamp") or timezone.now()
    return stamp


def header(scope: Scope, name: bytes) -> str:
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), "")


def with_length(message: Message, length: int) -> list[tuple[bytes, bytes]]:
    others = [(key, value) for key, value in message["headers"] if key != b"content-length"]
    return [*others, (b"content-length", str(length).encode())]


def bearer(authorization: str) -> str:
    scheme, _, code = authorization.partition(" ")
    return codes.tidy(code) if scheme.lower() == "bearer" else ""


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
        scope = {**scope, "stamp": timezone.now()}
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
        """The order lands before its answer leaves, so its sender never sees a bell wait for it."""
        flight = pending_orders()
        tickets = [await flight.arrive(owner, scope["stamp"])]

        async def land_and_send(message: Message) -> None:
            if tickets:
                await flight.land(tickets.pop())
            await send(message)

        give_up = time.monotonic() + LONGEST_HOLD_SECONDS
        try:
            async with self._storing:
                # A stamped order can wait. Storing it now would make the others' stamps late.
                while flight.swamped() and time.monotonic() < give_up:
                    await asyncio.sleep(0.005)
                await self.inner(scope, receive, land_and_send)
        finally:
            if tickets:
                await flight.land(tickets.pop())
            for campaign in flight.released():
                self._ringer.submit(_finish_bell, campaign)


def _finish_bell(campaign: str) -> None:
    """Sooner than a worker's next poll, and also when no worker is there."""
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
        data = from_json(body)
    except ValueError:
        return False
    return isinstance(data, dict) and data.get("type") == "order"


async def _refuse(send: Send, message: str) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    body = json.dumps({"error": "too_large", "message": message}).encode()
    await send({"type": "http.response.body", "body": body})
