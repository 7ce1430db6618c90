"""Stamps each request before it queues, and keeps any one sender from holding up the others."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from weakref import WeakValueDictionary

from django.db import close_old_connections
from django.urls import ResolverMatch

from campaigns import tasks
from campaigns.clock import steps
from campaigns.clock.pending_orders import pending_orders
from campaigns.parsing import parse_json, type_of
from campaigns.rules.errors import BadInput, Refusal
from refereedesk.server import bodies
from refereedesk.server.asgi_types import (
    Message,
    Receive,
    Scope,
    Send,
    answer,
    as_response,
    with_length,
)
from refereedesk.server.backlog import Backlog
from refereedesk.server.django_threads import DjangoThreads
from refereedesk.server.senders import Queues, Sender, sender_of
from refereedesk.web import guesses
from refereedesk.web.scope import address_of, route_of

ACTIONS_IN_FLIGHT = 32
"""From one sender. It is room for an order to each army of the largest faction."""
PRACTICE_REQUESTS = 200
REQUESTS_AT_ONCE = 4
"""More would only queue for the database's lock."""
ORDERS_AT_ONCE = 12
ORDERS_OF_ONE_CAMPAIGN = 10
"""Not all of them, so that a campaign whose lock is held elsewhere stops no other."""

Answering = Callable[[Scope, bytes], Awaitable[tuple[Message, Message]]]


class ArrivalStamps:
    """Orders have threads of their own, so that a referee never queues behind a rush."""

    def __init__(self, django: object) -> None:
        self._django = DjangoThreads(django, REQUESTS_AT_ONCE).answer
        self._for_orders = DjangoThreads(django, ORDERS_AT_ONCE).answer
        self._campaigns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._ringer = ThreadPoolExecutor(1, thread_name_prefix="bell")
        self._backlog = Backlog(self._finish_bells)
        self._senders = Queues(ACTIONS_IN_FLIGHT, "Too many at once from this seat. Try again.")
        self._practice = Queues(PRACTICE_REQUESTS, "The practice tables are busy. Try again.")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = route_of(scope["path"])
        try:
            if (body := await bodies.read(route, receive)) is not None:
                # Only now, so that nobody can start an order early and finish it late.
                scope = {**scope, "stamp": steps.stamp()}
                # Django reads no body without a length, and a chunked request names none.
                scope["headers"] = with_length(scope, len(body))
                await self._take(route, scope, body, send)
        except Refusal as refusal:
            await answer(send, as_response(refusal))

    async def _take(
        self, route: ResolverMatch | None, scope: Scope, body: bytes, send: Send
    ) -> None:
        if route and (sender := sender_of(scope, route)):
            with self._senders.place(sender) as own_turn:
                if _is_an_order(body):
                    await self._take_order(sender, own_turn, scope, body, send)
                else:
                    async with own_turn:
                        await _pass_on(self._django, scope, body, send)
        elif route and route.view_name.startswith("practice-"):
            async with self._practice.turn("all"):
                await _pass_on(self._django, scope, body, send)
        else:
            await _pass_on(self._django, scope, body, send)

    async def _take_order(
        self, sender: Sender, own_turn: asyncio.Semaphore, scope: Scope, body: bytes, send: Send
    ) -> None:
        """It counts as pending until it is stored.

        That ends before the answer leaves, so its sender never sees a bell wait for it.
        """
        pending, owner = pending_orders(), sender.campaign or "".join(sender.codes)
        stamp = scope["stamp"]
        stamp.unread = self._backlog.note_order()
        tickets = [await pending.arrive(owner or "nobody", stamp - stamp.unread)]

        async def leave() -> None:
            if tickets:
                await pending.leave(tickets.pop())
            self._finish_bells()

        async def store(scope: Scope, body: bytes) -> tuple[Message, Message]:
            at_once = asyncio.Semaphore(ORDERS_OF_ONE_CAMPAIGN)
            async with self._campaigns.setdefault(sender.campaign, at_once):
                answered = await self._for_orders(scope, body)
            await leave()
            return answered

        try:
            async with own_turn:
                await _pass_on(store, scope, body, send)
        finally:
            await leave()

    def _finish_bells(self) -> None:
        for campaign in pending_orders().released():
            self._ringer.submit(_finish_bell, campaign)


async def _pass_on(django: Answering, scope: Scope, body: bytes, send: Send) -> None:
    async with guesses.attempt(address_of(scope), guesses.code_in(scope)) as attempt:
        start, content = await django(scope, body)
        attempt.wrong = start["status"] in (401, 429)
        await send(start)
        await send(content)


def _finish_bell(campaign: str) -> None:
    """Ends a turn that waited for orders, sooner than a worker's next poll, or without one."""
    close_old_connections()
    tasks.ring_if_due(campaign)


def _is_an_order(body: bytes) -> bool:
    """The breaking of a pact is sealed like one, and the attack that it allows may depend on it."""
    with suppress(BadInput):
        return type_of(parse_json(body)) in ("order", "break_pact")
    return False
