"""The rulings that an event may change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    capture_under_truce: bool = False
    friendly_swaps_pass: bool = False
    return_delay: int = 2
    refusal_limit: int | None = None
    coup: bool = False
    unique_warlords: bool = False
    warlords_see_position: bool = False
    messengers_see_map: bool = False

    def return_turn(self, destroyed_turn: int) -> int:
        """R1: the first turn whose bell can bring the army back."""
        return destroyed_turn + self.return_delay - 1
