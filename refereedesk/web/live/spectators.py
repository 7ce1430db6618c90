"""The spectators' page, on the same hub as the seats'."""

import json
from typing import Any

from django.urls import reverse

from refereedesk.briefings import Briefer
from refereedesk.web.live import admission
from refereedesk.web.live.admission import Shares
from refereedesk.web.live.hub import LastFrame
from refereedesk.web.live.sockets import BrowserSocket, page_frame
from refereedesk.web.scope import address_of
from refereedesk.web.screens.visitor.read_only import SPECTATORS_PAGE


class SpectatorSocket(BrowserSocket):
    async def admit(self) -> Shares | None:
        scope: dict[str, Any] = dict(self.scope)
        route = scope["url_route"]["kwargs"]
        self.subject, self.key = route["campaign"], route["key"]
        return admission.of_a_visitor("watch", address_of(scope)) if self.same_origin() else None

    def update(self, briefer: Briefer | None) -> str | LastFrame | None:
        briefing = briefer.brief_spectator(self.key) if briefer else None
        if briefer is None or briefing is None:
            return LastFrame(json.dumps({"goto": reverse("watch", args=[self.subject, self.key])}))
        return self.if_new(page_frame(briefer, briefing, SPECTATORS_PAGE))
