"""A sign-up sheet, which has no factions, to its people or a `BadRoster`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice

from campaigns.limits import MAX_PEOPLE
from campaigns.rules.errors import TooLarge
from campaigns.rules.vocabulary import Words
from campaigns.rules.words import folded
from refereedesk.rosters import columns, players, reading, spellings
from refereedesk.rosters.own_words import in_the_rulebooks
from refereedesk.rosters.sheet import BadRoster, Row, Sheet, quoted
from refereedesk.rosters.spellings import Factions, PlayerRole

_HEADINGS = {
    "decks": {"deck", "decks"},
    "role": {"role", "wish", "wishes", "preference"},
    "veteran": {"veteran", "experience", "experienced", "played"},
    "present": {"present", "here", "arrived", "attended", "checked"},
}
"""A heading need only hold one of the words, as the question of a form does."""
_YES = {"yes", "y", "x", "true", "1", "1.0", "✓", "✔", "veteran", "present", "here"}
_NO = {"no", "n", "false", "0", "0.0", "new", "never", "absent"}
_ANY = {"any", "all", "either", "no preference"}


@dataclass(frozen=True)
class SignUp:
    name: str
    decks: list[str] | None
    wish: PlayerRole | None
    veteran: bool
    present: bool | None
    """None if the sheet does not say."""


@dataclass(frozen=True)
class SignUps:
    people: list[SignUp]
    notes: list[str]


def read_sign_ups(
    source: bytes | str,
    factions: Mapping[str, str],
    encoding: str | None = None,
    words: Words | None = None,
) -> SignUps:
    sheets, notes = reading.sheets_of(source, encoding)
    table = _table([in_the_rulebooks(each, words or Words()) for each in sheets])
    found, known = _columns(table.header), Factions(factions)
    rows = reading.body(table)
    footers = [row for row in rows if reading.is_lone_footer(row)]
    rows = [row for row in rows if row not in footers and any(map(row.cell, found.values()))]
    reading.check_widths(rows, table)
    if not rows:
        raise BadRoster(f"There is nobody below the header in row {table.header.number}.")
    if len(rows) > MAX_PEOPLE:
        raise TooLarge("too_large", f"A sign-up sheet may have {MAX_PEOPLE} people at most.")
    people, problems = [], []
    for row in rows:
        try:
            people.append(_person(row, table.header, found, known))
        except BadRoster as error:
            problems += [f"Row {row.number}: {problem}" for problem in error.problems]
    if problems:
        raise BadRoster(*problems)
    if "decks" not in found:
        notes.append("There is no Decks column, so everyone is taken to have any deck.")
    ignored = [
        cell for c, cell in enumerate(table.header.cells) if cell and c not in found.values()
    ]
    return SignUps(people, notes + reading.passed_over(ignored, footers))


def _table(sheets: list[Sheet]) -> reading.Table:
    """Of a workbook's sheets, or a text's readings, the one whose header names most columns."""
    tables = []
    for sheet in sheets:
        rest = iter(sheet.rows)
        top = list(islice(rest, reading.TITLE_ROWS))
        if headers := [row for row in top if "name" in _columns(row)]:
            header = max(headers, key=lambda row: len(_columns(row)))
            tables.append(reading.Table(sheet, header, chain(top[top.index(header) + 1 :], rest)))
    if not tables:
        raise BadRoster(
            "No row names the columns. Above the people, put a row of headings: Name, Decks,"
            " and if you like, Role, Veteran, Present."
        )
    return max(tables, key=lambda table: len(_columns(table.header)))


def _columns(header: Row) -> dict[str, int]:
    found = {what: c for what, c in columns.headed(header).items() if what in ("name", "last")}
    for what, words in _HEADINGS.items():
        cells = enumerate(header.cells[: columns.MAX_COLUMNS])
        free = ((c, set(spellings.words(cell))) for c, cell in cells if c not in found.values())
        if matches := sorted((len(heading), c) for c, heading in free if heading & words):
            found[what] = matches[0][1]
    return found


def _person(row: Row, header: Row, found: Mapping[str, int], factions: Factions) -> SignUp:
    for column in found.values():
        players.check_cell(row.cell(column), header.cell(column))
    cell = {what: row.cell(found.get(what)) for what in ("name", "last", *_HEADINGS)}
    name = f"{cell['name']} {cell['last']}".strip()
    problems = list(players.name_problems(name, "", ""))
    problems += _unclear(cell, factions)
    if problems:
        raise BadRoster(*problems)
    any_deck = "decks" not in found or folded(cell["decks"]) in _ANY
    decks = {factions.find(each) or "" for each in _decks(cell["decks"], factions)}
    return SignUp(
        name=name,
        decks=None if any_deck else sorted(decks),
        wish=roles[0] if (roles := spellings.roles(cell["role"])) else None,
        veteran=folded(cell["veteran"]) in _YES,
        present=folded(cell["present"]) in _YES if "present" in found else None,
    )


def _decks(cell: str, factions: Factions) -> list[str]:
    if spellings.is_nothing(cell) or folded(cell) in _ANY:
        return []
    parts = [cell] if factions.find(cell) else re.split(r"[;,/|&+]|\band\b", cell)
    return [part.strip() for part in parts if part.strip()]


def _unclear(cell: Mapping[str, str], factions: Factions) -> Iterator[str]:
    for deck in _decks(cell["decks"], factions):
        if not factions.find(deck):
            choices = ", ".join(sorted(factions.names.values()))
            yield f"there is no faction {quoted(deck)}. Choose from {choices}, or write 'any'."
    role = cell["role"]
    if not (spellings.is_nothing(role) or folded(role) in _ANY or spellings.roles(role)):
        yield f"there is no role {quoted(role)}. Choose Overlord, Messenger or Warlord."
    for what in "veteran", "present":
        if not spellings.is_nothing(cell[what]) and folded(cell[what]) not in _YES | _NO:
            yield f"{quoted(cell[what])} under {what.title()} is neither yes nor no."
