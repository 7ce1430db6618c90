"""What a player knows of their own army's battles."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from battles.rules import cards
from campaigns.rules import reports
from campaigns.rules.events import DEFEATS, FALLS, Event, Kind
from campaigns.rules.war import Battle, BattleState, Report
from campaigns.state.document import State
from campaigns.state.people import Seat
from campaigns.state.turn import Change
from refereedesk.briefings import games, open_reports
from refereedesk.briefings.audience import eyes_of
from refereedesk.briefings.battle_cards import BattleCard, battle_card
from refereedesk.briefings.game_times import PlannedGame, TablePlayer, planned_game, table_players
from refereedesk.briefings.games import TableGame
from refereedesk.briefings.open_reports import ShownReport
from refereedesk.briefings.sources import Sources

RESULTS = (*DEFEATS, Kind.DRAWN, Kind.RETREATED, Kind.UNPLAYED, Kind.REPORT_STANDS)
"""What the players at a table are told of its end, even in the Battle Room."""
TOLD = (*RESULTS, Kind.REPORT_OVERRULED)
"""Those, and what a reporter alone is told."""


@dataclass(frozen=True)
class OwnTable:
    number: int
    state: BattleState
    armies: list[str]
    entrants: list[str]
    rivals: list[str]
    """Without allies. An army with none has no say in the battle (T2)."""
    allies: list[str]
    province: str | None
    """Null in two rooms, and while a referee hides the map."""
    card: BattleCard | None
    battle: int
    round: int
    guarded: bool
    """A garrison sits here, so there is no truce."""
    offered_truce: bool
    truce_offers: list[str]
    """In a fight, the others who offer a truce. A face-off's votes are hidden."""
    played: dict[str, int]
    """Empty until its player's own stakes are decided."""
    playable: int | None
    """How many resource cards can be played now. Null once that is decided."""
    open_reports: list[ShownReport]
    reports: dict[str, Report]
    """Each reporter's latest."""
    disputed: bool
    stands_at: datetime | None
    """D8: when the first of them has had its time."""
    game: TableGame | None
    planned: PlannedGame | None
    players: list[TablePlayer]

    def player_of(self, army: str) -> TablePlayer | None:
        return next((each for each in self.players if army in each.armies), None)


@dataclass(frozen=True)
class Defeat:
    army: str
    by: str | None
    entered_by_referee: bool


def own_table(sources: Sources, battle: Battle, army: str, seat: Seat) -> OwnTable:
    state = sources.state
    war, fighting = state.war, battle.state == "fighting"
    stakes = state.settings.options.resource_cards and army not in war.garrisons
    may_play = stakes and fighting and army not in (*battle.played, *battle.unstaked)
    reported = open_reports.shown(state, war, battle)
    return OwnTable(
        number=battle.table,
        state=battle.state,
        armies=list(battle.armies),
        entrants=list(battle.entrants),
        rivals=war.foes(army, battle.armies),
        allies=[each for each in battle.armies if war.allied(war.side(each), war.side(army))],
        province=None if state.blanked or state.settings.options.two_rooms else battle.province,
        card=sources.shared(battle_card, battle.province, eyes_of(state, seat)),
        battle=battle.id,
        round=battle.round,
        guarded=war.garrison_in(battle.province) is not None,
        offered_truce=army in battle.for_truce,
        truce_offers=[each for each in battle.for_truce if fighting and each != army],
        played=dict(battle.played) if games.may_see_stakes(state, battle, seat) else {},
        playable=cards.playable(war, battle, army) if may_play else None,
        open_reports=reported,
        reports=reports.latest_by_reporter(battle),
        disputed=any(each.disputed for each in reported),
        stands_at=open_reports.first_to_stand(reported),
        game=games.table_game(state, battle),
        planned=planned_game(state, battle),
        players=table_players(state, battle),
    )


def falls(state: State, armies: set[str]) -> list[Defeat]:
    """Those of this turn that these armies suffered or dealt."""

    def by_referee(change: Change) -> bool:
        ended_a_duel = any(duel.entry == change.entry for duel in state.duels)
        return change.army is None and not ended_a_duel

    return [
        Defeat(event.army, event.other, by_referee(change))
        for change in state.turn.changes
        for event in change.events
        if event.kind in FALLS and event.army and armies & {event.army, event.other}
        if event.army not in state.war.armies or not state.war.armies[event.army].province
    ]


def other_results(sources: Sources, armies: Collection[str]) -> list[str]:
    """These armies' results that are not among `falls`, since the last bell and with no place."""
    results = sources.shared(_results)
    return [sources.names.hint(e) for e in results if any(army in armies for army in e.armies)]


def _results(sources: Sources) -> list[Event]:
    since = (event for event in this_turns_events(sources.state) if event.kind not in FALLS)
    return [e for e in (*sources.state.last_events, *since) if e.kind in TOLD]


def this_turns_events(state: State) -> list[Event]:
    """None once the war is over, when the last turn's changes lie before its bell."""
    changes = [] if state.phase == "finished" else state.turn.changes
    return [event for change in changes for event in change.events]
