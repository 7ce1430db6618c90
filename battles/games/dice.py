"""The server's dice for one game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from campaigns.rules.dice import Dice

T = TypeVar("T")


@dataclass
class Cup:
    """The nth throw depends on the seed alone, so taking a move back never changes the luck."""

    seed: str
    throws: int = 0

    def roll(self, sides: int = 6) -> int:
        self.throws += 1
        return Dice(self.seed).number(self.throws) % sides + 1

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.roll(highest - lowest + 1) - 1

    def chance(self, percent: int) -> bool:
        return self.roll(100) <= percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(len(left)) - 1) for _ in range(len(left))]
