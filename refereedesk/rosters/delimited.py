"""CSV and pasted cells.

The `csv` module either refuses a space after a closing quote, or else drops the quotes from
`"Dice" Lund`, which is how a spreadsheet pastes that name. Both must be read as meant.
"""

import re
from collections.abc import Iterator

from refereedesk.rosters.sheet import MAX_CELLS, Row, Sheet, tidy, too_many_cells

SEPARATORS = "\t,;|"


def sheets(text: str) -> list[Sheet]:
    """One reading for each separator. The right one is that in which a header is found."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip(f"{SEPARATORS} \n\x1a")
    return [Sheet(_rows(text, each), separator=each) for each in SEPARATORS if each in text]


def _rows(text: str, separator: str) -> Iterator[Row]:
    ends = re.escape(separator) + r"\n"
    cell = re.compile(
        rf'(?:[^\S{ends}]*+"(?P<quoted>(?:[^"]++|"")*+)"[^\S{ends}]*+|(?P<bare>[^{ends}]*+))'
        rf"(?P<end>[{ends}])"
    )
    number, cells = 1, []
    for count, found in enumerate(cell.finditer(text + "\n")):
        if count > MAX_CELLS:
            raise too_many_cells()
        cells.append(_text(found))
        if found["end"] == "\n":
            if any(cells):
                yield Row(number, cells)
            number, cells = number + 1, []


def _text(found: re.Match[str]) -> str:
    if found["quoted"] is not None:
        return tidy(found["quoted"].replace('""', '"'))
    return found["bare"] and tidy(found["bare"])
