"""What a browser does on the network, with so little work that hundreds fit in one process."""

import asyncio
import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 60
"""Seconds. No wait is longer, so a run always ends."""


class Failed(Exception):
    """The server did something that makes a figure meaningless."""


@dataclass(frozen=True)
class Frame:
    at: float
    text: str
    wire_bytes: int

    @property
    def turn(self) -> int:
        clock = re.search(r"Turn (\d+) <small>", self.text)
        return int(clock[1]) if clock else 0


class _Metered(ClientConnection):
    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


class Screen:
    """A page's socket. `frames` holds the HTML that has come since it was last cleared."""

    def __init__(self, url: str, headers: dict[str, str]) -> None:
        self.url, self.headers = url, headers
        self.frames: list[Frame] = []
        self._heard = asyncio.Event()

    async def open(self) -> None:
        self._line = await connect(
            self.url,
            additional_headers=self.headers,
            create_connection=_Metered,
            max_size=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            proxy=None,
        )
        self._listening = asyncio.create_task(self._listen())

    async def close(self) -> None:
        self._listening.cancel()
        await self._line.close()

    async def shows(self, wanted: Callable[[Frame], bool] = bool) -> Frame:
        """The first such frame, once it has come."""
        try:
            async with asyncio.timeout(PATIENCE):
                while not (found := list(filter(wanted, self.frames))):
                    self._heard.clear()
                    await self._heard.wait()
        except TimeoutError:
            raise Failed(f"{self.url} was not updated in {PATIENCE} s.") from None
        return found[0]

    async def _listen(self) -> None:
        assert isinstance(self._line, _Metered)
        self._line.received = 0
        async for text in self._line:
            size, self._line.received = self._line.received, 0
            if isinstance(text, str) and text.startswith('{"html"'):
                self.frames.append(Frame(time.time(), text, size))
                self._heard.set()


async def request(url: str, headers: dict[str, str], body: object = None) -> tuple[int, Any]:
    """The status and the JSON. Each has a new connection, as a phone's has after a quiet turn."""
    address = urlsplit(url)
    content = b"" if body is None else json.dumps(body).encode()
    lines = [
        f"{'POST' if content else 'GET'} {address.path} HTTP/1.0",
        f"Host: {address.netloc}",
        "Content-Type: application/json",
        f"Content-Length: {len(content)}",
        *(f"{name}: {value}" for name, value in headers.items()),
    ]
    async with asyncio.timeout(PATIENCE):
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
    return int(head.split()[1]), json.loads(answer)


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())
