"""Many campaigns on one map, and the count of who won them."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf, lcm
from typing import Annotated, Literal

from pydantic import Field

from campaigns.formats import FORMATS, Format
from campaigns.limits import MAX_FACTIONS, Input, TeamSize, Turns
from campaigns.maps.schema import MapFile
from campaigns.rules.board import Board, Province
from campaigns.rules.errors import BadInput
from campaigns.rules.garrisons import USUAL_POINTS, fair_places
from campaigns.rules.options import Options
from campaigns.rules.war import Garrison
from refereedesk.bots.strategy import Strategist
from refereedesk.map_library.fairness.simulation import Scenario, play

MAX_CAMPAIGNS = 10_000
# A win is this many parts, so that a shared one splits exactly and counts add up in any order.
WIN = lcm(*range(1, MAX_FACTIONS + 1))
BATCH_SECONDS = 0.4


class Terms(Input):
    campaigns: Annotated[int, Field(ge=1, le=MAX_CAMPAIGNS)] = 500
    armies: TeamSize = 3
    turns: Turns = 11
    seed: int = 0


class Trial(Input):
    """All that decides the outcome. Names and the drawing do not."""

    format: Literal[2] = 2
    """Raised when the bots or the rules change, so that counts stored before are not used."""
    provinces: tuple[Province, ...]
    borders: tuple[tuple[str, str], ...]
    factions: tuple[str, ...]
    terms: Terms
    options: Options = Options()
    garrisons: tuple[tuple[str, int], ...] = ()
    """The province of each, and its worth."""
    teams: tuple[tuple[str, int], ...] = ()
    """The armies of any faction that has another number than the terms say."""

    @classmethod
    def of(
        cls,
        map_file: MapFile,
        factions: Sequence[str],
        terms: Terms,
        played_as: Format = FORMATS["classic"],
    ) -> "Trial":
        """With that format's options and garrisons."""
        known = [faction.id for faction in map_file.factions]
        if unknown := [faction for faction in factions if faction not in known]:
            message = f"This map has no faction {unknown[0][:80]!r}. It has {', '.join(known)}."
            raise BadInput("unknown_faction", message)
        if len(set(factions)) < 2:
            raise BadInput("too_few_factions", "A campaign needs at least two factions.")
        board, playing = map_file.board(), tuple(each for each in known if each in factions)
        places = fair_places(board, playing) if played_as.garrisons else []
        return cls(
            provinces=tuple(board.provinces.values()),
            borders=map_file.borders,
            factions=playing,
            terms=terms,
            options=played_as.options,
            garrisons=tuple((province, USUAL_POINTS) for province in sorted(places)),
        )

    def board(self) -> Board:
        return Board.of(self.provinces, self.borders)

    def scenario(self) -> Scenario:
        armies = dict.fromkeys(self.factions, self.terms.armies) | dict(self.teams)
        garrisons = [Garrison(f"garrison in {p}", "", p, points) for p, points in self.garrisons]
        return Scenario(armies, self.terms.turns, self.options, garrisons)


@dataclass(frozen=True)
class Count:
    played: int = 0
    no_winner: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    """In parts of `WIN`."""

    def __add__(self, other: "Count") -> "Count":
        wins = {f: self.wins.get(f, 0) + other.wins.get(f, 0) for f in self.wins | other.wins}
        return Count(self.played + other.played, self.no_winner + other.no_winner, wins)


def play_batch(trial: Trial, numbers: range, seconds: float) -> Count:
    """Plays these campaigns until the time is up, and at least one. Each has its own seed."""
    strategist, scenario = _strategist(trial), trial.scenario()
    batch, deadline = Count(), time.monotonic() + seconds
    for number in numbers:
        winners = play(strategist, scenario, f"{trial.terms.seed} {number}")
        batch += Count(1, int(not winners), {faction: WIN // len(winners) for faction in winners})
        if time.monotonic() >= deadline:
            break
    return batch


def batches(
    trial: Trial,
    numbers: range,
    seconds: float | None = None,
    play_some: Callable[[Trial, range, float], Count] = play_batch,
) -> Iterator[Count]:
    """Plays these campaigns until the time is up, a batch at a time."""
    deadline = time.monotonic() + (inf if seconds is None else seconds)
    while numbers:
        batch = play_some(trial, numbers, min(BATCH_SECONDS, deadline - time.monotonic()))
        yield batch
        if time.monotonic() >= deadline:
            return
        numbers = numbers[batch.played :]


@lru_cache(maxsize=1)
def _strategist(trial: Trial) -> Strategist:
    """Keeps the map's distances from one batch to the next."""
    return Strategist(trial.board())
