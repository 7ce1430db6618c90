"""What every seat may know."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from campaigns.people import seating
from campaigns.rules import scoring
from campaigns.rules.options import Options
from campaigns.rules.war import BattleState
from campaigns.state import Phase, Role, Room, State
from campaigns.storage.campaign_maps import CampaignMap
from refereedesk.briefings.games import TableGame, table_game


@dataclass(frozen=True)
class CampaignTag:
    id: str
    name: str


@dataclass(frozen=True)
class SeatTag:
    id: str
    title: str


@dataclass(frozen=True)
class Me:
    id: str
    title: str
    faction: str | None
    name: str
    calling: bool
    also: list[SeatTag]
    """The other seats that this person holds."""


@dataclass(frozen=True)
class ClockFace:
    paused: bool
    deadline: datetime | None
    paused_seconds: float | None


@dataclass(frozen=True)
class ArmyTag:
    faction: str
    number: int
    player: str


@dataclass(frozen=True)
class Team:
    id: str
    name: str
    overlord: str
    messenger: str
    armies: list[str]


@dataclass(frozen=True)
class Fallen:
    army: str
    returns_in: int
    """The first turn whose bell can bring it back."""


@dataclass(frozen=True)
class Notice:
    text: str
    at: datetime


@dataclass(frozen=True)
class Table:
    number: int
    state: BattleState
    armies: list[str]
    entrants: list[str]
    battle: int
    opened_at: datetime | None
    game: TableGame | None
    """Null at the card game."""


@dataclass(frozen=True)
class FinalRow(scoring.Standing):
    provinces: int
    rival_capitols: int


@dataclass(frozen=True)
class Results:
    winners: list[str]
    rows: list[FinalRow]


@dataclass(frozen=True, kw_only=True)
class Briefing:
    role: Role
    seat: Me
    campaign: CampaignTag
    timeline: int
    turn: int
    turns: int
    turn_seconds: int
    phase: Phase
    clock: ClockFace
    blanked: bool
    rules: Options
    teams: list[Team]
    armies: dict[str, ArmyTag]
    fallen: list[Fallen]
    announcements: list[Notice]
    corrected_at: datetime | None
    released: bool
    results: Results | None


def common_fields(state: State, campaign_map: CampaignMap) -> dict[str, Any]:
    """The fields that are the same for every seat."""
    options = state.settings.options
    return {
        "campaign": CampaignTag(state.id, state.name),
        "timeline": state.timeline,
        "turn": state.turn.number,
        "turns": state.settings.turns,
        "turn_seconds": state.settings.turn_seconds,
        "phase": state.phase,
        "clock": _clock(state),
        "blanked": state.blanked,
        "rules": options,
        "teams": [_team(state, campaign_map, faction) for faction in state.factions],
        "armies": {
            seat.id: ArmyTag(
                seat.faction or "", seating.army_number(seat.id), state.person(seat).name
            )
            for seat in state.warlords()
        },
        "fallen": [
            Fallen(army.id, options.return_turn(army.destroyed_turn))
            for army in sorted(state.war.armies.values(), key=lambda army: army.id)
            if army.destroyed_turn is not None
        ],
        "corrected_at": state.corrected_at,
        "released": state.released,
    }


def _clock(state: State) -> ClockFace:
    """After the bell the clock times Overlords' answers, which is no business of the others."""
    clock = state.clock
    if state.phase == "closed":
        return ClockFace(clock.paused, None, 0 if clock.paused else None)
    return ClockFace(clock.paused, clock.deadline, clock.paused_seconds)


def _team(state: State, campaign_map: CampaignMap, faction: str) -> Team:
    return Team(
        id=faction,
        name=campaign_map.names.faction(faction),
        overlord=state.person(state.seats[seating.overlord_id(faction)]).name,
        messenger=state.person(state.seats[seating.messenger_id(faction)]).name,
        armies=sorted((seat.id for seat in state.warlords(faction)), key=seating.army_number),
    )


def notices(state: State, rooms: tuple[Room, ...]) -> list[Notice]:
    posted = (state.announcements[room] for room in rooms if room in state.announcements)
    return list(dict.fromkeys(Notice(each.text, each.at) for each in posted))


def tables(state: State) -> list[Table]:
    """Never for the War Room."""
    return [
        Table(
            b.table,
            b.state,
            list(b.armies),
            list(b.entrants),
            b.id,
            b.opened_at,
            table_game(state, b),
        )
        for b in state.war.battles
    ]


def results(state: State, campaign_map: CampaignMap) -> Results | None:
    """For the Battle Room only once they are released."""
    if state.phase != "finished":
        return None
    tallies = scoring.tally(campaign_map.board, state.factions, state.war.control)
    standings = scoring.standings(campaign_map.board, state.factions, state.war.control)
    rows = [
        FinalRow(
            **vars(row),
            provinces=tallies[row.faction].provinces,
            rival_capitols=tallies[row.faction].rival_capitols,
        )
        for row in standings
    ]
    return Results(scoring.winners(standings), rows)
