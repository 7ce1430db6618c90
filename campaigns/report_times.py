"""D8: when each open report has had its time.

The clock notes that moment in the turn. So the stored campaign alone says what would stand if
the bell rang now, and the desk's preview changes when it should.
"""

from datetime import datetime

from campaigns.rules.war import OpenGameReport, OpenReport
from campaigns.state.document import State


def stands_at(state: State, report: OpenReport | OpenGameReport) -> datetime:
    """The time from a turn's first bell until a rewind brought it back does not count.

    Otherwise a report would stand at a bell that it was too young for, ahead of its dispute.
    """
    turn = state.turn
    if state.is_last_turn:  # Its wait never starts again.
        at = min(report.since, turn.closed_at or report.since) + state.settings.fair_warning
        return max(at, turn.disputes_until or at)
    at = report.since + state.settings.fair_warning
    if turn.left_at and turn.resumed_at and report.since <= turn.left_at < at:
        return at + (turn.resumed_at - turn.left_at)
    return at


def stood(state: State, by: datetime | None = None) -> frozenset[datetime]:
    """When the reports were made that have had their time, as the turn stands or `by` then."""
    turn = state.turn
    moments = (by, turn.opened_at, turn.resumed_at, turn.reports_timed_to, turn.closed_at)
    until = max(filter(None, moments), default=None)
    return frozenset(r.since for r in _timed(state) if until and stands_at(state, r) <= until)


def note_time(state: State, now: datetime) -> None:
    if passed := [at for at in _to_come(state) if at <= now]:
        state.turn.reports_timed_to = max(passed)


def next_due(state: State) -> datetime | None:
    return min(_to_come(state), default=None)


def _to_come(state: State) -> list[datetime]:
    if not (state.phase == "open" or state.only_answers_count):
        return []
    over = stood(state)
    return [stands_at(state, each) for each in _timed(state) if each.since not in over]


def _timed(state: State) -> list[OpenReport | OpenGameReport]:
    """L8: an open game's report can stand in any event."""
    of_battles = state.war.open_reports() if state.settings.options.reports_stand else []
    return [*of_battles, *(game.report for game in state.war.open_games if game.report)]
