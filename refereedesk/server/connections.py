"""Keeps the number of connections under what Windows can watch.

Its `select()` ends the process at 513 sockets, and a browser keeps six idle ones after a page.
"""

import sys
from typing import Any

WINDOWS_LIMIT = 480
LIMIT = WINDOWS_LIMIT if sys.platform == "win32" else None


def limit(reactor: Any, factory: Any) -> None:
    """At the limit, a new connection replaces the oldest idle one, or failing that is refused."""
    if (most := LIMIT) is None:
        return
    build = factory.buildProtocol

    def build_if_there_is_room(address: object) -> Any:
        reading, writing = set(reactor.getReaders()), set(reactor.getWriters())
        if len(reading | writing) >= most:
            idle = list(filter(_between_requests, reading - writing))
            if not idle:
                return None
            min(idle, key=lambda connection: connection.sessionno).abortConnection()
        return build(address)

    factory.buildProtocol = build_if_there_is_room


def _between_requests(connection: Any) -> bool:
    """Neither the listening port nor a WebSocket has an HTTP channel."""
    channel = getattr(getattr(connection, "protocol", None), "_channel", None)
    return channel is not None and not channel.requests
