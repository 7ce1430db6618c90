"""Where an army retreats to (D2, T4)."""

from collections.abc import Iterable

from campaigns.rules.board import Board
from campaigns.rules.war import War

Refuges = dict[str, str | None]
"""By army. None is no refuge."""


def choose(war: War, board: Board, armies: Iterable[str]) -> Refuges:
    """All from the map as it stands, before any of them moves. A garrison has none."""
    return {army: refuge(war, board, army) for army in armies if army in war.armies}


def refuge(war: War, board: Board, army: str) -> str | None:
    faction, here = war.armies[army].faction, war.armies[army].province or ""
    foes = (each for each in war.armies.values() if war.hostile(each.faction, faction))
    barred = {here, *(each.province for each in foes)}
    away, homeward = board.distances(here), board.distances(board.capitols[faction])
    own = [p for p in away if war.control.get(p) == faction and p not in barred]
    return min(own, key=lambda p: (away[p], homeward.get(p, len(away)), p), default=None)
