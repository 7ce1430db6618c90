"""When a game is to be played, as its players and the referees know it."""

from dataclasses import dataclass
from datetime import datetime

from battles.actions import game_times
from campaigns.rules.war import Battle
from campaigns.state.document import State


@dataclass(frozen=True)
class OfferedTime:
    at: datetime
    accepted_by: list[str]


@dataclass(frozen=True)
class PlannedGame:
    at: datetime
    """The time that is agreed, or else the nearest to being so."""
    accepted_by: list[str]
    agreed: bool
    changes: int
    offers: list[OfferedTime]
    note: str | None


@dataclass(frozen=True)
class TablePlayer:
    name: str
    zone: str | None
    armies: list[str]


def planned_game(state: State, battle: Battle) -> PlannedGame | None:
    best = game_times.likeliest(state, battle) if state.game_times else None
    if best is None:
        return None
    time = game_times.game_time(state, battle)
    offers = [OfferedTime(each.at, list(each.accepted_by)) for each in time.offers()]
    agreed = not game_times.still_to_accept(state, battle, best)
    return PlannedGame(best.at, list(best.accepted_by), agreed, time.changes, offers, time.note)


def table_players(state: State, battle: Battle) -> list[TablePlayer]:
    """Those who have to find a time. In one sitting nobody does."""
    playing = {} if state.settings.in_one_sitting else game_times.players(state, battle)
    people = state.people
    return [TablePlayer(people[n].name, people[n].zone, own) for n, own in playing.items()]
