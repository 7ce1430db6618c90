"""Finding the header row, and which column holds what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from refereedesk.rosters import spellings
from refereedesk.rosters.sheet import BadRoster, Row, quoted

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
_NOT_A_PLAYERS_NAME = {"team", "faction", "warlord", "deck", "club", "event", "first", "last"}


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
    keys = [_key(cell) for cell in row.cells]
    found = {}
    for what, headings in _HEADINGS.items():
        if heading := next((each for each in headings.split() if each in keys), None):
            found[what] = keys.index(heading)
    if "last" in found and ("first" in found or "name" in found):
        found["name"] = found.pop("first") if "first" in found else found["name"]
    elif "first" in found:
        found.setdefault("name", found.pop("first"))
    for what in _KEYWORDS:
        free = (c for c, cell in enumerate(row.cells) if c not in found.values())
        asking = [c for c in free if _asks_for(what, row.cells[c])]
        if what not in found and len(asking) == 1:
            found[what] = asking[0]
    return found


def is_header(row: Row) -> bool:
    return {"name", "faction"} <= headed(row).keys()


def of(header: Row, rows: Sequence[Row]) -> Columns:
    found = headed(header)
    keys = [_key(cell) for cell in header.cells]
    for column in found.values():
        twins = [c for c, key in enumerate(keys) if key == keys[column] and c != column]
        if any(row.cell(c) not in ("", row.cell(column)) for c in twins for row in rows):
            heading = quoted(header.cells[column])
            raise BadRoster(f"Row {header.number}: two columns are headed {heading}. Rename one.")
    whole = keys[found["name"]] in ("playername", "fullname") or "last" not in found
    return Columns(
        header=header,
        name=(found["name"],) if whole else (found["name"], found["last"]),
        faction=found["faction"],
        role=found.get("role", _holding_roles(rows, set(found.values()))),
        warlord=found.get("warlord"),
    )


def _key(cell: str) -> str:
    return "".join(spellings.words(re.sub(r"\(.*\)", "", cell[:200]))).removesuffix("s")


def _asks_for(what: str, cell: str) -> bool:
    words = set(spellings.words(cell))
    return what in words and not (what == "name" and words & _NOT_A_PLAYERS_NAME)


def _holding_roles(rows: Sequence[Row], taken: set[int]) -> int | None:
    """Under whatever heading. To pass it over would make every Overlord a Warlord."""
    for row in rows:
        for column, cell in enumerate(row.cells):
            if column not in taken and cell.casefold() in ("overlord", "messenger"):
                return column
    return None
