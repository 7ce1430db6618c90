"""Everything that a referee needs to carry on by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from campaigns.rules.narration import Names, a_pact
from campaigns.rules.pacts import Pact, other_of
from campaigns.rules.war import Army, Battle
from campaigns.state.document import State
from campaigns.state.pieces import ArmyRecord
from refereedesk.briefings import battle_cards
from refereedesk.briefings.scores import ScoreItem
from refereedesk.briefings.sight import MapSight, map_sight
from refereedesk.briefings.sources import Sources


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
class FactionBox:
    faction: str
    name: str
    score: int
    lines: list[ScoreItem]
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
class StateSheet:
    at: datetime
    time_left: str
    factions: list[FactionBox]
    tables: list[TableLine]
    removed: int
    issued: int


@dataclass(frozen=True)
class Game:
    title: str
    card: str


@dataclass(frozen=True)
class FactionView:
    faction: str
    seen: MapSight
    """The fields of a `MapSight`."""
    armies: list[ArmyLine]
    games: list[Game]


def state_sheet(sources: Sources, now: datetime) -> StateSheet:
    state = sources.state
    left = state.clock.left(now) if state.phase == "open" else None
    return StateSheet(
        at=now,
        time_left="" if left is None else _duration(round(left)),
        factions=[_faction(sources, faction) for faction in state.factions],
        tables=[_table(sources.names, battle) for battle in state.war.battles],
        removed=state.war.removed,
        issued=state.war.issued,
    )


def faction_views(sources: Sources) -> list[FactionView]:
    """What each faction may be handed. Nothing is shown before the reveal."""
    state, fog = sources.state, sources.state.settings.options.sight == "fog"
    return [
        FactionView(
            faction,
            sources.shared(map_sight, faction if fog else None),
            [_army(state, sources.names, army) for army in state.armies_of(faction)],
            list(_games(sources, faction, faction if fog else None)),
        )
        for faction in state.war.factions
        if state.phase != "deploying"
    ]


def _games(sources: Sources, faction: str, eyes: str | None) -> Iterator[Game]:
    war, names = sources.state.war, sources.names
    for battle in (each for each in war.battles if faction in war.sides(each.armies)):
        if card := battle_cards.battle_card(sources, battle.province, eyes):
            stopped = (
                each + "." * each[-1].isalnum() for each in battle_cards.in_words(sources, card)
            )
            yield Game(names.province(battle.province), " ".join(stopped))
    if game := war.open_game_of(faction):
        sides = map(battle_cards.side_in_words, battle_cards.sides(sources, game.sizes, eyes))
        yield Game(
            f"An open game with {names.faction(other_of(game.factions, faction))}", " ".join(sides)
        )


def _duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    if hours >= 48:
        return f"{hours // 24} days {hours % 24} h"
    return f"{hours} h {minutes} min" if hours else f"{minutes} min {seconds % 60} s"


def _faction(sources: Sources, faction: str) -> FactionBox:
    state, names, seen = sources.state, sources.names, sources.shared(map_sight, None)
    capitols = {sources.map.board.capitols[each] for each in state.scored_factions()}
    held = [province for province, holder in seen.control.items() if holder == faction]
    return FactionBox(
        faction=faction,
        name=names.faction(faction),
        score=sum(row.score for row in seen.standings if row.faction == faction),
        lines=seen.score_lines.get(faction, []),
        carried=state.war.carried.get(faction, 0),
        holdings=sorted(
            (Holding(names.province(each), each in capitols) for each in held),
            key=lambda holding: (not holding.capitol, holding.name.casefold()),
        ),
        armies=[_army(state, names, army) for army in state.armies_of(faction)],
        notes=_notes(state, names, faction),
    )


def _army(state: State, names: Names, record: ArmyRecord) -> ArmyLine:
    army, battle = state.war.armies.get(record.id), state.war.battle_of(record.id)
    return ArmyLine(
        number=record.number,
        player=state.player(record.id),
        where=_whereabouts(state, names, army) if army else _waiting(state, names, record),
        table=battle.table if battle else None,
        cards=army.cards if army else 0,
        order=_order(state, names, record.id),
    )


def _whereabouts(state: State, names: Names, army: Army) -> str:
    if army.destroyed_turn is None:
        retreated = army.retreated_turn == state.turn.number
        return names.province(army.province) + ", retreated" * retreated
    refused = f", refused {army.times_refused}×" if army.times_refused else ""
    earliest = state.settings.options.return_turn(army.destroyed_turn)
    return ("arriving" if army.arriving else f"† until turn {max(1, earliest)}") + refused


def _waiting(state: State, names: Names, army: ArmyRecord) -> str:
    if state.phase != "deploying" or army.late:
        return "not in the war"
    placed = state.placements.get(army.id)
    return names.province(placed) if placed else "not placed"


def _order(state: State, names: Names, army: str) -> str:
    if state.phase == "finished":
        return ""
    if (
        state.phase == "closed"
        and army in state.barred_from_ordering()
        and army in state.engaged_for_orders()
    ):
        return "engaged at the bell"
    counted = state.turn.counted(army)
    if counted is None:
        return ""
    written = names.order(counted.order) if counted.order else str(counted.spoiled)
    rolls = ", ".join(map(str, state.turn.rolls.get(army, [])))
    return f"{written} (rolled {rolls})" if rolls else written


def _notes(state: State, names: Names, faction: str) -> list[str]:
    stances = sorted(state.stances.get(faction, {}).items())
    answers = sorted(state.turn.answers.get(faction, {}).items())
    numbers = {army.id: army.number for army in state.armies_of(faction)}
    return [
        *(f"Always {stance}s Returns of {names.faction(other)}." for other, stance in stances),
        *(f"{'Allows' if yes else 'Refuses'} {names.army(a)} this turn." for a, yes in answers),
        *(_pact(names, each, faction) for each in state.war.pacts if faction in each.factions),
        *(
            f"Coup: {numbers[army]} backs {numbers[backed]}."
            for army, backed in sorted(state.coup_votes.items())
            if army in numbers and state.settings.options.coup
        ),
    ]


def _pact(names: Names, pact: Pact, faction: str) -> str:
    ending = ", and breaks it at the bell" * (faction in pact.breakers)
    ending = ", which ends at the bell" if len(pact.enders) == 2 else ending
    return f"Has {a_pact(pact.outline)} with {names.faction(pact.ally_of(faction))}{ending}."


def _table(names: Names, battle: Battle) -> TableLine:
    sides = [names.army(army) + _remarks(battle, army) for army in battle.armies]
    province = names.province(battle.province)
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
