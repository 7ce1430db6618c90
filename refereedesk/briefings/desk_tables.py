"""The tables as a referee sees them."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from battles.rules import cards
from campaigns.actions.reapplying import left_open
from campaigns.rules import reports
from campaigns.rules.war import Battle, Report
from campaigns.state.document import State
from refereedesk.briefings import open_reports
from refereedesk.briefings.game_times import PlannedGame, planned_game
from refereedesk.briefings.games import TableGame, table_game
from refereedesk.briefings.open_reports import ShownReport
from refereedesk.briefings.sources import Sources

SILENCE_BEFORE_NAMING = timedelta(minutes=2)


@dataclass(frozen=True, kw_only=True)
class DeskBattle(Battle):
    reports: dict[str, Report]
    """Each reporter's latest."""
    reported_at: datetime | None


@dataclass(frozen=True)
class Unsettled:
    """A battle whose reports the last bell left open."""

    battle: int
    province: str
    open_reports: list[ShownReport]


@dataclass(frozen=True)
class Side:
    army: str
    for_truce: bool
    played: int | None
    playable: int


@dataclass(frozen=True)
class TableDetail:
    battle: DeskBattle
    open_reports: list[ShownReport]
    sides: list[Side]
    silent: list[str]
    name_silent_at: datetime | None
    disputed: bool
    guarded: bool
    referees_garrison: bool
    """A garrison sits here, and a referee must play it."""
    stands_at: datetime | None
    held_over: bool
    """D8: its report was not settled at the last bell."""
    game: TableGame | None
    planned: PlannedGame | None


def unsettled(sources: Sources) -> list[Unsettled]:
    war = left_open(sources.state, sources.map.board)
    return [
        Unsettled(each.id, each.province, open_reports.shown(sources.state, war, each))
        for each in war.battles
    ]


def details(sources: Sources) -> list[TableDetail]:
    return [_detail(sources.state, battle) for battle in sources.state.war.battles]


def _detail(state: State, battle: Battle) -> TableDetail:
    war, undecided = state.war, battle.state == "face_off"
    reported, latest = open_reports.shown(state, war, battle), reports.latest_by_reporter(battle)
    since = max((each.since for each in battle.open_reports), default=None)
    return TableDetail(
        battle=DeskBattle(**vars(battle), reports=latest, reported_at=since),
        open_reports=reported,
        sides=[
            Side(
                a,
                a in battle.for_truce,
                battle.played.get(a),
                cards.playable(war, battle, a, late=True),
            )
            for a in battle.armies
        ],
        silent=[a for a in war.at_odds(battle.armies) if undecided and a not in battle.for_truce],
        name_silent_at=battle.voting_since and battle.voting_since + SILENCE_BEFORE_NAMING,
        disputed=any(each.disputed for each in reported),
        guarded=war.garrison_in(battle.province) is not None,
        referees_garrison=any(
            each in state.garrisons and not state.garrisons_player(each) for each in battle.armies
        ),
        stands_at=open_reports.first_to_stand(reported),
        held_over=any(each.carried for each in reported),
        game=table_game(state, battle),
        planned=planned_game(state, battle),
    )
