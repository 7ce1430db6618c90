"""Everything on the table that can be counted. All of it is public."""

from typing import Literal

from campaigns.documents import Stored

Phase = Literal["start", "command", "recruitment", "end"]
Kind = Literal["warlord", "infantry", "fortification", "territory"]
Space = Literal["left", "right", "horde"]
Grade = Literal["lesser", "greater", "basic"]

PHASES: tuple[Phase, ...] = ("start", "command", "recruitment", "end")
HEALTH = {"lesser": range(3, 6), "greater": range(6, 10)}
STARTING_COINS = 10
POOL_PER_PLAYER = 15
WINNING_POINTS = 30
MAX_NUMBER = 99
MAX_CARDS = 100
"""On all the fields together."""


class Card(Stored):
    id: int
    kind: Kind
    attack: int = 0
    defence: int = 0
    bonus: int = 0
    """Defence that lasts until its controller's next turn."""
    points: int = 0
    attacked: bool = False
    activated: bool = False


class Player(Stored):
    field: list[Card]
    warlord: str | None = None
    coins: int = STARTING_COINS
    absorbed: int = 0
    """Damage that their defence has taken this turn."""
    retired: bool = False

    @property
    def territories(self) -> list[Card]:
        return [card for card in self.field if card.kind == "territory"]

    @property
    def points(self) -> int:
        return self.coins + sum(card.points for card in self.territories)

    @property
    def full_defence(self) -> int:
        return sum(card.defence + card.bonus for card in self.field)

    @property
    def defence(self) -> int:
        return max(0, self.full_defence - self.absorbed)


class Bioweapon(Stored):
    grade: Grade
    health: int | None = None
    """Unknown until a player reads it from the card."""
    damage: int = 0


class Turn(Stored):
    player: int
    number: int = 0
    """0 during the set-up."""
    phase: Phase = "start"
    resources: int = 0
    rally: int = 0
    """Attack added to all infantry, including those not played yet."""
    voided: bool = False
    eliminated: int = 0
    extra_turns: int = 0


class Decks(Stored):
    main: int | None
    """Not counted with two players: its size is unknown, and it ends nothing."""
    territory: int
    lesser: int
    greater: int
    set_aside: int
    """The greater bioweapons that become the deck once it has run out."""


class State(Stored):
    format: Literal[2] = 2
    players: list[Player]
    first: int
    turn: Turn
    decks: Decks
    bioweapons: dict[Space, Bioweapon]
    pool: int
    burned: int = 0
    spare: int = 0
    """Coins gained while the board had none."""
    next_card: int
    endgame: str | None = None
    """What began it."""
    finished: bool = False

    @property
    def two_player(self) -> bool:
        return len(self.players) == 2

    @property
    def order(self) -> list[int]:
        """Those still playing, from the first player to the holder of the last-player token."""
        count = len(self.players)
        clockwise = ((self.first + seat) % count for seat in range(count))
        return [number for number in clockwise if not self.players[number].retired]

    @property
    def choosing(self) -> int | None:
        """Who picks a Warlord next."""
        return next((number for number in self.order if not self.players[number].warlord), None)

    def attack_of(self, card: Card) -> int:
        return max(0, card.attack + self.turn.rally)
