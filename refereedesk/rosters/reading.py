"""A file or pasted cells, to the whole roster or a `BadRoster`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice

from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.rules.errors import TooLarge
from campaigns.rules.vocabulary import Words
from campaigns.rules.words import folded
from refereedesk.rosters import columns, decoding, delimited, players, teams, workbook
from refereedesk.rosters.columns import Columns
from refereedesk.rosters.own_words import in_the_rulebooks
from refereedesk.rosters.players import Player
from refereedesk.rosters.sheet import BadRoster, Row, Sheet, quoted
from refereedesk.rosters.spellings import Factions

TITLE_ROWS = 50
MAX_ROWS = 2000
"""With anything in them. The largest campaign has 264 players."""

_RULE = re.compile(r"[-=_:+ ]{3,}")
_FOOTER = re.compile(
    r"#\s|```|(grand |sub)?totals?\b|(notes?|source)\s*:|\(?\d+ (players|rows)\b"
    r"|(last )?(updated|exported|generated|printed)\b|page \d",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Roster:
    players: list[Player]
    notes: list[str]
    """Whatever was guessed or passed over, for a person to check."""


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: Row
    rest: Iterator[Row]
    by_team: bool = False
    """Whether it has a row or a column for each team, and not a row for each player."""


def read_roster(
    source: bytes | str,
    factions: Mapping[str, str],
    encoding: str | None = None,
    words: Words | None = None,
) -> Roster:
    """Reads a file or pasted cells. `factions` gives the name of each of the map's, by id.

    `encoding` is for a text file, and is detected if it is None or "detect".
    """
    sheets, notes = sheets_of(source, encoding)
    known = Factions(factions)
    table, *others = _tables([in_the_rulebooks(each, words or Words()) for each in sheets], known)
    if not table.header.number:
        taken = ", ".join(filter(None, table.header.cells))
        notes.append(f"There are no headings, so the columns were taken as {taken}.")
    if others:
        titles = ", ".join(quoted(other.sheet.title) for other in others)
        notes.append(f"Only the sheet {quoted(table.sheet.title)} was read, and not {titles}.")
    roster = (_read_teams if table.by_team else _read_players)(table, known)
    if not roster.players:
        raise BadRoster(f"There are no players below the header in row {table.header.number}.")
    return Roster(roster.players, notes + roster.notes)


def _read_players(table: Table, factions: Factions) -> Roster:
    rows = body(table)
    found = columns.of(table.header, rows, factions)
    rows = [row for row in rows if any(map(row.cell, found.used()))]
    footers = [row for row in rows if _is_footer(row, found)]
    rows = [row for row in rows if row not in footers]
    check_widths(rows, table)
    notes = _notes(found.ignored(), found.role is not None, footers)
    return Roster(players.read(rows, found, factions), notes)


def _read_teams(table: Table, factions: Factions) -> Roster:
    rows = body(table)
    footers = [row for row in rows if is_lone_footer(row)]
    rows = [row for row in rows if row not in footers]
    check_widths(rows, table)
    found = teams.rearranged(table.header, rows, factions)
    notes = _notes(found.ignored, found.has_roles, footers)
    return Roster(players.read(found.rows, teams.COLUMNS, factions), notes)


def sheets_of(source: bytes | str, encoding: str | None) -> tuple[list[Sheet], list[str]]:
    if len(source) > MAX_UPLOAD_BYTES:
        raise TooLarge("too_large", "A spreadsheet may be 20 MB at most.")
    if isinstance(source, bytes) and workbook.is_workbook(source):
        return workbook.sheets(source), []
    text, notes = (source, []) if isinstance(source, str) else decoding.decode(source, encoding)
    if not text.strip():
        raise BadRoster("The spreadsheet is empty.")
    return delimited.sheets(text), notes


def _tables(sheets: list[Sheet], factions: Factions) -> list[Table]:
    """The sheets that have a header, or failing that, need none. There is at least one."""
    headed, bare, by_team, looked_at = [], [], [], []
    for sheet in sheets:
        rest = iter(sheet.rows)
        top = list(islice(rest, TITLE_ROWS))
        looked_at += top
        if header := next(filter(columns.is_header, top), None):
            headed.append(Table(sheet, header, chain(top[top.index(header) + 1 :], rest)))
        elif header := columns.implied_header(top, factions):
            bare.append(Table(sheet, header, chain(top, rest)))
        elif below := _below_a_header_of_teams(top, factions):
            by_team.append(Table(sheet, top[below - 1], chain(top[below:], rest), by_team=True))
    if not (tables := headed or bare or by_team):
        raise _no_header(looked_at)
    if sheets[0].separator:
        return [max(tables, key=lambda table: len(columns.headed(table.header)))]
    return tables


def _below_a_header_of_teams(rows: list[Row], factions: Factions) -> int | None:
    """Gives the index of the first row below it."""
    numbered = enumerate(rows, start=1)
    return next((n for n, row in numbered if teams.is_header(row, rows[n:], factions)), None)


def _no_header(rows: list[Row]) -> BadRoster:
    advice = (
        "Above the players, put a row of headings: Name, Faction, and if you like, Role, Warlord."
    )
    best = max(rows, key=lambda row: (len(columns.headed(row)), len(row.cells)), default=None)
    if (
        best is None
        or len(best.cells) < 2
        or not (found := columns.headed(best)).keys() - {"warlord"}
    ):
        return BadRoster(f"No row names the columns. {advice}")
    missing = " or ".join(what for what in ("name", "faction") if what not in found)
    headings = ", ".join(quoted(cell) for cell in best.cells[:12] if cell)
    return BadRoster(f"Row {best.number} has no {missing} column, only {headings}. {advice}")


def body(table: Table) -> list[Row]:
    """A header may be repeated, above each team or on each page."""
    rows = list(islice(table.rest, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise TooLarge("too_large", f"A spreadsheet may have {MAX_ROWS:,} rows at most.")
    written = [row for row in rows if not _RULE.fullmatch("".join(row.cells))]
    return [row for row in written if _filled(row) != _filled(table.header)]


def _filled(row: Row) -> list[str]:
    return [folded(cell) for cell in row.cells if cell]


def _is_footer(row: Row, found: Columns) -> bool:
    """Any other row without a faction may be a player's, and is a problem."""
    first, faction = _filled(row)[0], folded(row.cell(found.faction))
    return bool(_FOOTER.match(first)) and (faction in ("", first) or faction[:1].isdigit())


