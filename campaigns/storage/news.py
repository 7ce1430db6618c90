"""Tells every web process that a campaign has changed. The news holds nothing but its id."""

import asyncio
import logging
import threading

from channels.layers import get_channel_layer

GROUP = "campaigns"

logger = logging.getLogger(__name__)
_loop: asyncio.AbstractEventLoop | None = None
_starting = threading.Lock()


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """The in-memory layer wakes a reader at once only if the news is sent on the reader's loop."""
    global _loop
    _loop = loop


def tell(campaign: str) -> None:
    """Never blocks and never fails: web processes also poll for news that they missed."""
    asyncio.run_coroutine_threadsafe(_send(campaign), _sending_loop())


async def _send(campaign: str) -> None:
    try:
        if layer := get_channel_layer():
            await layer.group_send(GROUP, {"type": "changed", "campaign": campaign})
    except Exception as error:
        logger.warning("Screens could not be told of a change at once: %s", error)


def _sending_loop() -> asyncio.AbstractEventLoop:
    """A worker has no loop of its own. A lasting one keeps its connection to Redis open."""
    global _loop
    with _starting:
        if _loop is None or _loop.is_closed():
            _loop = asyncio.new_event_loop()
            threading.Thread(target=_loop.run_forever, name="news", daemon=True).start()
        return _loop
