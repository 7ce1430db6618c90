"""What answers each kind of connection."""

from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from refereedesk.intake import App, Intake, Receive, Scope, Send
from refereedesk.live import sockets
from refereedesk.live.hub import hub
from refereedesk.live.practice import PracticeSocket
from refereedesk.screens.games import practice
from refereedesk.static_files import StaticFiles

# More than this only queue for the database's lock. Django's own ASGI handler would also start a
# thread, and open a connection, for every request.
REQUESTS_AT_ONCE = 4

_SOCKETS: list[tuple[str, Any]] = [
    (r"^ws/briefing/?$", sockets.BriefingSocket.as_asgi()),
    (
        r"^ws/c/(?P<campaign>[0-9a-f]{8})/(?P<seat>[\w.-]+)/(?:(?P<page>[\w-]+)/)?$",
        CookieMiddleware(sockets.PageSocket.as_asgi()),
    ),
    (rf"^ws/practice/{practice.TABLE}/$", CookieMiddleware(PracticeSocket.as_asgi())),
    (r"", sockets.NoSuchSocket.as_asgi()),
]


def application(django: Any) -> App:
    threaded: Any = WSGIMiddleware(django, workers=REQUESTS_AT_ONCE)
    routes: Any = [re_path(pattern, consumer) for pattern, consumer in _SOCKETS]
    http = StaticFiles(Intake(threaded))
    router: Any = ProtocolTypeRouter({"http": http, "websocket": URLRouter(routes)})

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        hub.start()
        await router(scope, receive, send)

    return serve
