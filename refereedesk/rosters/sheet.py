"""Rows of text, whatever kind of file they came from."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.rules.errors import BadInput, TooLarge

MAX_CELLS = 250_000
SHOWN_PROBLEMS = 20
UNCALCULATED = "#FORMULA"
"""Stands for a formula whose value the file does not hold."""

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_TEXT_MARK = re.compile(r"^'(?=[=+@-])")


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: Iterable[Row]
    """Empty ones are left out. It can be gone through once."""
    title: str = ""
    separator: str = ""


class BadRoster(BadInput):
    def __init__(self, *problems: str) -> None:
        self.problems = list(problems[:SHOWN_PROBLEMS])
        if len(problems) > SHOWN_PROBLEMS:
            self.problems.append(f"And {len(problems) - SHOWN_PROBLEMS} more.")
        super().__init__("bad_roster", "\n".join(self.problems))


def too_many_cells() -> TooLarge:
    return TooLarge("too_large", f"A spreadsheet may have {MAX_CELLS:,} cells at most.")


def tidy(cell: str) -> str:
    """Makes one line, without padding or the apostrophe that keeps a formula as text."""
    words = _INVISIBLE.sub("", unicodedata.normalize("NFC", cell.rstrip("\0"))).split()
    return _TEXT_MARK.sub("", " ".join(words))


def quoted(cell: str) -> str:
    return f"'{cell[:80]}…'" if len(cell) > 80 else f"'{cell}'"
