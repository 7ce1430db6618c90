"""A pact between two factions, as the war holds it."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PactOutline:
    """What may be said of a pact without its terms."""

    open: bool
    last_turn: int | None = None


@dataclass(frozen=True)
class Pact:
    """T1. Or the offer of one."""

    factions: tuple[str, str]
    """The one that offered it is first."""
    terms: str = ""
    last_turn: int | None = None
    open: bool = False
    declined: bool = False
    since: int = 0
    """The turn in which it was accepted."""
    binds: bool = True
    """T6: one that was made in two rooms does not."""
    breakers: tuple[str, ...] = ()
    """T5: those who have sealed its breaking."""
    enders: tuple[str, ...] = ()
    """Those who would end it in friendship."""

    @property
    def outline(self) -> PactOutline:
        return PactOutline(self.open, self.last_turn)

    def ally_of(self, faction: str) -> str:
        return other_of(self.factions, faction)

    def lapses(self, turn: int) -> bool:
        """T5: at the bell that ends this turn."""
        return len(self.enders) == 2 or (self.last_turn is not None and self.last_turn < turn)


def other_of(two: Sequence[str], one: str) -> str:
    return two[two[0] == one]
