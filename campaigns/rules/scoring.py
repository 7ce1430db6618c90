"""Scores and ranks (E2 to E4)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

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


@dataclass(frozen=True)
class ScoreLine:
    """So many things of one kind, at so many points each."""

    reason: Literal["provinces", "rival_capitols"]
    count: int
    each: int


@dataclass(frozen=True)
class Score:
    """A standing with its reasons, as a published turn stores it."""

    faction: str
    rank: int
    lines: tuple[ScoreLine, ...]
    home: int
    holds_capitol: bool
    winner: bool

    @property
    def points(self) -> int:
        return sum(line.count * line.each for line in self.lines)

    @property
    def by_reason(self) -> dict[str, ScoreLine]:
        return {line.reason: line for line in self.lines}

    @property
    def standing(self) -> Standing:
        return Standing(self.faction, self.rank, self.points, self.home, self.holds_capitol)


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


def scores(
    board: Board, factions: Sequence[str], control: Mapping[str, str], final: bool = False
) -> list[Score]:
    """The standings with their lines. Only `final` ones have winners."""
    tallies, rows = tally(board, factions, control), standings(board, factions, control)
    won = winners(rows) if final else []
    return [
        Score(
            faction=row.faction,
            rank=row.rank,
            lines=(
                ScoreLine("provinces", tallies[row.faction].provinces, 1),
                ScoreLine(
                    "rival_capitols", tallies[row.faction].rival_capitols, RIVAL_CAPITOL_POINTS
                ),
            ),
            home=row.home,
            holds_capitol=row.holds_capitol,
            winner=row.faction in won,
        )
        for row in rows
    ]
