"""The sheets of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from campaigns.limits import MAX_UPLOAD_BYTES
from campaigns.rules.errors import Refusal, TooLarge
from refereedesk.rosters.sheet import MAX_CELLS, BadRoster, Row, Sheet, tidy, too_many_cells

UNCALCULATED = "#FORMULA"
"""Stands for a formula whose value the file does not hold."""

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AGAIN = "Save it as xlsx or CSV, or paste its cells."
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_LAST_ROW = 1_048_576


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheets(data: bytes) -> list[Sheet]:
    """Those that are not hidden, starting with the one that was open when it was saved."""
    if data.startswith(_OLD_OFFICE):
        raise BadRoster(f"This is an old .xls workbook, or one with a password. {_SAVE_AGAIN}")
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # Of features that a roster never needs.
            return _read(data)
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file.
        raise BadRoster(f"The workbook is damaged or cut short. {_SAVE_AGAIN}") from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UPLOAD_BYTES:
            raise TooLarge("too_large", "A workbook may be 20 MB at most, unpacked.")
        if not any(re.fullmatch(r"xl/workbook\w*\.xml", name) for name in archive.namelist()):
            raise BadRoster(f"This is not an xlsx workbook. {_SAVE_AGAIN}")


def _read(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    shown.sort(key=lambda sheet: sheet is not values.active)
    return [Sheet(_rows(sheet, formulas[sheet.title]), title=sheet.title) for sheet in shown]


def _rows(values: Any, formulas: Any) -> Iterator[Row]:
    """Read only when asked for, so that a large sheet beside the roster costs nothing."""
    try:
        above: dict[int, tuple[int, str]] = {}
        merges = _merges(values)
        for number, cells in _cells(values, formulas):
            for column, last in merges.get(number, {}).items():
                above[column] = last, Row(number, cells).cell(column)
            if any(cells):
                yield Row(number, _filled(cells, number, above))
    except Refusal:
        raise
    except Exception as error:
        raise BadRoster(f"The sheet '{values.title}' is damaged. {_SAVE_AGAIN}") from error


def _cells(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    values.reset_dimensions()  # Some programs state a size that leaves rows out.
    formulas.reset_dimensions()
    count = 0
    for number, pair in enumerate(zip(values.rows, formulas.rows, strict=True), start=1):
        count += len(pair[0])
        if count > MAX_CELLS or number > _LAST_ROW:
            raise too_many_cells()
        if pair[0]:
            yield number, [_text(*cell) for cell in zip(*pair, strict=True)]


def _text(cell: Any, formula: Any) -> str:
    if cell.value is None:
        return UNCALCULATED if formula.data_type == "f" and cell.data_type == "n" else ""
    return tidy(str(cell.value).replace("_x000D_", " "))


def _merges(sheet: Any) -> dict[int, dict[int, int]]:
    """The last row of each merged cell, by first row and column. openpyxl streams without them."""
    from openpyxl.utils import column_index_from_string

    found: dict[int, dict[int, int]] = {}
    with sheet._get_source() as source:
        for letters, first, last in _MERGED.findall(source.read()):
            column = column_index_from_string(letters.decode()) - 1
            found.setdefault(int(first), {})[column] = int(last)
    return found


def _filled(cells: list[str], number: int, above: dict[int, tuple[int, str]]) -> list[str]:
    """A faction written once beside its whole team belongs to every row of it."""
    merged = {column: text for column, (last, text) in above.items() if number <= last}
    cells = cells + [""] * (max(merged, default=0) + 1 - len(cells))
    return [text or merged.get(column, "") for column, text in enumerate(cells)]
