"""The tables, as all in the Battle Room may know them."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.rules.war import Battle, BattleState
from campaigns.state.people import Seat
from refereedesk.briefings.audience import eyes_of
from refereedesk.briefings.battle_cards import BattleCard, battle_card
from refereedesk.briefings.games import TableGame, table_game
from refereedesk.briefings.sources import Sources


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
class PlacedTable(Table):
    """V2, V3: where there are no two rooms, a table's province is no secret."""

    province: str | None
    """Null while a referee hides the map."""
    card: BattleCard | None


AnyTable = PlacedTable | Table


def tables_for(sources: Sources, seat: Seat) -> list[AnyTable]:
    """Never for the War Room, where there are two rooms."""
    state = sources.state
    if (eyes := eyes_of(state, seat)) is None:
        return sources.shared(every_table)
    own = {army.id for army in state.armies_of(eyes)}
    own.update(*map(state.played_by, state.held_with(seat)))
    return [_table(sources, b, eyes) for b in state.war.battles if own.intersection(b.armies)]


def every_table(sources: Sources, eyes: str | None = None) -> list[AnyTable]:
    return [_table(sources, battle, eyes) for battle in sources.state.war.battles]


def _table(sources: Sources, battle: Battle, eyes: str | None) -> AnyTable:
    state = sources.state
    table = Table(
        number=battle.table,
        state=battle.state,
        armies=list(battle.armies),
        entrants=list(battle.entrants),
        battle=battle.id,
        opened_at=battle.opened_at,
        game=table_game(state, battle),
    )
    if state.settings.options.two_rooms:
        return table
    card = sources.shared(battle_card, battle.province, eyes)
    return PlacedTable(
        **vars(table), province=None if state.blanked else battle.province, card=card
    )
