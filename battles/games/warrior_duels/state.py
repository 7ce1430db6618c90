"""Everything that is stored about a duel."""

from datetime import datetime, timedelta
from typing import Literal, Self, get_args

from battles.games.warrior_duels.body import Area, Points, Zone, standing
from campaigns.documents import Stored

Phase = Literal["start", "defence", "attack", "draw"]
"""The fifth, End of Turn, is over within one move."""
Faction = Literal[
    "Viking", "Knight", "Ninja", "Samurai", "Barbarian", "Legionnaire", "Sword Master"
]
Trait = Literal["distance", "unblockable", "undodgeable"]
Pile = Literal["deck", "hand", "discards"]

PHASES: tuple[Phase, ...] = get_args(Phase)
FACTIONS: tuple[Faction, ...] = get_args(Faction)
TRAITS: tuple[Trait, ...] = get_args(Trait)

HAND_SIZE = 10
SMALLEST_DECK, LARGEST_DECK = 50, 60
COMBAT_ACTIONS, OPENING_COMBAT_ACTIONS, TACTICAL_ACTIONS = 2, 1, 1
LAST_CARD_PENALTY = 4

# No override passes these, so the state stays small and a reshuffled deck is never empty.
MOST_POINTS = 99
MOST_ATTACKS = 10
MOST_HELD = 20


class Attack(Stored):
    id: int
    zones: list[Zone]
    area: Area
    damage: int
    traits: list[Trait]
    concealed: bool
    blocked: int = 0
    covered: bool = False
    """A defence covered all of it, so nothing gets through whatever its damage becomes."""
    defences: int = 0
    met: list[Zone] = []
    """What its partial defences cover between them."""

    @property
    def through(self) -> int:
        return 0 if self.covered else max(0, self.damage - self.blocked)


class Warrior(Stored):
    name: str
    faction: Faction | None
    attacks_defended_areas: bool
    starting: Points
    points: Points
    piles: dict[Pile, int]
    incoming: list[Attack] = []
    """The chain of attacks against this warrior, in the order played."""
    dead_cards: int = 0
    """Discarded since the last penalty."""
    ability: int = 0
    dealt: int = 0
    """By the last chain of this warrior's that landed."""

    @property
    def fallen(self) -> bool:
        return not standing(self.points)

    @property
    def to_draw(self) -> int:
        return max(0, HAND_SIZE - self.piles["hand"])


class Venue(Stored):
    name: str
    owner: int
    go: int


class TurnSoFar(Stored):
    """One player's half of a numbered turn."""

    number: int
    player: int
    combat: int
    tactical: int = TACTICAL_ACTIONS
    phase: Phase = "start"
    deadline: datetime | None = None
    defended: list[Zone] = []
    defended_up_to: int = 0
    """The place in the chain of the last attack defended."""
    attacked: bool = False
    discarded_dead_card: bool = False

    @classmethod
    def begun(cls, number: int, player: int, timer: int, now: datetime) -> Self:
        return cls(
            number=number,
            player=player,
            combat=COMBAT_ACTIONS if number else OPENING_COMBAT_ACTIONS,
            deadline=now + timedelta(seconds=timer) if timer else None,
        )

    @property
    def turn(self) -> int:
        return self.number // 2 + 1

    def reach(self, phase: Phase) -> None:
        self.phase = max(self.phase, phase, key=PHASES.index)

    def is_within_a_turn_of(self, earlier: int) -> bool:
        return self.number < earlier + 2


class Go(TurnSoFar):
    reminded: bool = False


class Duel(Stored):
    format: Literal[2] = 2
    first_rules: bool = False
    """Begun in format 1. It keeps that format's rules, since a take-back plays its moves again."""
    bonus: list[int] = [0, 0]
    """Each player's extra points, for staked resource cards."""
    warriors: dict[int, Warrior] = {}
    timer: int = 0
    """Seconds for each player's turn, or 0 for no limit."""
    go: Go | None = None
    venue: Venue | None = None
    attacks_made: int = 0

    @property
    def venue_is_fresh(self) -> bool:
        """It has not yet been in play for one complete turn."""
        return bool(self.venue and self.go and self.go.is_within_a_turn_of(self.venue.go))

    @property
    def decided(self) -> bool:
        return any(warrior.fallen for warrior in self.warriors.values())


def rival(player: int) -> int:
    return 1 - player
