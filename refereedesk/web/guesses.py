"""Slows an address that has guessed too many codes.

Its tries take turns, and a wrong one keeps its turn for a while, whether or not it hangs up. No
try is refused unseen, so a right code always works. One that has worked before does not queue.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from campaigns.people import codes
from refereedesk.web import access
from refereedesk.web.scope import bearer, header

AT_ONCE = 4
SECONDS_FOR_A_WRONG_ONE = 0.4

_turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()


@dataclass
class Attempt:
    wrong: bool = False


def code_in(scope: Mapping[str, Any]) -> str | None:
    """What a request tries, if it tries one. It is empty if that is typed into the form."""
    path = scope["path"]
    if path.startswith("/join/"):
        return codes.tidy(path.removeprefix("/join/").rstrip("/"))
    if path.startswith(("/api/", "/ws/briefing")):
        return bearer(header(scope, b"authorization"))
    return "" if path == "/" and scope["method"] == "POST" else None


@asynccontextmanager
async def attempt(address: str, code: str | None) -> AsyncIterator[Attempt]:
    """The caller says if the code proved wrong."""
    tried = Attempt()
    if code is None or access.has_worked(code, address):
        yield tried
        return
    async with _turns.setdefault(address, asyncio.Semaphore(AT_ONCE)):
        yield tried
        if tried.wrong and access.is_guessing(address):
            await asyncio.sleep(SECONDS_FOR_A_WRONG_ONE)
