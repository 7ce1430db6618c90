"""Following a campaign from a second machine, and taking it over."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db import connection
from django.utils import timezone
from pydantic import BaseModel

from campaigns.models import StandbyPart
from campaigns.rules.errors import Refusal
from campaigns.storage import store
from refereedesk.backups import dumping, envelope
from refereedesk.backups.changes import Changes, Held
from refereedesk.backups.envelope import Label
from refereedesk.backups.restoring import restore

SECONDS_BETWEEN_ASKS = 0.7
SECONDS_TO_CONNECT = 2
SECONDS_TO_ANSWER = 10

logger = logging.getLogger(__name__)
follower: "Follower | None" = None
"""Of this process, if it was started as a standby."""


class Copy(BaseModel):
    label: Label
    """It is dated by the first server's last answer, which is where the clock will be paused."""
    held: Held
    heard_at: datetime
    taken_over: bool = False
    first_server_knows: bool = False


class NoAnswer(Refusal):
    pass


def copy() -> Copy | None:
    found = StandbyPart.objects.filter(kind="copy").first()
    return Copy.model_validate_json(found.text) if found else None


class Follower:
    def __init__(self, origin: str, code: str, own_address: str) -> None:
        import httpx  # Other servers need not load it.

        self.origin, self.own_address, self.trouble = origin, own_address, ""
        self._failures = httpx.HTTPError, httpx.InvalidURL, ValueError
        timeout = httpx.Timeout(SECONDS_TO_ANSWER, connect=SECONDS_TO_CONNECT)
        headers = {"Authorization": f"Bearer {code}"}
        self._http = httpx.Client(headers=headers, timeout=timeout, trust_env=False)
        self._turn, self._has_called = threading.Lock(), False

    def start(self) -> None:
        """With no copy yet, the first server must answer, or nobody would learn of a mistake."""
        global follower
        try:
            self.step()
        except NoAnswer:
            if copy() is None:
                raise
        follower = self
        threading.Thread(target=self._keep_following, name="standby", daemon=True).start()

    def step(self) -> None:
        with self._turn:
            own = copy()
            if own is None or not own.taken_over:
                self._follow(own)
            elif not own.first_server_knows:
                self._act("stand_down")
                _save(own.model_copy(update={"first_server_knows": True}))

    def take_over(self) -> None:
        """A first server that still answers is stopped first."""
        with self._turn:
            own = copy()
            assert own is not None
            if own.taken_over:
                return
            with suppress(Refusal):
                if not self.trouble:
                    self._act("stand_down")
                    own = self._fetch(own)[0].model_copy(update={"first_server_knows": True})
            [state], [chart] = _texts("state"), _texts("map")
            parts = dumping.contents(state, chart, _texts("turn"), _texts("entry"))
            backup = envelope.seal(own.label, (part.encode() for part in parts))
            restore(backup, replace=True)
            _save(own.model_copy(update={"taken_over": True}))

    def _keep_following(self) -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_ASKS)
            try:
                self.step()
                self.trouble = ""
            except Refusal as refusal:
                self.trouble = refusal.message
            except Exception:
                logger.exception("The standby could not keep its copy")
                self.trouble = "The copy could not be saved on this machine."
                connection.close()

    def _follow(self, own: Copy | None) -> None:
        known = self._fetch(own)[1].standby
        if known is None or known.status == "unsure" or not self._has_called:
            self._act("set_standby")
            self._has_called = True

    def _fetch(self, own: Copy | None) -> tuple[Copy, Changes]:
        held = own.held if own else Held()
        new = Changes.model_validate(self._ask("GET", "/api/changes", params=held.model_dump()))
        if own and own.label.campaign != new.label.campaign:
            message = f"This folder holds a copy of '{own.label.name}'. Choose another with --data."
            raise Refusal("other_campaign", message)
        own = Copy(label=new.label, held=new.held, heard_at=timezone.now())
        with store.writing():
            if new.afresh:
                StandbyPart.objects.all().delete()
            for kind, text in ("state", new.state), ("map", new.map):
                if text:
                    _put(kind, text)
            added = [("turn", each) for each in new.turns] + [("entry", e) for e in new.journal]
            StandbyPart.objects.bulk_create(StandbyPart(kind=k, text=text) for k, text in added)
            _save(own)
        return own, new

    def _act(self, kind: str) -> None:
        action = {"id": secrets.token_hex(8), "type": kind, "address": self.own_address}
        self._ask("POST", "/api/actions", json=action)

    def _ask(self, method: str, path: str, **request: Any) -> Any:
        try:
            answer = self._http.request(method, self.origin + path, **request)
            said = answer.json()
        except self._failures:
            raise NoAnswer("no_answer", f"No Referee Desk answers at {self.origin}.") from None
        if answer.status_code in (401, 403):
            message = f"{self.origin} does not know that code as a referee's. See People there."
            raise Refusal("not_followed", message)
        if not answer.is_success:
            cause = said.get("message") if isinstance(said, dict) else answer.status_code
            raise Refusal("not_followed", f"{self.origin} says: {cause}")
        return said


def _texts(kind: str) -> Iterator[str]:
    parts = StandbyPart.objects.filter(kind=kind).order_by("pk")
    return parts.values_list("text", flat=True).iterator(100)


def _put(kind: str, text: str) -> None:
    with store.writing():
        StandbyPart.objects.update_or_create(kind=kind, defaults={"text": text})


def _save(own: Copy) -> None:
    _put("copy", own.model_dump_json())
