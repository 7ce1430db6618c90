"""The two sockets: JSON briefings for programs, and rendered ones for pages."""

import json
import logging
from collections.abc import Hashable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from autobahn.exception import Disconnected
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError, InterfaceError
from django.urls import reverse
from pydantic_core import to_json

from campaigns.documents import Unreadable
from campaigns.rules.errors import Refusal, UnknownCode
from refereedesk.briefings import Briefer, Briefing, as_json, organiser
from refereedesk.web import access, guesses, sign_outs
from refereedesk.web.live import admission
from refereedesk.web.live.admission import Shares
from refereedesk.web.live.hub import LastFrame, hub
from refereedesk.web.scope import address_of, bearer, header
from refereedesk.web.screens import pages

SIGNED_OUT = 4401

logger = logging.getLogger(__name__)


class Socket(AsyncWebsocketConsumer):
    """It only ever sends. The hub holds the process's one subscription to the channel layer."""

    channel_layer_alias = "none"
    subject = ""
    seat: str | None = None
    gives_way = False
    _briefing: Briefing | None = None
    _shares: Shares = {}

    async def admit(self) -> Shares | None:
        """None refuses it."""
        raise NotImplementedError

    def load(self, before: Any) -> tuple[Any, int]:
        try:
            return Briefer.load(self.subject, before)
        except (UnknownCode, Unreadable):
            return None, 0

    def update(self, source: Any) -> str | LastFrame | None:
        raise NotImplementedError

    def drop_codes(self, signed_out: set[str]) -> bool:
        return False

    async def dispatch(self, message: Any) -> None:
        """The inherited one visits the database's thread for every message."""
        if message["type"] == "websocket.connect":
            await self.connect()
        elif message["type"] == "websocket.disconnect":
            raise StopConsumer

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            hub.leave(self)
            admission.give_back(self._shares)

    async def connect(self) -> None:
        shares = await self.admit()
        if shares is None or not admission.take(shares):
            await self.close()
            return
        self._shares = shares
        await self.accept()
        hub.join(self)

    async def deliver(self, frame: str | LastFrame) -> None:
        try:
            if isinstance(frame, LastFrame):
                hub.leave(self)
                await self.send(frame.frame)
                await self.close(SIGNED_OUT)
            else:
                await self.send(frame)
        except Disconnected:
            hub.leave(self)  # It closed while its frame was being made.
        except Exception:
            hub.leave(self)
            logger.exception("A screen of %s could not be sent its frame", self.subject)

    async def shares_of_a_seat(self, codes: set[str], holder: Hashable) -> Shares:
        """Who is a referee is looked up only when the places kept for them are all that is left."""
        crowded = hub.size() >= admission.MAX_SOCKETS - 2 * admission.KEPT_FOR_REFEREES
        referee = crowded and await hub.query(partial(organiser.is_referee, self.subject, codes))
        return admission.of_a_seat(holder, referee)

    def header(self, name: bytes) -> str:
        return header(self.scope, name)

    def fresh(self, briefing: Briefing) -> Briefing | None:
        """That briefing, if it differs from the last."""
        before, self._briefing = self._briefing, briefing
        return None if briefing == before else briefing


class NoSuchSocket(Socket):
    async def admit(self) -> None:
        return None


class BriefingSocket(Socket):
    """It follows the person: after a coup, it carries the new seat's briefing."""

    async def admit(self) -> Shares | None:
        address, typed = address_of(self.scope), bearer(self.header(b"authorization"))
        async with guesses.attempt(address, typed) as attempt:
            try:
                signed_in = await hub.query(partial(access.sign_in, typed, address))
            except Refusal:
                attempt.wrong = True
                return None
        self.code, self.subject = signed_in.code, signed_in.campaign
        if not self.subject or signed_in.is_lobby:
            return None
        return await self.shares_of_a_seat({self.code}, self.code)

    def update(self, briefer: Briefer | None) -> str | LastFrame | None:
        seats = briefer.seats_of(self.code) if briefer else []
        if briefer is None or not seats:
            message = "This code no longer opens a seat."
            return LastFrame(json.dumps({"error": "unknown_code", "message": message}))
        self.seat = seats[0]
        briefing = self.fresh(briefer.brief(seats[0]))
        return as_json(briefing) if briefing else None


