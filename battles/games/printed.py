"""How a game's printed cards are written in a spreadsheet, and which of its forms they fill in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

Value = int | bool | str
HIGHEST = 99


@dataclass(frozen=True)
class Column:
    heading: str
    form: str
    """The `data-card` of the form that it fills in."""
    control: str
    """The name of its field there."""
    blank: Value | None = 0
    """What an empty cell means, which also says whether it is a number or a tick."""
    required: bool = False
    lowest: int = 0
    choices: Mapping[str, str] = field(default_factory=dict)
    """The form's value for each word."""


@dataclass(frozen=True)
class CardKind:
    name: str
    columns: tuple[Column, ...]
    fixed: Mapping[str, str] = field(default_factory=dict)
    """Fields that the kind itself fills in."""

    def forms(self, cells: Mapping[str, Value]) -> dict[str, dict[str, Value]]:
        """The fields of each form, for a card whose cells are given by heading."""
        found: dict[str, dict[str, Value]] = {}
        for column in self.columns:
            if (value := cells.get(column.heading, column.blank)) is not None:
                fields = found.setdefault(column.form, dict(self.fixed))
                fields[column.control] = column.choices.get(str(value), value)
        return found


def headings(kinds: Iterable[CardKind]) -> list[str]:
    return list(dict.fromkeys(column.heading for kind in kinds for column in kind.columns))
