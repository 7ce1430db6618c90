"""How an open game ends: by a result, by being declined, or at a bell (L8)."""

from dataclasses import replace
from datetime import datetime

from campaigns.rules import earnings
from campaigns.rules.bell import Bell
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Event, Kind, Outcome
from campaigns.rules.options import Options
from campaigns.rules.pacts import other_of
from campaigns.rules.war import Details, OpenGame, OpenGameAccount, OpenGameReport, War


def between(war: War, one: str, other: str) -> OpenGame:
    game = war.open_game_of(one)
    if game is None or other_of(game.factions, one) != other:
        raise Refusal("no_open_game", "That open game is over, or was never arranged.")
    return game


def report(war: War, game: OpenGame, word: OpenGameReport, options: Options) -> Outcome:
    """The loser's word settles it, and so does the word of both. Two that differ are a dispute."""
    _check(game, word.winner, word.details)
    old, rival = game.report, other_of(game.factions, word.reporter)
    if word.winner == rival or agrees(game, word.reporter, word.winner):
        return settle(war, game, word.winner, word.details, options)
    same = old is not None and old.winner == word.winner
    if old and old.reporter == rival:
        return _contradict(war, game, old, word)
    if old and old.carried and not same:
        raise _carried()
    kept = replace(old, details=word.details) if old and same else word
    if old and old.answer:  # Another report takes back nothing that the rival has said.
        kept = replace(kept, disputed=True, answer=old.answer)
    return _with(war, game, kept), [_reported(game, word)]


def agrees(game: OpenGame, faction: str, winner: str | None) -> bool:
    """Whether its rival has said the same."""
    theirs = game.report and game.report.account_of(other_of(game.factions, faction))
    return theirs is not None and theirs.winner == winner


def _contradict(war: War, game: OpenGame, old: OpenGameReport, word: OpenGameReport) -> Outcome:
    disputed = replace(old, disputed=True, answer=OpenGameAccount(word.winner, word.details))
    if disputed == old:
        raise Refusal("already_disputed", "You have reported that already.")
    events = [] if old.disputed else [_about(Kind.OPEN_REPORT_DISPUTED, game, word.reporter)]
    return _with(war, game, disputed), [*events, _reported(game, word)]


def _reported(game: OpenGame, word: OpenGameReport) -> Event:
    kind = Kind.OPEN_WIN_REPORTED if word.winner else Kind.OPEN_DRAW_REPORTED
    return replace(_about(kind, game, word.reporter), details=word.details)


def dispute(war: War, game: OpenGame, faction: str) -> Outcome:
    if game.report is None or game.report.reporter == faction:
        raise Refusal("no_report", "Your rival has no report open.")
    if game.report.disputed:
        raise Refusal("already_disputed", "You have disputed that report already.")
    disputed = replace(game.report, disputed=True)
    return _with(war, game, disputed), [_about(Kind.OPEN_REPORT_DISPUTED, game, faction)]


def withdraw(war: War, game: OpenGame, faction: str, now: datetime) -> Outcome:
    """What the rival has said instead is then the report, as if they had just made it."""
    if game.report is None or game.report.reporter != faction:
        raise Refusal("no_report", "You have no report to withdraw.")
    if game.report.carried:
        raise _carried()
    rival, answer = other_of(game.factions, faction), game.report.answer
    left = OpenGameReport(rival, now, answer.winner, answer.details) if answer else None
    return _with(war, game, left), [_about(Kind.OPEN_REPORT_WITHDRAWN, game, faction)]


def overrule(war: War, game: OpenGame) -> Outcome:
    if game.report is None:
        raise Refusal("no_report", "That report is no longer open.")
    return _with(war, game, None), [_about(Kind.OPEN_REPORT_OVERRULED, game)]


def decline(war: War, game: OpenGame, faction: str) -> Outcome:
    if game.report:
        raise Refusal("report_open", "A result has been reported, so it is too late to decline.")
    return _without(war, game), [_about(Kind.OPEN_GAME_DECLINED, game, faction)]


def settle(
    war: War, game: OpenGame, winner: str | None, details: Details | None, options: Options
) -> Outcome:
    """With no `details`, it has those of whoever reported that result."""
    _check(game, winner, details)
    accounts = map(game.report.account_of, game.factions) if game.report else ()
    said = (each.details for each in accounts if each and each.winner == winner)
    details = details or next(filter(None, said), None)
    result = _about(Kind.OPEN_GAME_WON if winner else Kind.OPEN_GAME_DRAWN, game, winner)
    war, earned = earnings.for_open_game(_without(war, game), options, game.factions, winner)
    return war, [replace(result, details=details), *earned]


def at_the_bell(war: War, bell: Bell) -> Outcome:
    events = []
    for game in war.open_games:
        word = game.report
        if word is None:
            war, told = _without(war, game), [_about(Kind.OPEN_GAME_LAPSED, game)]
        elif word.since in bell.stood and not word.disputed:
            war, told = settle(war, game, word.winner, word.details, bell.options)
            told.insert(0, _about(Kind.OPEN_REPORT_STANDS, game))
        else:
            war = _with(war, game, replace(word, carried=True))
            told = [_about(Kind.OPEN_GAME_LEFT if bell.last else Kind.OPEN_GAME_CARRIES_ON, game)]
        events += told
    return war, events


def without_faction(war: War, faction: str) -> Outcome:
    if (game := war.open_game_of(faction)) is None:
        return war, []
    kinds = [Kind.OPEN_REPORT_OVERRULED] * bool(game.report) + [Kind.OPEN_GAME_OFF]
    return _without(war, game), [_about(kind, game, faction) for kind in kinds]


def _check(game: OpenGame, winner: str | None, details: Details | None) -> None:
    for faction in filter(None, (winner, *(details.scores if details else ()))):
        if faction not in game.factions:
            raise BadInput("not_in_the_game", f"'{faction}' does not play in that open game.")


def _about(kind: Kind, game: OpenGame, first: str | None = None) -> Event:
    first = first or game.factions[0]
    return Event(kind, faction=first, other_faction=other_of(game.factions, first))


def _with(war: War, game: OpenGame, word: OpenGameReport | None) -> War:
    games = (replace(g, report=word) if g.factions == game.factions else g for g in war.open_games)
    return replace(war, open_games=tuple(games))


def _without(war: War, game: OpenGame) -> War:
    return replace(war, open_games=tuple(g for g in war.open_games if g.factions != game.factions))


def _carried() -> Refusal:
    message = "Your report has carried this game over a bell, so only a referee can take it back."
    return Refusal("report_carried", message)
