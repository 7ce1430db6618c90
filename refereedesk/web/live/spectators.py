"""The spectators' page, on the same hub as the seats'."""

import json
from functools import lru_cache
from typing import Any

from django.urls import reverse

from refereedesk.briefings import Briefer
from refereedesk.web.live.hub import LastFrame
from refereedesk.web.live.sockets import BrowserSocket
from refereedesk.web.screens import pages
from refereedesk.web.screens.visitor.read_only import SPECTATORS_PAGE


class SpectatorSocket(BrowserSocket):
    async def admit(self) -> bool:
        scope: dict[str, Any] = dict(self.scope)
        route = scope["url_route"]["kwargs"]
        self.subject, self.key = route["campaign"], route["key"]
        return self.same_origin()

    def update(self, briefer: Briefer | None) -> str | LastFrame | None:
        briefing = briefer.brief_spectator(self.key) if briefer else None
        if briefer is None or briefing is None:
            return LastFrame(json.dumps({"goto": reverse("watch", args=[self.subject, self.key])}))
        mark = pages.mark(SPECTATORS_PAGE, briefer.map, briefer.names)
        return self.redrawn(_drawn(briefer, self.key), map=mark)


@lru_cache(maxsize=1)
def _drawn(briefer: Briefer, key: str) -> str:
    """Once for all of a campaign's spectators."""
    briefing = briefer.brief_spectator(key)
    assert briefing is not None
    return pages.render_live(SPECTATORS_PAGE, briefing, briefer)
