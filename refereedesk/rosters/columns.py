"""Which column holds what: by its heading, as long as its cells bear that out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.words import folded
from refereedesk.rosters import spellings
from refereedesk.rosters.sheet import BadRoster, Row, quoted
from refereedesk.rosters.spellings import Factions

MAX_COLUMNS = 200
"""Any beyond these are left out."""

# The surest first: a sheet with both "Faction" and "Team" means something else by its teams.
_HEADINGS = {
    "name": "playername fullname name yourname player participant attendee realname person member",
    "first": "firstname forename givenname first",
    "last": "lastname surname familyname last",
    "faction": "faction factionname team teamname side race army",
    "role": "role playerrole position seat job",
    "warlord": "warlord warlordcard warlordname card hero",
}
# For the questions of a sign-up form, such as "Which faction will you play?", in this order.
_KEYWORDS = ("role", "faction", "warlord", "name")
_OFFICERS = ("overlord", "messenger")
_NOT_A_PLAYERS_NAME = {"team", "faction", "warlord", "deck", "club", "event", "first", "last"}
_NOT_A_PLAYERS_NAME |= set(_OFFICERS)
_TICKS = {"yes", "no", "y", "n", "x", "true", "false", "0", "1", "✓", "✔"}


@dataclass(frozen=True)
class Columns:
    header: Row
    name: tuple[int, ...]
    """Two, for a first name and a last."""
    faction: int
    role: int | None
    warlord: int | None

    def used(self) -> list[int]:
        return [c for c in (*self.name, self.faction, self.role, self.warlord) if c is not None]

    def ignored(self) -> list[str]:
        return [cell for c, cell in enumerate(self.header.cells) if cell and c not in self.used()]


def headed(row: Row) -> dict[str, int]:
    """The column of each thing that this row has a heading for."""
    keys = [_key(cell) for cell in row.cells[:MAX_COLUMNS]]
    found = {}
    for what, headings in _HEADINGS.items():
        if heading := next((each for each in headings.split() if each in keys), None):
            found[what] = keys.index(heading)
    if "last" in found and ("first" in found or "name" in found):
        found["name"] = found.pop("first") if "first" in found else found["name"]
    elif "first" in found:
        found.setdefault("name", found.pop("first"))
    for what in _KEYWORDS:
        free = (c for c in range(len(keys)) if c not in found.values())
        asking = [c for c in free if _asks_for(what, row.cells[c])]
        if what not in found and len(asking) == 1:
            found[what] = asking[0]
    return found


def is_header(row: Row) -> bool:
    return {"name", "faction"} <= headed(row).keys()


def of(header: Row, rows: Sequence[Row], factions: Factions) -> Columns:
    found = _borne_out(header, rows, factions)
    keys = [_key(cell) for cell in header.cells]
    for column in found.values():
        twins = [c for c, key in enumerate(keys) if key == keys[column] and c != column]
        if any(row.cell(c) not in ("", row.cell(column)) for c in twins for row in rows):
            heading = quoted(header.cells[column])
            raise BadRoster(f"Row {header.number}: two columns are headed {heading}. Rename one.")
    if not _fits("role", _filled(rows, found.get("role")), factions):
        found |= _holding_roles(rows, set(found.values()))
    if "role" not in found:
        _refuse_a_column_for_each_role(header, rows)
    whole = keys[found["name"]] in ("playername", "fullname") or "last" not in found
    return Columns(
        header=header,
        name=(found["name"],) if whole else (found["name"], found["last"]),
        faction=found["faction"],
        role=found.get("role"),
        warlord=found.get("warlord"),
    )


def implied_header(rows: Sequence[Row], factions: Factions) -> Row | None:
    """For players with no headings above them, where only one column can be their names."""
    cells = [_filled(rows, column) for column in _columns(rows)]
    headings = [_implied_heading(each, factions) if each else "" for each in cells]
    if sorted(filter(None, headings)) not in (["Faction", "Name"], ["Faction", "Name", "Role"]):
        return None
    return Row(0, headings) if factions.find(rows[0].cell(headings.index("Faction"))) else None


def _implied_heading(cells: list[str], factions: Factions) -> str:
    if factions.find(cells[0]):
        return "Faction"
    return "Role" if spellings.roles(cells[0]) else "Name"


def _borne_out(header: Row, rows: Sequence[Row], factions: Factions) -> dict[str, int]:
    """A "Player" column of numbers gives way to the next that is headed like a name, and so on.

    With none to give way to, it stays, so that its cells are refused one by one.
    """
    chosen, cells = headed(header), list(header.cells)
    if not _fits("warlord", _filled(rows, chosen.get("warlord")), factions):
        del chosen["warlord"]
    for what in ("name", "faction", "role"):
        while (column := headed(Row(header.number, cells)).get(what)) is not None:
            if _fits(what, _filled(rows, column), factions):
                chosen[what] = column
                break
            cells[column] = ""
    return chosen


def _columns(rows: Sequence[Row]) -> range:
    return range(min(MAX_COLUMNS, max((len(row.cells) for row in rows), default=0)))


def _filled(rows: Sequence[Row], column: int | None) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _fits(what: str, cells: list[str], factions: Factions) -> bool:
    match what:
        case "name":
            return sum(cell.isdigit() for cell in cells) * 2 < len(cells)
        case "faction":
            return any(map(factions.find, cells))
        case "role":
            return any(map(spellings.roles, cells))
    return not cells or not all(folded(c) in _TICKS or spellings.roles(c) for c in cells)


def _key(cell: str) -> str:
    return "".join(spellings.words(re.sub(r"\(.*\)", "", cell[:200]))).removesuffix("s")


def _asks_for(what: str, cell: str) -> bool:
    words = set(spellings.words(cell))
    return what in words and not (what == "name" and words & _NOT_A_PLAYERS_NAME)


def _holding_roles(rows: Sequence[Row], taken: set[int]) -> dict[str, int]:
    """Under whatever heading. To pass it over would make every Overlord a Warlord."""
    for column in _columns(rows):
        cells = [] if column in taken else _filled(rows, column)
        officers = any(folded(cell) in _OFFICERS for cell in cells)
        if officers or (cells and all(map(spellings.roles, cells))):
            return {"role": column}
    return {}


def _refuse_a_column_for_each_role(header: Row, rows: Sequence[Row]) -> None:
    for column, cell in enumerate(header.cells):
        if _key(cell) in _OFFICERS and _filled(rows, column):
            raise BadRoster(
                f"Row {header.number}: {quoted(cell)} is a column of its own."
                " Give each player a row, and write their role in one column headed Role."
            )
