"""Who has sent an action, as far as can be told before the gate, and their place in the queue."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

from django.http.cookie import parse_cookie
from django.urls import ResolverMatch

from campaigns.rules.errors import TooMany
from refereedesk.server.asgi_types import Scope
from refereedesk.web import access
from refereedesk.web.scope import bearer, header


@dataclass(frozen=True)
class Sender:
    codes: tuple[str, ...]
    campaign: str
    """Empty if this process has not seen the API's code before."""


def sender_of(scope: Scope, route: ResolverMatch) -> Sender | None:
    """None if the route takes no actions."""
    if route.view_name == "act":
        held = access.held_codes(parse_cookie(header(scope, b"cookie")))
        return Sender(tuple(held), route.kwargs["campaign"] if held else "")
    if route.view_name == "api:actions":
        code = bearer(header(scope, b"authorization"))
        return Sender((code,), access.known_campaign(code) or "")
    return None


class Queues:
    """For each key, one at work, and a limit on how many may wait."""

    def __init__(self, most: int, refusal: str) -> None:
        self.most, self.refusal = most, refusal
        self._counts: Counter[Hashable] = Counter()
        self._working: dict[Hashable, asyncio.Semaphore] = {}

    @contextmanager
    def place(self, key: Hashable) -> Iterator[asyncio.Semaphore]:
        """Gives the key's semaphore, to be held while at work."""
        if self._counts[key] >= self.most:
            raise TooMany("too_many_at_once", self.refusal)
        self._counts[key] += 1
        try:
            yield self._working.setdefault(key, asyncio.Semaphore())
        finally:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key], self._working[key]

    @asynccontextmanager
    async def turn(self, key: Hashable) -> AsyncIterator[None]:
        with self.place(key) as working:
            async with working:
                yield
