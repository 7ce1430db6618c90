"""Where armies stand for a practice turn, so that each is one move from meeting a rival."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest

from campaigns.rules.board import Board


def arrange(
    board: Board, teams: Mapping[str, Sequence[str]]
) -> tuple[dict[str, str], dict[str, str]]:
    """Gives each army's place, and the province that it should march to."""
    places: dict[str, str] = {}
    goals: dict[str, str] = {}
    used: Counter[str] = Counter()

    def crowding(province: str) -> tuple[int, int]:
        free = sum(not used[near] for near in board.neighbours[province])
        return used[province], -min(free, 3)

    groups = _rivals(teams)
    for group in groups:
        meeting = min(sorted(board.provinces), key=crowding)
        # Dearer than any number of armies, since one that started there might block a march.
        used[meeting] += sum(map(len, groups))
        for army in group:
            places[army] = min(sorted(board.neighbours[meeting]), key=used.__getitem__)
            goals[army] = meeting
            used[places[army]] += 1
    return places, goals


def _rivals(teams: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """Pairs of two factions. An army that is left over makes a third at some table."""
    faction = {army: name for name, team in teams.items() for army in team}
    pairs: list[list[str]] = []
    alone: list[str] = []
    for army in filter(None, chain.from_iterable(zip_longest(*teams.values()))):
        if alone and faction[alone[-1]] != faction[army]:
            pairs.append([alone.pop(), army])
        else:
            alone.append(army)
    for number, army in enumerate(alone if pairs else ()):
        pairs[number % len(pairs)].append(army)
    return pairs
