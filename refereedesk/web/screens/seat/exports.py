"""The columns of each spreadsheet. One that the event has no use for is left out."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import TypeVar

from campaigns.rules.narration import Names
from campaigns.rules.score_lines import Reason
from campaigns.rules.vocabulary import Words
from campaigns.rules.words import counted
from refereedesk.briefings import Briefing
from refereedesk.briefings.battle_records import BattleRow, SideRow
from refereedesk.briefings.player_records import Record, Records
from refereedesk.briefings.replay import Replay, ScoreRow
from refereedesk.web.spreadsheets import Cell

Row = TypeVar("Row")
Columns = dict[str, Callable[[Row], Cell]]

PROVINCES: tuple[Reason, ...] = ("provinces", "provinces_held")
CAPITOLS: tuple[Reason, ...] = ("rival_capitols", "capitols_held")
POINTS: dict[str, tuple[Reason, ...]] = {
    "Points for land": (*PROVINCES, *CAPITOLS),
    "Points for wins": ("wins", "overlords"),
    "Points for garrisons": ("garrison",),
    "Points for draws": ("draws",),
    "Points awarded": ("award",),
}


def players(records: Records, names: Names) -> list[list[Cell]]:
    columns: Columns[Record] = {
        "Name": lambda p: p.name,
        "Faction": lambda p: names.faction(p.faction),
        "Seats": lambda p: "; ".join(p.seats),
        "Battles": lambda p: p.battles,
        "Wins": lambda p: p.wins,
        "Provinces taken": lambda p: p.provinces,
    }
    figures = {
        "cards_won": "Cards won",
        "provinces_led": f"Provinces taken as {names.words.reword('Overlord')}",
        "dispatches": "Dispatches delivered",
        "draws": "Draws",
        "forfeits": "Forfeits",
        "retreats": "Retreats",
        "garrisons": "Garrisons beaten",
    }
    shown = records.figures | {"provinces_led"}
    columns |= {heading: attrgetter(each) for each, heading in figures.items() if each in shown}
    return _table(columns, records.players)


def battles(rows: Sequence[BattleRow], b: Briefing) -> list[list[Cell]]:
    storm = "A referee" if b.words.game else "The Storm"
    columns: Columns[BattleRow] = {
        "Turn": lambda r: r.turn,
        "Province": lambda r: r.province,
        "Victor": lambda r: storm if r.storm else r.victor.army if r.victor else "",
        "Victor's player": lambda r: r.victor.player if r.victor else "",
        "Fallen": lambda r: _once_each(side.army for side in r.beaten),
        "Fallen's player": lambda r: _once_each(side.player for side in r.beaten),
    }
    if b.rules.resource_cards:
        columns["Cards won"] = lambda r: r.cards
    if b.rules.full_results or any(row.remarks or row.drew for row in rows):
        columns |= {"Result": lambda r: _result(r, b.words)} | _RESULT_COLUMNS
    if b.rules.defeat == "retreat" or any(row.retreats for row in rows):
        columns["Retreats"] = lambda r: "; ".join(r.retreats)
    if b.cast.garrisons:
        columns["With a garrison"] = lambda r: _yes(r.garrison)
    return _table(columns, rows)


_RESULT_COLUMNS: Columns[BattleRow] = {
    "Drawn between": lambda r: _once_each(side.army for side in r.drew),
    "Players who drew": lambda r: _once_each(side.player for side in r.drew),
    "Victor's score": lambda r: r.victor.score if r.victor else None,
    "Fallen's score": lambda r: _first_score(r.beaten),
    "Game scores": lambda r: r.scores,
    "Note": lambda r: r.note,
}


def standings(war: Replay) -> list[list[Cell]]:
    """The first twelve columns are the same in every event, for the programs that read them."""
    scores = war.last.scores
    worth = (line.each for s in scores for line in s.lines if line.reason in CAPITOLS)
    capitol = next(worth, war.options.points_capitol)
    columns: Columns[ScoreRow] = {
        "Turn": lambda s: war.last.turn,
        "Rank": lambda s: s.rank,
        "Faction": lambda s: s.name,
        "Winner": lambda s: _yes(s.winner),
        "Score": lambda s: s.points,
        "Provinces at 1 point": lambda s: _count(s, PROVINCES, 1),
        f"Rival Capitols at {counted(capitol, 'point')}": lambda s: _count(s, CAPITOLS, capitol),
        "Home provinces": lambda s: s.home,
        "Holds own Capitol": lambda s: _yes(s.holds_capitol),
        "Overlord": lambda s: war.factions[s.faction].overlord,
        "Messenger": lambda s: "; ".join(filter(None, war.factions[s.faction].messengers)),
        "Warlords": lambda s: "; ".join(war.warlords[s.faction]),
    }
    if not war.last.plain:
        columns |= {name: _points_for(reasons) for name, reasons in POINTS.items()}
        columns["Score lines"] = lambda s: "; ".join(f"{i.text}: {i.points}" for i in s.reasons)
    left: list[dict[str, Cell]] = [
        {"Turn": war.last.turn, "Faction": war.factions[faction].name, "Score": score}
        for faction, score in war.retired.items()
    ]
    return _table(columns, scores) + [[each.get(name) for name in columns] for each in left]


def _table(columns: Columns[Row], rows: Sequence[Row]) -> list[list[Cell]]:
    return [list(columns), *([cell(row) for cell in columns.values()] for row in rows)]


def _result(row: BattleRow, words: Words) -> str:
    stormed = row.storm and not words.game
    said = {
        "Storm" if stormed else "draw" if row.drew else "win" if row.victor else "fall": True,
        "unplayed": row.unplayed,
        "forfeit": row.forfeit,
        "crushing": row.crushing,
    }
    return "; ".join(word for word, holds in said.items() if holds)


def _first_score(sides: Sequence[SideRow]) -> Cell:
    return next((side.score for side in sides if side.score is not None), None)


def _count(score: ScoreRow, reasons: Sequence[Reason], each: int) -> int:
    return sum(line.count for line in score.lines if line.reason in reasons and line.each == each)


def _points_for(reasons: Sequence[Reason]) -> Callable[[ScoreRow], Cell]:
    return lambda score: sum(line.points for line in score.lines if line.reason in reasons)


def _once_each(names: Iterable[str]) -> str:
    return "; ".join(dict.fromkeys(filter(None, names)))


def _yes(holds: bool) -> str:
    return "yes" if holds else "no"
