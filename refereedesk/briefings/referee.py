"""A referee may know everything but the seed of the dice."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from battles.rules import cards, defeats
from campaigns.clock import turns
from campaigns.rules.narration import Line
from campaigns.rules.war import Battle
from campaigns.state import HandIn, Plays, Role, Seat, Stance, State, Wait
from campaigns.storage.campaign_maps import CampaignMap
from campaigns.storage.working_copy import seat_title
from refereedesk.briefings.battle_room import Status, status
from refereedesk.briefings.games import DuelBriefing, TableGame, table_game
from refereedesk.briefings.public import Table
from refereedesk.briefings.war_room import WarRoomBriefing

SILENCE_BEFORE_NAMING = timedelta(minutes=2)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class SeatRow:
    id: str
    title: str
    role: Role
    faction: str | None
    name: str
    warlord: str
    code: str
    plays: Plays
    late: bool
    shared: bool
    """A Messenger's seat that the Overlord holds too."""


@dataclass(frozen=True)
class OrderRow:
    army: str
    status: Status
    plays: Plays
    can_order: bool
    counted: HandIn | None
    hand_ins: list[HandIn]
    clash: bool
    """There is both a card and a phone order."""
    cards: int


@dataclass(frozen=True)
class Side:
    army: str
    for_truce: bool
    played: int | None
    playable: int


@dataclass(frozen=True)
class TableDetail:
    battle: Battle
    sides: list[Side]
    silent: list[str]
    name_silent_at: datetime | None
    disputed: bool
    game: TableGame | None


@dataclass(frozen=True)
class Preview:
    control: dict[str, str]
    positions: dict[str, str | None]
    lines: list[Line]
    rolls: dict[str, list[int]]
    """Every army that rolls for initiative, with its rolls so far."""


@dataclass(frozen=True)
class Undoable:
    entry: int
    action: str
    sender: str
    at: datetime
    summary: str
    discreet: str


@dataclass(frozen=True)
class Call:
    seat: str
    title: str
    since: datetime
    table: int | None


@dataclass(frozen=True, kw_only=True)
class RefereeBriefing(WarRoomBriefing):
    tables: list[Table]
    details: list[TableDetail]
    orders_in: int
    orders_expected: int
    intake: list[OrderRow]
    seats: list[SeatRow]
    waiting: Wait | None
    hold: bool
    review: bool
    real_dice: bool
    outage: bool
    missing_rolls: list[str]
    preview: Preview | None
    changes: list[Undoable]
    calls: list[Call]
    carried: dict[str, int]
    deals: dict[str, int]
    stances: dict[str, dict[str, Stance]]
    coup_votes: dict[str, str]
    finish_at: datetime | None
    demo: bool
    all_on_paper: bool
    table_game: str | None
    duels: dict[int, DuelBriefing]
    """Those being played, by battle."""


def referee_fields(
    state: State, campaign_map: CampaignMap, battles: dict[str, Battle]
) -> dict[str, Any]:
    turn, settings = state.turn, state.settings
    running = state.phase in ("open", "closed")
    engaged = state.engaged_for_orders()
    to_come = timedelta(seconds=(settings.turns - turn.number) * settings.turn_seconds)
    return {
        "details": [_detail(state, battle) for battle in state.war.battles],
        "intake": [_order_row(state, seat, battles, engaged) for seat in _sorted(state.warlords())],
        "seats": [
            _seat_row(state, campaign_map, seat) for seat in _sorted(list(state.seats.values()))
        ],
        "waiting": turn.waiting,
        "hold": turn.hold,
        "review": settings.review,
        "real_dice": settings.real_dice,
        "table_game": settings.table_game,
        "outage": state.outage,
        "missing_rolls": turn.missing_rolls,
        "preview": _preview(state, campaign_map) if running else None,
        "changes": [
            Undoable(c.entry, c.body["id"], c.sender, c.at, c.summary, c.discreet)
            for c in reversed(turn.changes if running else [])
        ],
        "calls": [
            Call(
                seat,
                seat_title(state.seats[seat], campaign_map.names),
                since,
                _table(battles, seat),
            )
            for seat, since in state.calls.items()
        ],
        "carried": {faction: state.war.carried.get(faction, 0) for faction in state.factions},
        "deals": dict(state.war.deals),
        "stances": state.stances,
        "coup_votes": state.coup_votes,
        "finish_at": state.clock.deadline and state.clock.deadline + to_come,
        "all_on_paper": {seat.plays for seat in state.warlords()} - {"bot"} == {"paper"},
        "demo": any(s.role == "referee" and s.plays == "bot" for s in state.seats.values()),
    }


def _table(battles: dict[str, Battle], army: str) -> int | None:
    return battles[army].table if army in battles else None


def _sorted(seats: list[Seat]) -> list[Seat]:
    """Referees and screens first, then team by team, each from its Overlord down."""
    ranks = ["referee", "war_room", "battle_room", "overlord", "messenger", "warlord"]
    return sorted(seats, key=lambda s: (s.faction or "", ranks.index(s.role), len(s.id), s.id))


def _seat_row(state: State, campaign_map: CampaignMap, seat: Seat) -> SeatRow:
    person = state.person(seat)
    return SeatRow(
        id=seat.id,
        title=seat_title(seat, campaign_map.names),
        role=seat.role,
        faction=seat.faction,
        name=person.name,
        warlord=person.warlord,
        code=person.code,
        plays=seat.plays,
        late=seat.late,
        shared=seat.role == "messenger" and len(state.seats_of([person.code])) > 1,
    )


def _order_row(
    state: State, seat: Seat, battles: dict[str, Battle], engaged: frozenset[str]
) -> OrderRow:
    hand_ins = state.turn.hand_ins.get(seat.id, [])
    army = state.war.armies.get(seat.id)
    return OrderRow(
        army=seat.id,
        status=status(state.war, seat.id, battles.get(seat.id)),
        plays=seat.plays,
        can_order=army is not None and seat.id not in engaged,
        counted=state.turn.counted(seat.id),
        hand_ins=hand_ins,
        clash=len({each.source for each in hand_ins if each.spoiled != "late"}) > 1,
        cards=army.cards if army else 0,
    )


def _detail(state: State, battle: Battle) -> TableDetail:
    war, undecided = state.war, battle.state == "face_off"
    return TableDetail(
        battle=battle,
        sides=[
            Side(a, a in battle.for_truce, battle.played.get(a), cards.playable(war, battle, a))
            for a in battle.armies
        ],
        silent=[army for army in battle.armies if undecided and army not in battle.for_truce],
        name_silent_at=battle.voting_since and battle.voting_since + SILENCE_BEFORE_NAMING,
        disputed=defeats.disputed(battle),
        game=table_game(state, battle),
    )


def _preview(state: State, campaign_map: CampaignMap) -> Preview | None:
    """A turn that cannot be resolved must not take down the desk that would mend it."""
    try:
        resolution = turns.preview(state, campaign_map)
    except Exception:
        logger.exception("Campaign %s: the turn could not be previewed", state.id)
        return None
    rolled = {event.army or "": list(event.rolls) for event in resolution.events if event.rolls}
    awaited = {army: state.turn.rolls.get(army, []) for army in resolution.missing_rolls}
    return Preview(
        control=dict(resolution.war.control),
        positions=resolution.war.positions(),
        lines=sorted(map(campaign_map.names.tell, resolution.events), key=lambda line: line.armies),
        rolls=dict(sorted((rolled | awaited).items())),
    )
