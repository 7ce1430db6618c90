"""What may be known in the Battle Room, where nobody is told a place."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypedDict

from battles.rules import cards, defeats
from campaigns.rules.events import FALLS
from campaigns.rules.orders import Order, Spoiled
from campaigns.rules.scoring import Standing
from campaigns.rules.war import Battle, BattleState, Report, War
from campaigns.state import Change, HandIn, Seat, State
from refereedesk.briefings import dispatches, games
from refereedesk.briefings.dispatches import Carried, Received, Written
from refereedesk.briefings.games import DuelBriefing, TableGame
from refereedesk.briefings.public import Briefing, Table, common, tables
from refereedesk.briefings.sources import Sources
from refereedesk.briefings.story import Story
from refereedesk.briefings.war_room import Headline, sight

Status = Literal["free", "engaged", "destroyed", "absent"]


@dataclass(frozen=True)
class OrderReceipt:
    id: str
    at: datetime
    source: Literal["phone", "card"]
    spoiled: Spoiled | None


@dataclass(frozen=True)
class OwnTable:
    number: int
    state: BattleState
    armies: list[str]
    entrants: list[str]
    battle: int
    round: int
    offered_truce: bool
    truce_offers: list[str]
    """In a fight, the others who offer a truce. A face-off's votes are hidden."""
    played: dict[str, int]
    """Empty until this army's own stake is decided."""
    playable: int | None
    """How many resource cards can be played now. Null once that is decided."""
    reports: dict[str, Report]
    disputed: bool
    game: TableGame | None


@dataclass(frozen=True)
class Whereabouts:
    """Only with the beginners' option."""

    province: str
    neighbours: list[str]


@dataclass(frozen=True)
class Defeat:
    army: str
    by: str | None
    entered_by_referee: bool


@dataclass(frozen=True)
class Hand:
    army: str
    status: Status
    held: int
    played: int
    sealed: bool


@dataclass(frozen=True)
class Lesson:
    """In the practice turn alone, a Warlord is told where to go, and what came of it."""

    goal: str | None
    outcome: list[str]


@dataclass(frozen=True, kw_only=True)
class BattleRoomBriefing(Briefing):
    tables: list[Table]
    orders_in: int
    orders_expected: int


@dataclass(frozen=True, kw_only=True)
class WarlordBriefing(Briefing):
    tables: list[Table]
    army: str | None
    """The one that the rest is about: the first that the seat commands."""
    status: Status
    returns_in: int | None
    order: Order | None
    receipt: OrderReceipt | None
    cards: int
    table: OwnTable | None
    defeats: list[Defeat]
    """Those of this turn that the army suffered or dealt."""
    coup: dict[str, str]
    whereabouts: Whereabouts | None
    duel: DuelBriefing | None
    """The one being played at their table, which a Warlord in the queue may watch."""
    last_duel: DuelBriefing | None
    capitol: str
    """Where the army returns, which any unmarked map shows."""
    return_left: bool
    lesson: Lesson | None
    written: list[Written]
    received: list[Received]


@dataclass(frozen=True, kw_only=True)
class MessengerBriefing(Briefing):
    tables: list[Table]
    carried: int
    hands: list[Hand]
    defeats: list[Defeat]
    """Those of this turn that the team suffered or dealt."""
    dispatches: list[Carried]


@dataclass(frozen=True, kw_only=True)
class SightedMessengerBriefing(MessengerBriefing):
    """Only with the beginners' option."""

    control: dict[str, str]
    positions: dict[str, str | None]
    standings: list[Standing]
    last_turn: list[Headline]
    story: Story | None


def status(war: War, army: str, battle: Battle | None) -> Status:
    if army not in war.armies:
        return "absent"
    if war.armies[army].province is None:
        return "destroyed"
    return "engaged" if battle else "free"


class OrderCount(TypedDict):
    orders_in: int
    orders_expected: int


def order_count(state: State) -> OrderCount:
    expected = len(_expected_to_order(state))
    return {"orders_in": expected - len(without_an_order(state)), "orders_expected": expected}


def without_an_order(state: State) -> list[str]:
    counted = {army: state.turn.counted(army) for army in _expected_to_order(state)}
    return [army for army, each in counted.items() if each is None or each.spoiled == "late"]


def _expected_to_order(state: State) -> list[str]:
    """Those who have something to order: not the engaged, nor the freshly fallen."""
    engaged, options = state.engaged_for_orders(), state.settings.options
    return [
        army.id
        for army in state.war.armies.values()
        if army.id not in engaged
        and (army.province or options.return_turn(army.destroyed_turn or 0) <= state.turn.number)
    ]


