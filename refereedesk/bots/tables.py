"""What a bot does at its table: it votes, stakes, sits down to a duel, and reports."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from campaigns.rules.options import Options
from campaigns.rules.war import Report
from refereedesk.bots import results
from refereedesk.bots.carriers import Intent
from refereedesk.bots.pieces import Piece
from refereedesk.bots.sitting import Sitting
from refereedesk.briefings.open_reports import to_answer
from refereedesk.briefings.own_tables import OwnTable

APPETITE_FOR_FIGHTS = 0.6
CHANCE_OF_NO_GAME = 0.15
"""In each turn of a fight."""
GAME_LENGTHS = (0.2, 0.6)
"""In turns."""


def intents(piece: Piece, sitting: Sitting, at_home: bool = False) -> Iterator[Intent]:
    table = piece.own.table
    if not (table and table.rivals) or piece.briefing.time.phase not in ("open", "closed"):
        return
    if action := _next_step(piece, table, sitting, at_home):
        yield piece.seat, {"army": piece.id, "battle": table.battle} | action


def players_report(options: Options, guarded: bool) -> bool:
    """Otherwise a bot leaves the result to a referee, as in the rulebook."""
    return options.full_results or guarded


def _next_step(
    piece: Piece, table: OwnTable, sitting: Sitting, at_home: bool
) -> dict[str, Any] | None:
    b = piece.briefing
    if b.time.result_awaited:
        answer = _report(piece, table, sitting) if table.open_reports else None
        return results.as_action(answer, piece.id, table.battle) if answer else None
    if table.state == "face_off" and not table.offered_truce:
        keen = sitting.rng(b.seat.faction, "fight", table.battle, piece.id).random()
        fight = at_home or bool(table.open_reports) or keen < APPETITE_FOR_FIGHTS
        return {"type": "declare", "choice": "fight" if fight else "truce"}
    if table.playable is not None:
        return {"type": "play_cards", "count": table.playable}
    if not players_report(b.rules, table.guarded):
        return _between_duels(piece, table)
    if report := _report(piece, table, sitting):
        return results.as_action(report, piece.id, table.battle)
    return None if _left_unplayed(piece, table, sitting) else _sit_down(piece, table)


def _between_duels(piece: Piece, table: OwnTable) -> dict[str, Any] | None:
    if _has_drawn_a_duel(piece, table) and not (table.offered_truce or table.open_reports):
        return {"type": "declare", "choice": "truce"}
    return _sit_down(piece, table)


def _sit_down(piece: Piece, table: OwnTable) -> dict[str, Any] | None:
    game = table.game
    if game and not game.running and piece.id in game.pair and piece.id not in game.ready:
        return {"type": "duel_ready"}
    return None


def _has_drawn_a_duel(piece: Piece, table: OwnTable) -> bool:
    game, last = table.game, piece.own.last_duel and piece.own.last_duel.sight
    if game is None or game.running or not game.pair:
        return False
    return bool(last and last.outcome and len(last.outcome.winners) != 1)


def _report(piece: Piece, table: OwnTable, sitting: Sitting) -> Report | None:
    """A bot speaks only of a game that it has played. Any other report waits its time."""
    asked = to_answer(table.open_reports, [piece.id])
    if _has_drawn_a_duel(piece, table):
        due = not table.open_reports or any(each.says.drawn for each in asked)
        return Report(piece.id, drawn=True) if due else None
    if table.game or table.state != "fighting" or not _only_bots(table, sitting):
        return None
    reporter, result, over = _pretended_game(piece, table, sitting)
    if any(each.says == result for each in asked):
        return results.agreeing_with(result)
    due = over and not table.open_reports and not _left_unplayed(piece, table, sitting)
    return (
        result if due and reporter == piece.id and not piece.briefing.time.result_awaited else None
    )


def _pretended_game(piece: Piece, table: OwnTable, sitting: Sitting) -> tuple[str, Report, bool]:
    """Who reports it, what, and whether it is over. All at the table roll the same dice."""
    b = piece.briefing
    rng = sitting.rng(None, "game", table.battle, table.armies)
    players = (army for army in table.armies if army not in b.cast.garrisons)
    reporter = rng.choice([army for army in players if sitting.foes[army]])
    rivals = sitting.foes[reporter]
    length = timedelta(seconds=b.time.turn_seconds * rng.uniform(*GAME_LENGTHS))
    began = _opened_at(piece, table)
    over = not (sitting.now and began and sitting.now < began + length)
    return reporter, results.invent([reporter, rng.choice(rivals)], table, b.rules, rng), over


def _opened_at(piece: Piece, table: OwnTable) -> datetime | None:
    listed = piece.briefing.tables
    return next((each.opened_at for each in listed if each.battle == table.battle), None)


def _left_unplayed(piece: Piece, table: OwnTable, sitting: Sitting) -> bool:
    """Bots sometimes fail to meet each other, but never keep a person waiting."""
    luck = sitting.rng(None, "unplayed", table.battle, piece.briefing.time.turn).random()
    return _only_bots(table, sitting) and luck < CHANCE_OF_NO_GAME


def _only_bots(table: OwnTable, sitting: Sitting) -> bool:
    return sitting.bots.issuperset(table.armies)
