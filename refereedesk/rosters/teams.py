"""Rearranges a sheet with a row or a column for each team, so that each player has a row."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from refereedesk.rosters import columns, spellings
from refereedesk.rosters.columns import Columns
from refereedesk.rosters.sheet import BadRoster, Row, quoted
from refereedesk.rosters.spellings import Factions

COLUMNS = Columns(Row(0, ["Name", "Faction", "Role"]), name=(0,), faction=1, role=2, warlord=None)
"""Those of the rows that `rearranged` gives."""


@dataclass(frozen=True)
class Rearranged:
    rows: list[Row]
    """Each has the number of the row that its name was in."""
    ignored: list[str]
    """The headings of the columns that were left out."""
    has_roles: bool


def is_header(row: Row, below: Sequence[Row], factions: Factions) -> bool:
    """Tells whether the row heads a column for each role, or one for each team."""
    return bool(_role_columns(row)) or _heads_teams(row, below, factions)


def rearranged(header: Row, rows: Sequence[Row], factions: Factions) -> Rearranged:
    if roles := _role_columns(header):
        return _from_rows(header, rows, roles)
    return _from_columns(header, rows, factions)


def _role_columns(header: Row) -> dict[int, str]:
    """Gives the role over each column of names, if there is a row for each team."""
    found = columns.headed(header)
    headings = [re.sub(r"(?i)\bnames?\b", "", cell) for cell in header.cells[: columns.MAX_COLUMNS]]
    roles = {c: heading for c, heading in enumerate(headings) if spellings.roles(heading)}
    # Warlord alone is the heading of the cards, in a roster whose names were not found.
    cards = [spellings.roles(role) for role in roles.values()] == [["warlord"]]
    return roles if "faction" in found and "role" not in found and not cards else {}


def _heads_teams(row: Row, below: Sequence[Row], factions: Factions) -> bool:
    teams = {c: f for c, cell in enumerate(row.cells[:50]) if (f := factions.find(cell))}
    if len(set(teams.values())) < 2 or "name" in columns.headed(row):
        return False
    cells = [cell for each in below for c in teams if (cell := each.cell(c))]
    names = [c for c in cells if not (factions.find(c) or spellings.roles(c) or c.isdigit())]
    return len(names) * 2 > len(cells)


def _from_rows(header: Row, rows: Sequence[Row], roles: dict[int, str]) -> Rearranged:
    faction, players = columns.headed(header)["faction"], []
    for row in rows:
        role = ""
        for column, name in enumerate(row.cells):
            # One heading may stand over all of a team's Warlords.
            role = roles.get(column, "") if header.cell(column) else role
            if role and not spellings.is_nothing(name):
                players.append(_player(row, name, row.cell(faction), role))
    ignored = [h for c, h in enumerate(header.cells) if h and c != faction and c not in roles]
    return Rearranged(players, ignored, has_roles=True)


def _from_columns(header: Row, rows: Sequence[Row], factions: Factions) -> Rearranged:
    filled = sorted({c for row in rows for c, cell in enumerate(row.cells) if cell})
    others = [c for c in filled if not factions.find(header.cell(c))]
    role = next((c for c in others if any(spellings.roles(row.cell(c)) for row in rows)), None)
    if unknown := [c for c in others if c != role]:
        choices = ", ".join(sorted(factions.names.values()))
        raise BadRoster(
            f"Row {header.number}: column {unknown[0] + 1} is headed"
            f" {quoted(header.cell(unknown[0]))}, which is no faction."
            f" Remove the column, or choose from {choices}."
        )
    players = [
        _player(row, row.cell(column), header.cell(column), row.cell(role))
        for column in filled
        for row in rows
        if column != role and not spellings.is_nothing(row.cell(column))
    ]
    return Rearranged(players, [], has_roles=role is not None)


def _player(row: Row, name: str, faction: str, role: str) -> Row:
    if spellings.words(role) == ["warlords"] and re.search("[,;/&]", name):
        raise BadRoster(
            f"Row {row.number}: {quoted(name)} may be several players. Give each a cell of their"
            f" own, or if it is one, write Warlord for {quoted(role)}."
        )
    return Row(row.number, [name, faction, role])
