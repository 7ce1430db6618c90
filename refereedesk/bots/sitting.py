"""What all the bots of a campaign share in one pass."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from random import Random


@dataclass(frozen=True)
class Sitting:
    seed: str
    now: datetime | None
    """None in a rehearsal, where nobody looks on and nothing waits."""
    bots: frozenset[str]
    """The armies and garrisons that bots play, as anyone at their tables can see."""
    holders: frozenset[str]
    """The seats that bots hold, and do not only stand in for."""
    foes: Mapping[str, list[str]]
    """Whom each army at a table could play, as anyone there would soon find."""

    def rng(self, who: str | None, *about: object) -> Random:
        """The same question gets the same answer, so a bot does not dither between passes."""
        return Random(f"{self.seed}:{who}:{about}")
