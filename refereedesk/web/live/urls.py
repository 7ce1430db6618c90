"""The sockets' addresses."""

from typing import Any

from channels.sessions import CookieMiddleware
from django.urls import re_path

from refereedesk.web.live import sockets
from refereedesk.web.live.practice import PracticeSocket
from refereedesk.web.live.spectators import SpectatorSocket
from refereedesk.web.screens.visitor.practice import TABLE
from refereedesk.web.screens.visitor.read_only import KEYED

SEAT = r"^ws/c/(?P<campaign>[0-9a-f]{8})/(?P<seat>[\w.-]+)/"

_page: Any = CookieMiddleware(sockets.PageSocket.as_asgi())
_practice: Any = CookieMiddleware(PracticeSocket.as_asgi())
_briefing: Any = sockets.BriefingSocket.as_asgi()
_spectator: Any = SpectatorSocket.as_asgi()
_nothing: Any = sockets.NoSuchSocket.as_asgi()

urlpatterns: Any = [
    re_path(r"^ws/briefing/?$", _briefing, name="briefing-socket"),
    re_path(rf"{SEAT}(?:(?P<page>[\w-]+)/)?$", _page, name="page-socket"),
    re_path(rf"^ws/practice/{TABLE}/$", _practice, name="practice-socket"),
    re_path(rf"^ws/watch/{KEYED}/$", _spectator, name="spectator-socket"),
    re_path(r"", _nothing, name="no-such-socket"),
]
