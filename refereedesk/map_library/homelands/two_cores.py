"""Plays campaigns in two other processes, with the same result as in one."""

from concurrent.futures import ThreadPoolExecutor
from math import inf

from refereedesk.map_library.fairness.trial import Count, Trial, play_batch
from refereedesk.map_library.workshop import Workshop

_LANES = Workshop(), Workshop()


def play(trial: Trial, numbers: range) -> Count:
    def play_half(lane: int) -> Count:
        return _LANES[lane].run(play_batch, trial, numbers[lane::2], inf)

    with ThreadPoolExecutor(2) as waiting:
        return sum(waiting.map(play_half, (0, 1)), Count())
