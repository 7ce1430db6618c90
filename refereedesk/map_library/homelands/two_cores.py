"""Plays campaigns in this process and in one more, with the same result as in one."""

from concurrent.futures import ThreadPoolExecutor
from math import inf

from refereedesk.map_library.fairness.trial import Count, Trial, play_batch
from refereedesk.map_library.workshop import Workshop

_second = Workshop()


def play(trial: Trial, numbers: range) -> Count:
    with ThreadPoolExecutor(1) as waiting:
        half = waiting.submit(_second.run, play_batch, trial, numbers[1::2], inf)
        return play_batch(trial, numbers[::2], inf) + half.result()
