"""A club's bell with every rule of land on, beside a plain club's."""

import asyncio
import time
from collections import defaultdict
from random import Random
from statistics import median
from typing import Any

from campaigns import club_rules
from campaigns.maps.generator import make_map
from measuring import servers
from measuring.figures import Figures
from measuring.play import Player

BELLS, SETTLE = 30, 0.15


class Club:
    """Both kinds start with three armies a faction, which is about what their land allows."""

    def __init__(self, site: Any, factions: int, land: bool) -> None:
        world = make_map(factions=factions, home=5).model_dump(mode="json", exclude_none=True)
        example = club_rules.example()
        rules = example.rules.model_dump(exclude_unset=True) | {"points_to_win": 9999}
        fields = {"rules": rules, "house_rules": example.house_rules}
        for province in world["provinces"][::4] if land else ():
            province |= {"note": "A mine, and a scenario of its own.", "bonus": 50}
        self.event = site.create(format="club", map=world, turns=200, **(fields if land else {}))
        self.event.do("referee", "start")
        seats = [seat for seat in self.event.codes if not seat[-1].isdigit()]
        self.players = {seat: Player(site, self.event.codes[seat]) for seat in seats}
        self.random, self.near = Random(0), defaultdict(list)
        for one, other in world["borders"]:
            self.near[one].append(other)
            self.near[other].append(one)

    async def ring(self) -> float:
        """From sending the bell until the last screen has the next turn."""
        b = self.event.briefing()
        for army, place in b["positions"].items():
            march = place and {
                "command": "capture_move",
                "to": self.random.choice(self.near[place]),
            }
            if march and b["rules"]["size_fortified"] and self.random.random() < 0.2:
                march = {"command": "fortify"}
            order = {"type": "order", "army": army, "turn": b["turn"]} | (
                march or {"command": "return"}
            )
            await self.players[f"{b['armies'][army]['faction']}-overlord"].do(order)
        await asyncio.sleep(SETTLE)
        screens = [player.screen for player in self.players.values()]
        for screen in screens:
            screen.frames.clear()
        began = time.time()
        await self.players["referee"].do({"type": "end_turn", "turn": b["turn"]})
        frames = [await screen.shows(lambda f: f.turn > b["turn"]) for screen in screens]
        return max(frame.at for frame in frames) - began


def on_land(mode: str, factions: int) -> Figures:
    with servers.started(mode) as server:
        clubs = [Club(server.sites[0], factions, land) for land in (False, True)]
        plain, land = (median(each) * 1000 for each in asyncio.run(_ring_in_turn(clubs)))
    return {
        "A plain club's bell to the last screen, median": (f"{plain:.1f} ms", ""),
        "With every rule of land": (f"{land:.1f} ms, {land / plain:.2f} times", "1.2 times"),
    }


async def _ring_in_turn(clubs: list[Club]) -> list[tuple[float, ...]]:
    screens = [player.screen for club in clubs for player in club.players.values()]
    await asyncio.gather(*(screen.open() for screen in screens))
    rounds = [[await club.ring() for club in clubs] for _ in range(BELLS)]
    await asyncio.gather(*(screen.close() for screen in screens))
    return list(zip(*rounds, strict=True))