def is_lone_footer(row: Row) -> bool:
    first, *rest = _filled(row)
    return bool(_FOOTER.match(first)) and all(cell[:1].isdigit() for cell in rest)


def check_widths(rows: list[Row], table: Table) -> None:
    """An unquoted separator moves the rest of its row along, which can cut a name short."""
    if table.sheet.separator in ("", "\t"):
        return
    width = len(table.header.cells)
    problems = [
        f"Row {row.number}: {quoted(extra)} is beyond the last heading. Give its column a heading,"
        f" or put quotes round the cell that holds a '{table.sheet.separator}'."
        for row in rows
        if (extra := next(filter(None, row.cells[width:]), ""))
    ]
    if problems:
        raise BadRoster(*problems)


def _notes(ignored: list[str], has_roles: bool, footers: list[Row]) -> list[str]:
    no_roles = [] if has_roles else ["There is no Role column, so everyone is a Warlord."]
    return [*passed_over(ignored, []), *no_roles, *passed_over([], footers)]


def passed_over(headings: list[str], rows: list[Row]) -> list[str]:
    notes = [f"Columns left out: {', '.join(map(quoted, headings[:20]))}."] if headings else []
    for row in rows:
        notes.append(f"Row {row.number} was left out: {quoted(' '.join(filter(None, row.cells)))}.")
    return notes
