"""The people to be seated, and where each is to sit."""

from dataclasses import dataclass

from campaigns.lobby import PlayerRole


@dataclass(frozen=True)
class Candidate:
    person: int
    name: str
    decks: frozenset[str] | None = None
    """None is any, as it is for everyone where battles need no decks."""
    wish: PlayerRole | None = None
    veteran: bool = False

    def has_deck(self, faction: str) -> bool:
        return self.decks is None or faction in self.decks


@dataclass(frozen=True)
class Place:
    person: int
    faction: str
    role: PlayerRole


@dataclass(frozen=True)
class Field:
    """The factions that may play."""

    usual: tuple[str, ...]
    reserve: tuple[str, ...] = ()
    """Called on only when more are needed."""
    fairest: tuple[tuple[str, ...], ...] = ()
    """On a map that cannot change, the fairest choice of each number."""

    def for_teams(self, count: int) -> tuple[str, ...]:
        return self.usual + self.reserve[: max(0, count - len(self.usual))]
