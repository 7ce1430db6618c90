"""What answers each kind of connection."""

from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from refereedesk.server.arrivals import App, ArrivalStamps, Receive, Scope, Send
from refereedesk.server.static_files import StaticFiles
from refereedesk.web.live import sockets
from refereedesk.web.live.hub import hub
from refereedesk.web.live.practice import PracticeSocket
from refereedesk.web.screens.visitor import practice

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
    http = StaticFiles(ArrivalStamps(threaded))
    router: Any = ProtocolTypeRouter({"http": http, "websocket": URLRouter(routes)})

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        hub.start()
        await router(scope, receive, send)

    return serve
