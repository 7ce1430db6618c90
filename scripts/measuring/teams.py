"""How long a crowd in the lobby waits for its seats."""

import time
from random import Random
from statistics import median

from measuring import servers
from measuring.figures import Figures
from tests.support.crowds import planted

PEOPLE, CROWDS = 120, 9


def seating(mode: str) -> Figures:
    """On a fresh server, so that the first crowd waits for the solver to be loaded too."""
    seconds = []
    with servers.started(mode) as server:
        for seed in range(CROWDS):
            event = server.sites[0].create(lobby=True)
            people = [
                {"name": p.name, "decks": sorted(p.decks), "wish": p.wish, "veteran": p.veteran}
                for p in planted(PEOPLE, Random(seed))[0]
            ]
            event.do("referee", "add_guests", people=people)
            started = time.perf_counter()
            event.do("referee", "make_teams")
            seconds.append(time.perf_counter() - started)
    figure = f"{median(seconds):.2f} s ({max(seconds):.2f})"
    return {f"{PEOPLE} people seated, median (slowest)": (figure, "2 s")}
