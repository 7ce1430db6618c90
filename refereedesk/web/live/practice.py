"""A practice table's page, on the same hub as a campaign's."""

import json
from typing import Any

from django.urls import reverse

from battles.practice import gate
from battles.practice.table import Practice
from campaigns.documents import Unreadable
from refereedesk.briefings import games
from refereedesk.web.live import admission
from refereedesk.web.live.admission import Shares
from refereedesk.web.live.hub import LastFrame
from refereedesk.web.live.sockets import BrowserSocket
from refereedesk.web.scope import address_of
from refereedesk.web.screens.visitor import practice


class PracticeSocket(BrowserSocket):
    gives_way = True

    async def admit(self) -> Shares | None:
        scope: dict[str, Any] = dict(self.scope)
        self.subject = scope["url_route"]["kwargs"]["table"]
        self.device = practice.device_of(scope["cookies"])
        shares = admission.of_a_visitor("practice", address_of(scope))
        return {**shares, self.subject: admission.FOR_ONE_TABLE} if self.same_origin() else None

    def load(self, before: object) -> tuple[Practice | None, int]:
        try:
            loaded = gate.load(self.subject)
        except (gate.NoSuchTable, Unreadable):
            return None, 0
        return loaded.table, loaded.version

    def update(self, table: Practice | None) -> str | LastFrame | None:
        if table is None:
            return LastFrame(json.dumps({"goto": reverse("practice-tables")}))
        html = practice.render_live(games.practice(table, self.device))
        return self.if_new(json.dumps({"html": html}))
