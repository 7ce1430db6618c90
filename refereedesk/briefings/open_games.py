"""The open games that one seat may know of (L8)."""

from dataclasses import dataclass
from datetime import datetime

from campaigns import report_times
from campaigns.rules.events import OPEN_RESULTS, Kind
from campaigns.rules.pacts import other_of
from campaigns.rules.war import Details, OpenGame, OpenGameAccount
from campaigns.state.document import State
from campaigns.state.people import Seat
from refereedesk.briefings.audience import eyes_of, knows_all
from refereedesk.briefings.battle_cards import CardSide, sides
from refereedesk.briefings.sources import Sources

ENDINGS = (
    *OPEN_RESULTS,
    Kind.OPEN_GAME_DECLINED,
    Kind.OPEN_GAME_LAPSED,
    Kind.OPEN_GAME_OFF,
    Kind.OPEN_REPORT_OVERRULED,
)


@dataclass(frozen=True)
class ShownOpenReport:
    reporter: str
    winner: str | None
    """Null is a draw."""
    details: Details | None
    disputed: bool
    carried: bool
    stands_at: datetime | None
    answer: OpenGameAccount | None
    """What the one who disputes it says instead."""
    said: list[str | None]
    """As an action's `seen` has it."""


@dataclass(frozen=True)
class ShownOpenGame:
    factions: list[str]
    turn: int
    sides: list[CardSide]
    report: ShownOpenReport | None
    """For its two factions and the referees."""

    def rival_of(self, faction: str) -> str:
        return other_of(self.factions, faction)


def open_games(sources: Sources, seat: Seat) -> list[ShownOpenGame]:
    state = sources.state
    public = state.settings.options.sight == "open"
    return [
        _shown(sources, game, seat, privy)
        for game in state.war.open_games
        if (privy := _is_privy(state, seat, game)) or public
    ]


def news(sources: Sources, faction: str) -> list[str]:
    """Besides what the last bell did to a game, which is told with the pacts."""
    state = sources.state
    earlier = state.last_start.results if state.last_start and state.phase != "finished" else []
    during = (
        event for events in (*earlier, *(c.events for c in state.turn.changes)) for event in events
    )
    told = [event for event in during if event.kind in ENDINGS]
    told += (event for event in state.last_events if event.kind is Kind.SITS_OUT)
    return [sources.names.tell(e).text for e in told if faction in (e.faction, e.other_faction)]


def _is_privy(state: State, seat: Seat, game: OpenGame) -> bool:
    if seat.role == "referee":
        stuck = game.report and (game.report.disputed or state.turn.waiting == "results")
        return knows_all(state, seat) or bool(stuck)
    told = seat.role == "overlord" or not state.settings.options.two_rooms
    return told and seat.faction in game.factions


def _shown(sources: Sources, game: OpenGame, seat: Seat, privy: bool) -> ShownOpenGame:
    state, report = sources.state, None
    if privy and (word := game.report):
        stands_at = None if word.disputed else report_times.stands_at(state, word)
        report = ShownOpenReport(
            word.reporter,
            word.winner,
            word.details,
            word.disputed,
            word.carried,
            stands_at,
            word.answer,
            word.said(),
        )
    sized = [] if state.blanked else sides(sources, game.sizes, eyes_of(state, seat))
    return ShownOpenGame(list(game.factions), game.turn, sized, report)
