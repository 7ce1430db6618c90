"""Downloads that spreadsheets open correctly, and in which users' text stays text."""

import csv
import io
from collections.abc import Iterable

from django.http import HttpResponse

from refereedesk.web.downloads import saved_as

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_response(filename: str, rows: Iterable[Iterable[Cell]]) -> HttpResponse:
    """Numbers stay numbers. The BOM is what makes Excel read UTF-8."""
    text = io.StringIO()
    # Quoted, so that where the separator is a semicolon no formula can start inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    content = text.getvalue().encode("utf-8-sig")
    return saved_as(filename, HttpResponse(content, "text/csv; charset=utf-8"))


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str) and (cell[:1] in _FORMULA_STARTS or cell.lstrip()[:1] == "="):
        return f"'{cell}"
    return cell
