"""What a count of wins says about a map."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Literal

from campaigns.rules.board import Board
from refereedesk.map_library.fairness.trial import WIN, Count, Terms, Trial

TOLERANCE = 4
"""How many points from an equal share a win rate may lie on a fair map."""
CONFIDENCE = 0.95
FALSE_ALARMS = 0.01
FEWEST = 100
NEAR = 2
HEAD_START = 3
"""A homeland that is worth twice another, and this many points more, is unfair whoever wins."""

Verdict = Literal["fair", "unclear", "unfair"]


@dataclass(frozen=True)
class Row:
    faction: str
    name: str
    home: int
    neutral_nearby: int
    """Neutral provinces within `NEAR` moves of the homeland."""
    to_rival_land: int
    """Moves from the homeland to the nearest rival's."""
    to_rival_capitol: int
    """Moves from the Capitol to the nearest rival's."""
    rate: float
    """Percent of the campaigns that had a winner, as are the ends of its interval."""
    low: float
    high: float


@dataclass(frozen=True)
class Report:
    terms: Terms
    played: int
    no_winner: int
    share: float
    rows: list[Row]
    verdict: Verdict
    summary: str

    @property
    def finished(self) -> bool:
        return self.played >= self.terms.campaigns


def report(trial: Trial, count: Count, names: Mapping[str, str]) -> Report:
    board, decided = trial.board(), count.played - count.no_winner
    rows = []
    for faction in trial.factions:
        wins = count.wins.get(faction, 0) / WIN
        rate = 100 * wins / decided if decided else 0
        geography = _geography(board, faction, trial.factions)
        rows.append(Row(faction, names[faction], *geography, rate, *interval(wins, decided)))
    share = 100 / len(rows)
    worth = {
        names[f]: sum(board.provinces[p].value for p in board.homeland(f)) for f in trial.factions
    }
    verdict = _judge(rows, decided, worth)
    return Report(trial.terms, count.played, count.no_winner, share, rows, *verdict)


def interval(wins: float, campaigns: int) -> tuple[float, float]:
    """Wilson's, in percent. Split wins vary less than whole ones, so it errs on the wide side."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    spread = wins * (campaigns - wins) / campaigns if campaigns else 0
    middle, reach = wins + z**2 / 2, z * sqrt(spread + z**2 / 4)
    scale = 100 / (campaigns + z**2)
    return max(0, (middle - reach) * scale), min(100, (middle + reach) * scale)


def _geography(board: Board, faction: str, factions: tuple[str, ...]) -> tuple[int, int, int, int]:
    rivals = set(factions) - {faction}
    from_home = [board.distances(province) for province in board.homeland(faction)]
    moves = [(p, min(each[p.id] for each in from_home)) for p in board.provinces.values()]
    from_capitol = board.distances(board.capitols[faction])
    return (
        len(from_home),
        sum(p.home not in factions and away <= NEAR for p, away in moves),
        min(away for p, away in moves if p.home in rivals),
        min(from_capitol[board.capitols[rival]] for rival in rivals),
    )


def _judge(rows: list[Row], decided: int, homelands: Mapping[str, int]) -> tuple[Verdict, str]:
    """Bots guard only their Capitols, so their wins understate what a rich homeland is worth."""
    verdict, summary = _judge_wins(rows, decided)
    poor, rich = (
        min(homelands, key=homelands.__getitem__),
        max(homelands, key=homelands.__getitem__),
    )
    least, most = homelands[poor], homelands[rich]
    if most == least:
        return verdict, summary
    sizes = f"Homelands range from {least} ({poor}) to {most} ({rich})."
    if verdict != "unfair" and most >= max(2 * least, least + HEAD_START):
        return "unfair", f"{sizes} Players can defend such a lead, even where bots do not."
    return verdict, f"{summary} {sizes}"


def _judge_wins(rows: list[Row], decided: int) -> tuple[Verdict, str]:
    if decided < FEWEST:
        return "unclear", f"A verdict needs {FEWEST} campaigns with a winner."
    share = 100 / len(rows)
    furthest = max(rows, key=lambda row: abs(row.rate - share))
    gap = abs(furthest.rate - share)
    if gap <= TOLERANCE:
        return "fair", f"Every faction is within {TOLERANCE} points of an equal share."
    # The furthest of many factions is picked, so each gets only its part of the false alarms.
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / len(rows))
    finding = f"{furthest.name} won {furthest.rate:.1f}%, where an equal share is {share:.1f}%."
    if gap > z * sqrt(share * (100 - share) / decided):
        return "unfair", finding
    return "unclear", f"{finding} That may be chance: play more campaigns."
