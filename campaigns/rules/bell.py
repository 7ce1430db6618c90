"""Everything that the resolution of a turn takes, besides the war."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from campaigns.rules.board import Board
from campaigns.rules.dice import Dice
from campaigns.rules.options import Options
from campaigns.rules.orders import Order, Spoiled


@dataclass(frozen=True)
class Bell:
    board: Board
    options: Options
    dice: Dice
    turn: int
    orders: Mapping[str, Order]
    engaged: frozenset[str]
    """Who was at a table when the bell rang."""
    last: bool = False
    spoiled: Mapping[str, Spoiled] = field(default_factory=dict)
    rolls: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """Dice that were rolled for real. They come before the seed's."""
    real_dice: bool = False
    answers: Mapping[str, Mapping[str, bool]] = field(default_factory=dict)
    """Whether each Overlord, by faction, allows each army's Return."""
    now: datetime | None = None
    new_fights: frozenset[int] = frozenset()
    """The tables that became fights after the bell, where nobody could stake before it."""
    stood: frozenset[datetime] = frozenset()
    """D8: the reports that were made at these moments have had their time."""
    taken_ids: frozenset[str] = frozenset()
    """L6: those that a raised army cannot have, besides the ones in the war."""

    def roll(self, army: str, attempt: int) -> int | None:
        """An army's d20, or None while a real die is awaited."""
        typed = self.rolls.get(army, ())
        if attempt < len(typed):
            return typed[attempt]
        return None if self.real_dice else self.dice.d20(self.turn, army, attempt)
