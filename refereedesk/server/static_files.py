"""Static files, straight from the event loop, so that they never queue with orders."""

import gzip
from functools import lru_cache
from typing import Any

from django.conf import settings
from servestatic import ServeStaticASGI

from refereedesk.host import folders
from refereedesk.server.asgi_types import App, Message, Receive, Scope, Send, with_length
from refereedesk.web.scope import header

KEPT_SECONDS = 365 * 24 * 3600
TEXT = (".css", ".js", ".svg")


class StaticFiles:
    """ServeStatic compresses only as a build step, and there is none."""

    def __init__(self, everything_else: Any) -> None:
        root, prefix = folders.ASSETS / "static", settings.STATIC_URL
        self.inner: Any = ServeStaticASGI(everything_else, root, prefix, max_age=KEPT_SECONDS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        text = scope["method"] == "GET" and path in self.inner.files and path.endswith(TEXT)
        if text and "gzip" in header(scope, b"accept-encoding"):
            await _compressed(self.inner, scope, receive, send)
        else:
            await self.inner(scope, receive, send)


async def _compressed(inner: App, scope: Scope, receive: Receive, send: Send) -> None:
    messages: list[Message] = []

    async def keep(message: Message) -> None:
        messages.append(message)

    await inner(scope, receive, keep)
    start, *pieces = messages
    body = b"".join(piece["body"] for piece in pieces)
    if start["status"] == 200:
        body = _gzipped(body)
        added = [(b"content-encoding", b"gzip"), (b"vary", b"Accept-Encoding")]
        start = {**start, "headers": [*with_length(start, len(body)), *added]}
    await send(start)
    await send({"type": "http.response.body", "body": body})


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
