"""Everything that a referee needs to carry on by hand."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.people import seating
from campaigns.rules import scoring, setup
from campaigns.rules.war import Army, Battle
from campaigns.state import Seat, State
from campaigns.storage.campaign_maps import CampaignMap


@dataclass(frozen=True)
class ArmyLine:
    number: int
    player: str
    where: str
    table: int | None
    cards: int
    order: str


@dataclass(frozen=True)
class Holding:
    name: str
    capitol: bool


@dataclass(frozen=True)
class Realm:
    faction: str
    name: str
    score: int
    carried: int
    holdings: list[Holding]
    armies: list[ArmyLine]
    notes: list[str]


@dataclass(frozen=True)
class TableLine:
    number: int
    fighting: bool
    province: str
    sides: list[str]


@dataclass(frozen=True)
class Position:
    at: datetime
    time_left: str
    realms: list[Realm]
    tables: list[TableLine]
    removed: int
    issued: int


def position(state: State, campaign_map: CampaignMap, now: datetime) -> Position:
    started = state.phase != "deploying"
    control = (
        dict(state.war.control) if started else setup.homelands(campaign_map.board, state.factions)
    )
    left = state.clock.left(now) if state.phase == "open" else None
    return Position(
        at=now,
        time_left="" if left is None else _minutes(round(left)),
        realms=[_realm(state, campaign_map, faction, control) for faction in state.factions],
        tables=[_table(campaign_map, battle) for battle in state.war.battles],
        removed=state.war.removed,
        issued=state.war.issued,
    )


def _minutes(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min {seconds % 60} s"


def _realm(state: State, campaign_map: CampaignMap, faction: str, control: dict[str, str]) -> Realm:
    capitols = {campaign_map.board.capitols[each] for each in state.factions}
    held = [province for province, holder in control.items() if holder == faction]
    seats = sorted(state.warlords(faction), key=lambda seat: seating.army_number(seat.id))
    return Realm(
        faction=faction,
        name=campaign_map.names.faction(faction),
        score=scoring.tally(campaign_map.board, state.factions, control)[faction].score,
        carried=state.war.carried.get(faction, 0),
        holdings=sorted(
            (Holding(campaign_map.names.province(each), each in capitols) for each in held),
            key=lambda holding: (not holding.capitol, holding.name.casefold()),
        ),
        armies=[_army(state, campaign_map, seat) for seat in seats],
        notes=_notes(state, campaign_map, faction),
    )


def _army(state: State, campaign_map: CampaignMap, seat: Seat) -> ArmyLine:
    army, battle = state.war.armies.get(seat.id), state.war.battle_of(seat.id)
    return ArmyLine(
        number=seating.army_number(seat.id),
        player=state.person(seat).name,
        where=_whereabouts(state, campaign_map, army)
        if army
        else _waiting(state, campaign_map, seat),
        table=battle.table if battle else None,
        cards=army.cards if army else 0,
        order=_order(state, campaign_map, seat.id),
    )


def _whereabouts(state: State, campaign_map: CampaignMap, army: Army) -> str:
    if army.destroyed_turn is None:
        return campaign_map.names.province(army.province)
    refused = f", refused {army.times_refused}×" if army.times_refused else ""
    earliest = state.settings.options.return_turn(army.destroyed_turn)
    return f"† until turn {max(1, earliest)}{refused}"


def _waiting(state: State, campaign_map: CampaignMap, seat: Seat) -> str:
    if state.phase != "deploying" or seat.late:
        return "not in the war"
    placed = state.placements.get(seat.id)
    return campaign_map.names.province(placed) if placed else "not placed"


def _order(state: State, campaign_map: CampaignMap, army: str) -> str:
    if state.phase == "finished":
        return ""
    if state.phase == "closed" and army in state.engaged_for_orders():
        return "engaged at the bell"
    counted = state.turn.counted(army)
    if counted is None:
        return ""
    written = campaign_map.names.order(counted.order) if counted.order else str(counted.spoiled)
    rolls = ", ".join(map(str, state.turn.rolls.get(army, [])))
    return f"{written} (rolled {rolls})" if rolls else written


def _notes(state: State, campaign_map: CampaignMap, faction: str) -> list[str]:
    names = campaign_map.names
    stances = sorted(state.stances.get(faction, {}).items())
    answers = sorted(state.turn.answers.get(faction, {}).items())
    team = {seat.id for seat in state.warlords(faction)} if state.settings.options.coup else set()
    return [
        *(f"Always {stance}s Returns of {names.faction(other)}." for other, stance in stances),
        *(f"{'Allows' if yes else 'Refuses'} {names.army(a)} this turn." for a, yes in answers),
        *(
            f"Coup: {seating.army_number(army)} backs {seating.army_number(backed)}."
            for army, backed in sorted(state.coup_votes.items())
            if army in team
        ),
    ]


def _table(campaign_map: CampaignMap, battle: Battle) -> TableLine:
    sides = [campaign_map.names.army(army) + _remarks(battle, army) for army in battle.armies]
    province = campaign_map.names.province(battle.province)
    return TableLine(battle.table, battle.state == "fighting", province, sides)


def _remarks(battle: Battle, army: str) -> str:
    remarks = {
        f"played {battle.played.get(army)}": army in battle.played,
        f"won {battle.won.get(army)}": army in battle.won,
        "offers a truce": army in battle.for_truce,
        "entrant": army in battle.entrants,
    }
    true = [remark for remark, holds in remarks.items() if holds]
    return f" ({', '.join(true)})" if true else ""
