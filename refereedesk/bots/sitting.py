"""What all the bots of a campaign share in one pass."""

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

    def rng(self, who: str | None, *about: object) -> Random:
        """The same question gets the same answer, so a bot does not dither between passes."""
        return Random(f"{self.seed}:{who}:{about}")
