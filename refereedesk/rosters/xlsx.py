"""Finds two things in an xlsx that calamine does not report: the open sheet, and failed cells.

calamine gives an error or an uncalculated formula as an empty cell, and an empty role would
silently make an Overlord a Warlord.
"""

import io
import zipfile
from dataclasses import dataclass, field
from typing import IO
from xml.etree import ElementTree

from refereedesk.rosters.sheet import UNCALCULATED

Cells = dict[int, dict[int, str]]
"""Text by row and column, which count from 0."""

_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"


@dataclass(frozen=True)
class Details:
    open_sheet: str | None = None
    failed_cells: dict[str, Cells] = field(default_factory=dict)
    """By the title of their sheet."""


def details(data: bytes) -> Details:
    """Gives none for any other kind of workbook."""
    if not data.startswith(b"PK"):
        return Details()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if _BOOK not in archive.namelist():
            return Details()
        book, links = (ElementTree.fromstring(archive.read(part)) for part in (_BOOK, _LINKS))
        targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
        view = book.find(".//{*}workbookView")
        open_tab = 0 if view is None else int(view.get("activeTab", 0))
        open_sheet, failed = None, {}
        for tab, sheet in enumerate(book.iterfind("{*}sheets/{*}sheet")):
            if tab == open_tab:
                open_sheet = sheet.attrib["name"]
            if sheet.get("state", "visible") == "visible":
                link = next(value for key, value in sheet.items() if key.endswith("}id"))
                with archive.open("xl/" + targets[link].removeprefix("/xl/")) as part:
                    failed[sheet.attrib["name"]] = _failed_cells(part)
        return Details(open_sheet, failed)


def _failed_cells(part: IO[bytes]) -> Cells:
    found: Cells = {}
    for _, element in ElementTree.iterparse(part):
        if element.tag.endswith("}row"):
            element.clear()
        elif element.tag.endswith("}c") and "r" in element.attrib and (text := _failure(element)):
            row, column = _position(element.attrib["r"])
            found.setdefault(row, {})[column] = text
    return found


def _failure(cell: ElementTree.Element) -> str:
    if not len(cell):
        return ""
    kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
    if kind == "e":
        return value
    return UNCALCULATED if kind == "n" and not value and cell.find("{*}f") is not None else ""


def _position(place: str) -> tuple[int, int]:
    """Turns "B3" into (2, 1)."""
    letters, column = place.rstrip("0123456789"), 0
    for letter in letters:
        column = column * 26 + int(letter, 36) - 9
    return int(place.removeprefix(letters)) - 1, column - 1
