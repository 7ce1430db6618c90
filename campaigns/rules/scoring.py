"""Scores and ranks (E2 to E4)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from campaigns.rules.board import Board

RIVAL_CAPITOL_POINTS = 3


@dataclass(frozen=True)
class Tally:
    """The arithmetic behind a score."""

    provinces: int
    """Provinces that are worth one point."""
    rival_capitols: int
    home: int
    holds_capitol: bool

    @property
    def score(self) -> int:
        return self.provinces + RIVAL_CAPITOL_POINTS * self.rival_capitols

    @property
    def merit(self) -> tuple[bool, int, int]:
        return self.holds_capitol, self.score, self.home


@dataclass(frozen=True)
class Standing:
    faction: str
    rank: int
    score: int
    home: int
    holds_capitol: bool


def tally(board: Board, factions: Sequence[str], control: Mapping[str, str]) -> dict[str, Tally]:
    capitols = {board.capitols[faction]: faction for faction in factions}
    tallies = {}
    for faction in factions:
        held = [province for province, holder in control.items() if holder == faction]
        rivals = sum(capitols.get(province, faction) != faction for province in held)
        home = sum(board.provinces[province].home == faction for province in held)
        tallies[faction] = Tally(len(held) - rivals, rivals, home, board.capitols[faction] in held)
    return tallies


def standings(board: Board, factions: Sequence[str], control: Mapping[str, str]) -> list[Standing]:
    tallies = tally(board, factions, control)
    merits = [each.merit for each in tallies.values()]
    rows = [
        Standing(faction, 1 + sum(m > t.merit for m in merits), t.score, t.home, t.holds_capitol)
        for faction, t in tallies.items()
    ]
    return sorted(rows, key=lambda row: (row.rank, row.faction))


def winners(rows: Sequence[Standing]) -> list[str]:
    return [row.faction for row in rows if row.rank == 1 and row.holds_capitol]
