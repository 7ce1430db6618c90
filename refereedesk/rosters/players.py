"""Rows to players, or to every problem with them, each named by row and value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from campaigns.limits import MAX_ARMIES
from refereedesk.rosters import spellings
from refereedesk.rosters.columns import Columns
from refereedesk.rosters.sheet import UNCALCULATED, BadRoster, Row, quoted
from refereedesk.rosters.spellings import Factions, PlayerRole

MAX_NAME = 80

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)")


@dataclass(frozen=True)
class Player:
    name: str
    faction: str
    role: PlayerRole
    warlord: str | None


def read(rows: Sequence[Row], columns: Columns, factions: Factions) -> list[Player]:
    found: list[tuple[int, Player]] = []
    problems: list[str] = []
    for row in rows:
        try:
            for player in _players(row, columns, factions):
                _check_room(player, found, factions)
                found.append((row.number, player))
        except BadRoster as error:
            problems += (f"Row {row.number}: {problem}" for problem in error.problems)
    if problems:
        raise BadRoster(*problems)
    return [player for _, player in found]


def _players(row: Row, columns: Columns, factions: Factions) -> list[Player]:
    for column in columns.used():
        check_cell(row.cell(column), columns.header.cell(column))
    name = " ".join(filter(None, map(row.cell, columns.name)))
    written = row.cell(columns.faction)
    role, card = _optional(row.cell(columns.role)), _optional(row.cell(columns.warlord))
    faction, roles = factions.find(written), spellings.roles(role or "warlord")
    problems = list(name_problems(name, card, written))
    if not written:
        problems.append(f"{quoted(name) if name else 'this player'} has no faction.")
    elif faction is None:
        choices = ", ".join(sorted(factions.names.values()))
        problems.append(f"there is no faction {quoted(written)}. Choose from {choices}.")
    if roles is None:
        problems.append(f"there is no role {quoted(role)}. Choose Overlord, Messenger or Warlord.")
    if problems or faction is None or roles is None:
        raise BadRoster(*problems)
    return [Player(name, faction, each, card or None) for each in roles]


def _optional(cell: str) -> str:
    return "" if spellings.is_nothing(cell) else cell


def check_cell(cell: str, heading: str) -> None:
    if cell == UNCALCULATED:
        raise BadRoster(
            f"the formula under {quoted(heading)} has no value."
            " Open the workbook in a spreadsheet, and save it again."
        )
    if _SPREADSHEET_ERROR.fullmatch(cell):
        raise BadRoster(f"the cell under {quoted(heading)} holds the error {cell}.")


def name_problems(name: str, card: str, faction: str) -> Iterator[str]:
    if not name:
        yield f"the name is missing{f' beside {quoted(faction)}' if faction else ''}."
    for text in (name, card):
        if len(text) > MAX_NAME:
            yield f"{quoted(text)} is over {MAX_NAME} characters long."
        elif "\ufffd" in text:
            yield f"{quoted(text)} has lost a letter to a wrong encoding. Type it again."
        elif _CONTROL.search(text):
            yield f"{text!r} holds a control character. Type it again."
        elif text.startswith('"') and text.count('"') % 2:
            yield f"{quoted(text)} opens a quote that is never closed."


def _check_room(player: Player, found: list[tuple[int, Player]], factions: Factions) -> None:
    alike = [(n, p) for n, p in found if (p.faction, p.role) == (player.faction, player.role)]
    who, faction = quoted(player.name), factions.names[player.faction]
    if player.role != "warlord" and alike:
        number, first = alike[0]
        raise BadRoster(
            f"{who} is a second {player.role.title()} for {faction},"
            f" after {quoted(first.name)} in row {number}."
        )
    if len(alike) == MAX_ARMIES:
        raise BadRoster(f"{who} is one too many: {faction} may have {MAX_ARMIES} Warlords at most.")
