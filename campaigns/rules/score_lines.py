"""The lines that a score is made of (N5)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

Reason = Literal[
    "provinces",
    "rival_capitols",
    "provinces_held",
    "capitols_held",
    "wins",
    "overlords",
    "garrison",
    "draws",
    "award",
    "earlier",
]
"""The first two are land as it stands, and the next two land as it was held at each bell."""


@dataclass(frozen=True)
class ScoreLine:
    """So many things of one kind, at so many points each."""

    reason: Reason
    count: int
    each: int
    text: str | None = None
    """A garrison's name, or why a referee gave an award."""

    @property
    def points(self) -> int:
        return self.count * self.each


Earned = Mapping[str, tuple[ScoreLine, ...]]
"""By faction."""


def total(lines: Iterable[ScoreLine]) -> int:
    return sum(line.points for line in lines)


def merged(lines: Iterable[ScoreLine]) -> tuple[ScoreLine, ...]:
    """One line for each kind, so that a long war's score stays short."""
    counts: dict[ScoreLine, int] = {}
    for line in lines:
        kind = replace(line, count=0)
        counts[kind] = counts.get(kind, 0) + line.count
    return tuple(replace(kind, count=count) for kind, count in counts.items())