class BrowserSocket(Socket):
    _frame = ""

    def same_origin(self) -> bool:
        origin = urlsplit(self.header(b"origin")).netloc
        return bool(origin) and origin.lower() == self.header(b"host").lower()

    async def accept(self, *args: Any, **kwargs: Any) -> None:
        await super().accept(*args, **kwargs)
        await self.deliver(hub.keepalive())

    def if_new(self, frame: str) -> str | None:
        before, self._frame = self._frame, frame
        return None if frame == before else frame


def page_frame(briefer: Briefer, briefing: Briefing, page: pages.Page) -> str:
    """Drawn once for all who have that seat's page open."""
    key = briefing.seat.id, page
    if key not in briefer.drawn:
        html = pages.render_live(page, briefing, briefer)
        frame = {"html": html, "map": pages.mark(page, briefer.map, briefer.names)}
        briefer.drawn[key] = to_json(frame).decode()
    return briefer.drawn[key]


class PageSocket(BrowserSocket):
    """A browser that does not hold the seat is let in only to be sent elsewhere."""

    _holder = ""
    _signed_out = False
    _map: object = None
    _way_back: object = None

    async def admit(self) -> Shares | None:
        scope: dict[str, Any] = dict(self.scope)
        route = scope["url_route"]["kwargs"]
        self.subject, self.wanted, self.page = route["campaign"], route["seat"], route.get("page")
        self.codes = set(access.held_codes(scope["cookies"]))
        self._keys = {sign_outs.key(scope["cookies"], code): code for code in self.codes}
        if not (self.codes and self.same_origin()):
            return None
        try:
            self.drop_codes(await hub.query(sign_outs.recent))
        except (DatabaseError, InterfaceError):
            return None  # The page dials again.
        return await self.shares_of_a_seat(self.codes, (frozenset(self.codes), self.wanted))

    def drop_codes(self, signed_out: set[str]) -> bool:
        dropped = {self._keys.pop(key) for key in self._keys.keys() & signed_out}
        self.codes = self.codes - dropped
        self._signed_out |= bool(dropped)
        return bool(dropped)

    def update(self, briefer: Briefer | None) -> str | LastFrame | None:
        code = briefer.code_for(self.wanted, self.codes) if briefer else None
        briefing = briefer.brief(self.wanted, page=True) if briefer and code else None
        page = briefing and pages.find(briefing, self.page or "")
        if not (briefer and code and briefing and page):
            return LastFrame(json.dumps({"goto": self._elsewhere(briefer)}))
        if (main := pages.main_seat(briefing)) != self.wanted:
            return LastFrame(json.dumps({"goto": pages.live_address(self.subject, main)}))
        self.seat, self._holder = self.wanted, code
        changed = self.fresh(briefing) or briefer.map is not self._map
        self._map = briefer.map
        frame = page_frame(briefer, briefing, page) if changed else None
        return self._with_way_back(frame and self.if_new(frame), briefer)

    def _with_way_back(self, frame: str | None, briefer: Briefer) -> str | None:
        """Adds what this page needs to reach its seat on another server, if that has changed."""
        way_back = self._holder, briefer.standby
        if way_back == self._way_back:
            return frame
        self._way_back = way_back
        own = {"campaign": self.subject, "seat": self.wanted, "code": self._holder}
        added = to_json({"wayBack": own | {"standby": briefer.standby}}).decode()
        return f"{frame[:-1]},{added[1:]}" if frame else added

    def _elsewhere(self, briefer: Briefer | None) -> str:
        if self._signed_out and self._holder not in self.codes:
            return reverse("home")
        seats = briefer.seats_of(self._holder) if briefer else []
        if moved := next(iter(seats), briefer and briefer.moved_to(self.wanted, self.codes)):
            return pages.live_address(self.subject, moved)
        return f"{reverse('home')}?signed-out"
