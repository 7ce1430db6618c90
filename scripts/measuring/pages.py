"""How long each page and export takes late in a war, and how large it is."""

import asyncio
import secrets
import time
from collections import defaultdict
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import Any

from campaigns.maps.generator import make_map
from measuring import servers
from measuring.clients import request
from measuring.figures import Figures, kilobytes
from tests.support.events import bearer
from tests.support.surface import SEAT_PAGES

REPEATS = 3


@dataclass(frozen=True, order=True)
class Fetch:
    seconds: float
    first_seconds: float
    size: int


def usual(mode: str) -> Figures:
    return _sweep(mode, "100 ms", turns=11)


def large(mode: str) -> Figures:
    """205 provinces and 96 armies, in fog."""
    world = make_map(factions=12, home=12).model_dump(mode="json", exclude_none=True)
    whole = {"neutral_referee": True}  # Or the referee's slowest pages would only ask for a look.
    return _sweep(mode, "400 ms, 4 MB", turns=41, format="club", map=world, armies=8, rules=whole)


def _sweep(mode: str, target: str, **campaign: Any) -> Figures:
    with servers.started(mode) as server:
        war = server.sites[0].create(**campaign)
        play(war, campaign["turns"] - 1)
        seats = {seat["role"]: seat["id"] for seat in war.briefing()["seats"]}
        figures = {}
        for page, roles in SEAT_PAGES.items():
            fetched = (_fetch(war, seats[role], page) for role in sorted(roles & seats.keys()))
            figures[f"`/{page}`"] = _worded(list(filter(None, fetched))), target
        return figures


def play(war: Any, turns: int) -> None:
    """In each turn, every army takes its province and marches to a neighbouring one."""
    war.do("referee", "start")
    random, neighbours = Random(0), defaultdict(list)
    for one, other in war.briefing()["map"]["borders"]:
        neighbours[one].append(other)
        neighbours[other].append(one)

    async def hand_in(turn: int, positions: dict[str, str | None]) -> None:
        url, order = f"{war.site.url}/api/actions", {"type": "order", "command": "capture_move"}
        orders = []
        for army, place in positions.items():
            seat = f"{army.rpartition('-')[0]}-overlord" if war.overlords_order else army
            if place:
                own = {"id": secrets.token_hex(10), "to": random.choice(neighbours[place])}
                body = order | own | {"turn": turn, "army": army}
                orders.append(request(url, bearer(war.codes[seat]), body))
        await asyncio.gather(*orders)

    for turn in range(1, turns + 1):
        briefing = war.briefing()
        for table in briefing["tables"]:
            war.send("referee", "declare_table", army=table["armies"][0], choice="truce")
        asyncio.run(hand_in(turn, briefing["positions"]))
        war.do("referee", "end_turn", turn=turn)


def _fetch(war: Any, seat: str, page: str) -> Fetch | None:
    """None if this event has no such page for that seat."""
    browser, seconds = war.browser(seat), []
    for _ in range(1 + REPEATS):
        began = time.perf_counter()
        answer = browser.get(war.address(seat, page), follow_redirects=True)
        seconds.append(time.perf_counter() - began)
        if answer.is_client_error:
            return None
        answer.raise_for_status()
    return Fetch(median(seconds[1:]), seconds[0], len(answer.content))


def _worded(fetches: list[Fetch]) -> str:
    """The worst of the roles that may have the page."""
    if not fetches:
        return "not in this event"
    first, size = max(each.first_seconds for each in fetches), max(each.size for each in fetches)
    return f"{max(fetches).seconds * 1000:.0f} ms ({first * 1000:.0f}), {kilobytes(size)}"