def battle_room(sources: Sources, seat: Seat) -> BattleRoomBriefing:
    return BattleRoomBriefing(
        **common(sources, seat), **sources.shared(tables), **order_count(sources.state)
    )


def warlord(sources: Sources, seat: Seat) -> WarlordBriefing:
    state, options = sources.state, sources.state.settings.options
    own = sources.commands.get(seat.id, [""])[0]
    army, battle = state.war.armies.get(own), sources.battles.get(own)
    counted = state.turn.counted(own)
    fell = army.destroyed_turn if army else None
    seen = army.province if army and options.warlords_see_position and not state.blanked else None
    votes = state.coup_votes if options.coup else {}
    return WarlordBriefing(
        **common(sources, seat),
        **sources.shared(tables),
        army=own or None,
        status=status(state.war, own, battle),
        returns_in=None if fell is None else options.return_turn(fell),
        order=counted.order if counted else None,
        receipt=_receipt(counted) if counted else None,
        cards=army.cards if army else 0,
        table=_own_table(state, battle, own) if battle else None,
        defeats=_defeats(state, {own}),
        duel=games.running_duel(state, battle, seat),
        last_duel=games.last_duel(state, own, seat),
        coup={a: votes[a] for a in sorted(votes) if state.armies[a].faction == seat.faction},
        whereabouts=Whereabouts(seen, sorted(sources.map.board.neighbours[seen])) if seen else None,
        capitol=sources.map.board.capitols[seat.faction or ""],
        return_left=own in state.returning,
        lesson=_lesson(sources, own),
        written=dispatches.written(sources, seat),
        received=dispatches.received(sources, seat),
    )


def _lesson(sources: Sources, army: str) -> Lesson | None:
    if (practice := sources.state.practice) is None:
        return None
    own = (event for event in practice.outcome if event.army == army)
    return Lesson(practice.goals.get(army), [sources.names.tell(event).text for event in own])


def _defeats(state: State, armies: set[str]) -> list[Defeat]:
    def by_referee(change: Change) -> bool:
        ended_a_duel = any(duel.entry == change.entry for duel in state.duels)
        return change.body["type"] != "report" and not ended_a_duel

    return [
        Defeat(event.army, event.other, by_referee(change))
        for change in state.turn.changes
        for event in change.events
        if event.kind in FALLS and event.army and armies & {event.army, event.other}
        if event.army not in state.war.armies or not state.war.armies[event.army].province
    ]


def _receipt(hand_in: HandIn) -> OrderReceipt:
    return OrderReceipt(hand_in.id, hand_in.at, hand_in.source, hand_in.spoiled)


def _own_table(state: State, battle: Battle, army: str) -> OwnTable:
    fighting = battle.state == "fighting"
    may_play = fighting and army not in (*battle.played, *battle.unstaked)
    return OwnTable(
        number=battle.table,
        state=battle.state,
        armies=list(battle.armies),
        entrants=list(battle.entrants),
        battle=battle.id,
        round=battle.round,
        offered_truce=army in battle.for_truce,
        truce_offers=[each for each in battle.for_truce if fighting and each != army],
        played=dict(battle.played) if cards.has_decided(state.war, battle, army) else {},
        playable=cards.playable(state.war, battle, army) if may_play else None,
        reports=dict(battle.reports),
        disputed=defeats.disputed(battle),
        game=games.table_game(state, battle),
    )


def messenger(sources: Sources, seat: Seat) -> MessengerBriefing:
    state, faction = sources.state, seat.faction or ""
    team = [army.id for army in state.armies_of(faction) if army.id in state.war.armies]
    briefing = MessengerBriefing(
        **common(sources, seat),
        **sources.shared(tables),
        carried=state.war.carried.get(faction, 0),
        hands=[_hand(sources, army) for army in team],
        defeats=_defeats(state, set(team)),
        dispatches=dispatches.carried(sources, seat),
    )
    if state.settings.options.messengers_see_map:
        return SightedMessengerBriefing(**vars(briefing), **sight(sources))
    return briefing


def _hand(sources: Sources, army: str) -> Hand:
    war, battle = sources.state.war, sources.battles.get(army)
    played = battle.played.get(army, 0) if battle else 0
    counted = sources.state.turn.counted(army)
    sealed = counted is not None and counted.spoiled != "late"
    return Hand(army, status(war, army, battle), war.armies[army].cards, played, sealed)
