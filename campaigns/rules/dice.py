"""Chance from a secret seed. The same question always gets the same answer."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Dice:
    seed: str

    def number(self, *key: object) -> int:
        """A 256-bit number that cannot be guessed from the answers to other keys."""
        return int.from_bytes(hmac.digest(self.seed.encode(), repr(key).encode(), "sha256"))

    def d20(self, turn: int, army: str, attempt: int) -> int:
        return self.number("initiative", turn, army, attempt) % 20 + 1

    def shuffled(self, items: Iterable[T], *key: object) -> list[T]:
        return sorted(items, key=lambda item: self.number(*key, item))
