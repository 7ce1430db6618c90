"""Downloads that spreadsheets open correctly, and in which users' text stays text."""

import csv
import io
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_response(filename: str, rows: Iterable[Iterable[Cell]]) -> HttpResponse:
    """Numbers stay numbers. The BOM is what makes Excel read UTF-8."""
    text = io.StringIO()
    # Quoted, so that where the separator is a semicolon no formula can start inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return HttpResponse(
        text.getvalue().encode("utf-8-sig"),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, str) and (cell[:1] in _FORMULA_STARTS or cell.lstrip()[:1] == "="):
        return f"'{cell}"
    return cell
