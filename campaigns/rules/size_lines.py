"""The lines that the size of an army is made of (L2)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SizeLine:
    reason: Literal["base", "holding", "support", "fort", "behind", "cap"]
    amount: int
    """The cap's is what it takes away, so that a size is always the sum of its lines."""
    count: int = 1
    """Of supporting armies, or of provinces behind."""
    province: str | None = None
    """A holding's."""


Size = tuple[SizeLine, ...]
Sizes = Mapping[str, Size]
"""By side."""


def total(size: Size) -> int:
    return sum(line.amount for line in size)
