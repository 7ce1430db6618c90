"""Reads the rows of a CSV or of pasted cells."""

import csv
import io
import re
from collections.abc import Iterator

from refereedesk.rosters.sheet import MAX_CELLS, Row, Sheet, tidy, too_many_cells

SEPARATORS = "\t,;|"

# `csv` skips spaces before a quoted cell, but not after it.
_SPACES_AFTER_A_QUOTE = re.compile(rf'(?<=")[ \xa0]++(?=[{SEPARATORS}\n])')


def sheets(text: str) -> list[Sheet]:
    """Gives one reading for each separator. The right one is that in which a header is found."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip(f"{SEPARATORS} \n\x1a")
    text = _SPACES_AFTER_A_QUOTE.sub("", text)
    found = [each for each in SEPARATORS if each in text]
    return [Sheet(_rows(text, each), separator=each) for each in found or SEPARATORS[:1]]


def _rows(text: str, separator: str) -> Iterator[Row]:
    if text.count(separator) + text.count("\n") > MAX_CELLS:
        raise too_many_cells()
    for number, record in enumerate(_records(io.StringIO(text).readlines(), separator), start=1):
        if any(cells := [cell and tidy(cell) for cell in record]):
            yield Row(number, cells)


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Reads lines as CSV. One whose quotes are not CSV's keeps them, as text.

    A spreadsheet pastes `"Dice" Lund` just so. A lenient reader would drop those quotes, and
    would let one that is never closed swallow the players below it.
    """
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield next(reader)
        except csv.Error:
            yield lines[start].split(separator)
            for line in lines[start + 1 : reader.line_num]:
                yield from _records([line], separator)
