"""A practice table's page, on the same hub as a campaign's."""

import json
from typing import Any

from django.urls import reverse

from battles.practice import gate
from battles.practice.table import Practice
from campaigns.documents import Unreadable
from refereedesk.briefings import games
from refereedesk.web.live.hub import LastFrame
from refereedesk.web.live.sockets import BrowserSocket
from refereedesk.web.screens.visitor import practice


class PracticeSocket(BrowserSocket):
    async def admit(self) -> bool:
        scope: dict[str, Any] = dict(self.scope)
        self.subject = scope["url_route"]["kwargs"]["table"]
        self.device = practice.device_of(scope["cookies"])
        return self.same_origin()

    def load(self, before: object) -> tuple[Practice | None, int]:
        try:
            loaded = gate.load(self.subject)
        except (gate.NoSuchTable, Unreadable):
            return None, 0
        return loaded.table, loaded.version

    def update(self, table: Practice | None) -> str | LastFrame | None:
        if table is None:
            return LastFrame(json.dumps({"goto": reverse("practice-tables")}))
        return self.redrawn(practice.render_live(games.practice(table, self.device)))
