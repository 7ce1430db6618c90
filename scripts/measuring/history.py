"""What a long past costs the largest campaign."""

import asyncio
import gzip
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from statistics import median
from typing import Any

from measuring import servers
from measuring.clients import Failed, request
from measuring.figures import Figures
from measuring.sizes import ring_map
from tests.support.events import bearer, post_form

EARLY, LATE, SAMPLES = 20, 199, 5


def growth(mode: str) -> Figures:
    with servers.started(mode) as server:
        site = server.sites[0]
        war = site.create(map=ring_map(factions=12, home=20, between=2), armies=20, turns=200)
        war.do("referee", "start")
        early = _timed(war, EARLY)
        late = _timed(war, LATE)
        figures = {
            name: (f"{early[name] * 1000:.0f} ms, {late[name] * 1000:.0f} ms", "1.5 times")
            for name in early
        }
        return figures | _restored(server, war)


def _timed(war: Any, turn: int) -> dict[str, float]:
    """Each army orders in every turn, unless a rewind has kept its order."""
    while (now := war.turn) < turn:
        if not war.briefing("house1-1")["order"]:
            asyncio.run(_everyone_orders(war, now))
        war.ring()

    def rewind_one() -> float:
        seconds = _seconds(lambda: war.do("referee", "rewind", turn=turn - 1, reason="Timed"))
        war.ring()
        return seconds

    def order() -> float:
        return _seconds(lambda: war.do("house1-1", "order", turn=1, command="stand"))

    found = {
        "A page of the journal": _median(lambda: _seconds(lambda: war.page("referee", "journal/"))),
        "Past orders": _median(lambda: _seconds(lambda: war.page("house1-1", "orders/"))),
        "A rewind by one turn": _median(rewind_one),
    }
    war.do("referee", "rewind", turn=1, reason="Timed")
    return found | {"An order after a rewind to turn 1": _median(order)}


async def _everyone_orders(war: Any, turn: int) -> None:
    order = {"type": "order", "turn": turn, "command": "capture"}
    codes = (code for seat, code in war.codes.items() if seat[-1].isdigit())
    address = f"{war.site.url}/api/actions"
    await asyncio.gather(
        *(request(address, bearer(code), order | {"id": secrets.token_hex(10)}) for code in codes)
    )


def _restored(server: servers.Server, war: Any) -> Figures:
    data, organiser = war.page("referee", "backup/now").content, war.site.client(war.site.organiser)
    unpacked = len(gzip.decompress(data.split(b"\n", 3)[3]))
    post_form(organiser, f"/organiser/{war.id}/delete/")
    with ThreadPoolExecutor(1) as pool:
        before = most = server.memory()
        began = time.perf_counter()
        upload = pool.submit(post_form, organiser, "/organiser/restore/", files={"file": data})
        while not wait([upload], timeout=0.05).done:
            most = max(most, server.memory())
    if not upload.result().is_redirect:
        raise Failed("The backup was not restored.")
    return {
        "Its backup: the file, and unpacked": (
            f"{len(data) / 1e6:.0f} MB, {unpacked / 1e6:.0f} MB",
            "",
        ),
        "Restoring that from the page: time, and memory added": (
            f"{time.perf_counter() - began:.0f} s, {(most - before) / 1e6:.0f} MB",
            "",
        ),
    }


def _median(trial: Callable[[], float]) -> float:
    return median(trial() for _ in range(SAMPLES))


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began
