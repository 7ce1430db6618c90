"""One try at posting to a channel's address."""

import asyncio
import math
import ssl
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx
from pydantic_core import from_json

from campaigns.channel_addresses import Destination
from campaigns.channels import ChannelKind, Trouble

SECONDS_TO_CONNECT = 4
SECONDS_IN_ALL = 10
LONGEST_ANSWER = 4096
GONE = (404, 410)


@dataclass(frozen=True)
class Failure:
    trouble: Trouble
    status: int | None = None
    retry_after: float | None = None
    """Seconds, if the address asked for a wait."""


def post(to: Destination, kind: ChannelKind, request: dict[str, Any]) -> Failure | None:
    # Without `wait`, Discord gives no error for a message that it has lost.
    url = to.url.copy_set_param("wait", "true") if kind == "discord" else to.url
    try:
        # httpx times each read alone, so an answer that trickles would never end.
        return asyncio.run(asyncio.wait_for(_post(url, to.addresses, request), SECONDS_IN_ALL))
    except TimeoutError:
        return Failure("slow")
    except (httpx.HTTPError, OSError):
        return Failure("unreachable")


async def _post(url: httpx.URL, addresses: list[str], request: dict[str, Any]) -> Failure | None:
    """Connects to an address that was checked, and verifies the certificate against the name."""
    headers = {
        "Host": url.netloc.decode("ascii"),
        "User-Agent": "RefereeDesk",
        "Accept-Encoding": "identity",
    }
    name = {"sni_hostname": url.raw_host.decode("ascii")}
    timeout = httpx.Timeout(None, connect=SECONDS_TO_CONNECT)
    # A proxy from the environment would look the name up again.
    async with httpx.AsyncClient(verify=_trusted(), trust_env=False, timeout=timeout) as client:
        for address in addresses:
            pinned = url.copy_with(host=address)
            with suppress(httpx.ConnectError, httpx.ConnectTimeout):
                async with client.stream(
                    "POST", pinned, headers=headers, extensions=name, **request
                ) as answer:
                    return await _failure(answer)
    return Failure("unreachable")


async def _failure(answer: httpx.Response) -> Failure | None:
    """A redirect is one, and is not followed."""
    status = answer.status_code
    if answer.is_success:
        return None
    if status == httpx.codes.TOO_MANY_REQUESTS:
        return Failure("refused", status, await _retry_after(answer))
    return Failure("gone" if status in GONE else "refused", status)


async def _retry_after(answer: httpx.Response) -> float | None:
    """Discord says it in the body, and others in a header."""
    body, asked = b"", answer.headers.get("Retry-After", "")
    async for chunk in answer.aiter_raw():
        if len(body := body + chunk) > LONGEST_ANSWER:
            break
    with suppress(ValueError, LookupError, TypeError):
        asked = from_json(body)["retry_after"]
    with suppress(ValueError, TypeError, OverflowError):
        return seconds if 0 <= (seconds := float(asked)) < math.inf else None
    return None


@cache
def _trusted() -> ssl.SSLContext:
    return httpx.create_ssl_context()
