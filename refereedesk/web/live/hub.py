"""One subscription per process, and one load per change, however many screens there are."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, TypeVar

from channels.layers import get_channel_layer
from django.db import connection

from campaigns.clock.pending_orders import pending_orders
from campaigns.storage import news
from refereedesk.backups import progress
from refereedesk.briefings import Briefer
from refereedesk.web import sign_outs
from refereedesk.web.live import presence

T = TypeVar("T")

KEEPALIVE_SECONDS = 3
"""Screens call themselves stale after ten seconds of silence."""
SLICE_SECONDS = 0.002
ORDERS_SHARE = 4
"""While orders wait to be stored, they get this many slices of time to each of drawing."""

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class LastFrame:
    """The screen's badge no longer opens it. This is the last that it hears."""

    frame: str


class Watcher(Protocol):
    subject: str
    """The id of a campaign or a practice table."""
    seat: str | None
    gives_way: bool
    """Only one audience of such screens at a time may queue to be briefed."""

    def load(self, before: Any) -> tuple[Any, int]:
        """What the subject's screens are briefed from (None if it is gone), and its version."""

    def update(self, source: Any) -> str | LastFrame | None:
        """The next frame, if the screen needs one."""

    def drop_codes(self, signed_out: set[str]) -> bool:
        """Forgets the codes that its browser has given up, and tells whether there were any."""

    async def deliver(self, frame: str | LastFrame) -> None: ...


@dataclass
class Audience:
    watchers: set[Watcher] = field(default_factory=set)
    source: Any = None
    version: int = 0
    stale: bool = False
    task: asyncio.Task[None] | None = None

    def load(self, watcher: Watcher) -> None:
        """The one step that needs the database, and so the hub's thread."""
        self.source, self.version = watcher.load(self.source)

    def overtaken_by_a_bell(self) -> bool:
        return self.stale and isinstance(self.source, Briefer) and self.source.bell_is_due

    def frame_for(self, watcher: Watcher) -> str | LastFrame | None:
        try:
            return watcher.update(self.source)
        except Exception:
            logger.exception("One screen of %s could not be briefed", watcher.subject)
            return None


async def _in_slices(watchers: Iterable[Watcher]) -> AsyncIterator[Watcher]:
    """Screens are drawn on the event loop, which takes in requests between slices.

    A thread would be worse: the loop would wait for the interpreter after each of its system calls.
    """
    until = time.monotonic() + SLICE_SECONDS
    for watcher in list(watchers):
        if time.monotonic() > until:
            await asyncio.sleep(SLICE_SECONDS * ORDERS_SHARE * pending_orders().are_being_stored())
            until = time.monotonic() + SLICE_SECONDS
        yield watcher


class Hub:
    def __init__(self) -> None:
        self.audiences: dict[str, Audience] = {}
        self.sweep_alive = True
        self._name = f"screens:{secrets.token_hex(8)}"
        self._tasks: list[asyncio.Task[None]] = []
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="hub")
        self._briefing, self._giving_way = asyncio.Lock(), asyncio.Lock()

    def start(self) -> None:
        if not self._tasks:
            news.use_loop(asyncio.get_running_loop())
            self._tasks = [
                asyncio.create_task(self._listen()),
                asyncio.create_task(self._keep_checking()),
            ]

    def size(self) -> int:
        return sum(len(audience.watchers) for audience in self.audiences.values())

    def join(self, watcher: Watcher) -> None:
        self.audiences.setdefault(watcher.subject, Audience()).watchers.add(watcher)
        self.refresh(watcher.subject)

    def leave(self, watcher: Watcher) -> None:
        if audience := self.audiences.get(watcher.subject):
            audience.watchers.discard(watcher)
            if not audience.watchers:
                del self.audiences[watcher.subject]

    def refresh(self, subject: str) -> None:
        """Changes that come while screens are being briefed are taken together in the next pass."""
        if audience := self.audiences.get(subject):
            audience.stale = True
            if audience.task is None or audience.task.done():
                audience.task = asyncio.create_task(self._brief(subject, audience))

    def keepalive(self) -> str:
        return json.dumps({"now": round(time.time() * 1000), "sweep": self.sweep_alive})

    async def query(self, work: Callable[[], T]) -> T:
        def guarded(kept: bool) -> T:
            try:
                return work()
            except Exception:
                if not connection.errors_occurred:
                    raise
                connection.close()
                if not kept:
                    raise
            return guarded(kept=False)  # The database may have restarted while this was idle.

        def run() -> T:
            return guarded(kept=connection.connection is not None)

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    async def _brief(self, subject: str, audience: Audience) -> None:
        while audience.stale and audience.watchers:
            any_one = next(iter(audience.watchers))
            async with self._giving_way if any_one.gives_way else nullcontext(), self._briefing:
                audience.stale, watchers = False, list(audience.watchers)
                try:
                    await self.query(partial(audience.load, any_one))
                except Exception as error:
                    logger.error("The screens of %s could not be briefed: %r", subject, error)
                    audience.version = 0
                    return
                async for watcher in _in_slices(watchers):
                    if audience.overtaken_by_a_bell():
                        break  # They are about to be told of the bell.
                    if watcher in audience.watchers and (frame := audience.frame_for(watcher)):
                        await watcher.deliver(frame)

    async def _listen(self) -> None:
        while True:
            try:
                await self._follow_news()
            except Exception as error:
                logger.warning("The news of changes was interrupted: %s", error)
                await asyncio.sleep(1)

    async def _follow_news(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        channel = await layer.new_channel()
        await layer.group_add(news.GROUP, channel)
        try:
            while True:
                message = await layer.receive(channel)
                subject = message["campaign"]
                if subject == sign_outs.NEWS:
                    await self._apply_sign_outs()
                elif "standby" in message:
                    progress.of(subject).hear(message["standby"])
                else:
                    progress.note_change(subject)
                    self.refresh(subject)
        finally:
            await layer.group_discard(news.GROUP, channel)

    async def _apply_sign_outs(self) -> None:
        signed_out = await self.query(sign_outs.recent)
        for subject, audience in self.audiences.items():
            for watcher in audience.watchers:
                if watcher.drop_codes(signed_out):
                    self.refresh(subject)

    async def _keep_checking(self) -> None:
        """Checks for missed news, and only then sends a keepalive, so that screens can trust it."""
        while True:
            await asyncio.sleep(KEEPALIVE_SECONDS)
            try:
                await self._check()
            except Exception as error:
                logger.warning("Screens could not be checked: %s", error)

    async def _check(self) -> None:
        watchers = [each for audience in self.audiences.values() for each in audience.watchers]
        if not watchers:
            self.sweep_alive = True  # The next screen is not greeted with an old alarm.
            return
        await self._apply_sign_outs()
        present = {(each.subject, each.seat) for each in watchers if each.seat}
        subjects = list(self.audiences)
        seen = await self.query(lambda: presence.check_in(self._name, subjects, present))
        self.sweep_alive = seen.sweep_alive
        for subject, audience in self.audiences.items():
            if seen.versions.get(subject) != audience.version:
                self.refresh(subject)
        frame = self.keepalive()
        for watcher in watchers:
            await watcher.deliver(frame)


hub = Hub()
