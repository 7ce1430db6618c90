"""A captains' draft, and pacts between every two factions."""

import time
from itertools import combinations
from statistics import median
from typing import Any

from campaigns.maps.generator import make_map
from measuring import pages, servers
from measuring.figures import Figures

TURNS = 10


def talking(mode: str, factions: int, people: int) -> Figures:
    world = make_map(factions=factions, home=6).model_dump(mode="json", exclude_none=True)
    with servers.started(mode) as server:
        site = server.sites[0]
        picks = _draft(site.create(format="online", map=world, lobby=True), people)
        war = site.create(format="online", map=world, turns=TURNS + 1, garrisons=[])
        pages.play(war, TURNS - 1)
        pacts = _ally_everyone(war)
        bell = _seconds(war, "referee", "end_turn", turn=TURNS)
        return {
            "A pick, to its receipt, median (slowest)": (_spread(picks), "100 ms"),
            "An offer or an answer, median (slowest)": (_spread(pacts), "100 ms"),
            "A bell with those pacts, to its receipt": (f"{bell * 1000:.0f} ms", "100 ms"),
        }


def _draft(event: Any, people: int) -> list[float]:
    factions = _factions(event)
    event.do("referee", "add_guests", people=[{"name": f"Guest {n}"} for n in range(people)])
    guests = [each["person"] for each in event.briefing()["guests"]]
    event.do("referee", "start_draft", captains=dict(zip(factions, guests, strict=False)))
    seconds = []
    for guest in guests[len(factions) :]:
        if event.briefing()["draft"]:
            seconds.append(_seconds(event, "referee", "pick_player", person=guest))
    return seconds


def _ally_everyone(war: Any) -> list[float]:
    for table in war.briefing()["tables"]:
        war.do("referee", "declare_table", army=table["armies"][0], choice="truce")
    seconds = []
    for one, other in combinations(_factions(war), 2):
        seconds.append(_seconds(war, f"{one}-overlord", "offer_pact", faction=other, open=True))
        seconds.append(_seconds(war, f"{other}-overlord", "answer_pact", faction=one, accept=True))
    return seconds


def _factions(event: Any) -> list[str]:
    return [each["faction"] for each in event.briefing()["standings"]]


def _seconds(war: Any, sender: str, kind: str, **fields: Any) -> float:
    began = time.perf_counter()
    war.do(sender, kind, **fields)
    return time.perf_counter() - began


def _spread(seconds: list[float]) -> str:
    return f"{median(seconds) * 1000:.0f} ms ({max(seconds) * 1000:.0f})"
