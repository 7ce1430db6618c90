"""Everything on the table. None of it is secret: the hands are only counted."""

from typing import Literal, get_args

from battles.games.warlords_of_terra.cards import (
    Bonus,
    Effect,
    ItemCard,
    Kingdom,
    LocationCard,
    Stat,
    TroopCard,
)
from campaigns.documents import Stored

PLAYERS = (0, 1)
BATTLE_DECK = 40
OPENING_BATTLE_CARDS = 4
OPENING_LOCATION_CARDS = 3

Phase = Literal[
    "setup", "beginning", "guard", "resource", "building", "summon", "tactics", "closing", "end"
]
"""`closing` is the end of the Tactics phase, when only Sudden spells and skills are left."""
PHASES: tuple[Phase, ...] = get_args(Phase)
PHASE_TITLES: dict[Phase, str] = {
    "setup": "Set-up",
    "beginning": "Beginning of turn",
    "guard": "Guard",
    "resource": "Resource",
    "building": "Building",
    "summon": "Summon and forge",
    "tactics": "Tactics",
    "closing": "End of Tactics",
    "end": "End of turn",
}


class Side(Stored):
    kingdom: Kingdom | None = None
    health: int = 20
    gold: int = 0
    mana: int = 0
    power: int = 0
    battle_cards: int = OPENING_BATTLE_CARDS
    location_cards: int = OPENING_LOCATION_CARDS
    battle_deck: int = BATTLE_DECK - OPENING_BATTLE_CARDS
    discards: int = 0
    recent: list[TroopCard] = []
    """Troops already typed in, so that a second copy takes one tap."""


class Piece(Stored):
    """A card in play."""

    id: int
    owner: int


class Location(Piece):
    card: LocationCard


class Item(Piece):
    """In the armory, unless it has a bearer or a square."""

    card: ItemCard
    durability: int | None
    bearer: int | None = None
    square: int | None = None


class Charm(Piece):
    """A Curse or a Power on a troop, or a boost that ends with the turn."""

    name: str
    kind: Literal["curse", "power", "boost"]
    bearer: int
    bonus: Bonus
    is_card: bool
    """False for what a skill or a discarded spell left behind."""


class Troop(Piece):
    card: TroopCard
    square: int
    wounds: int = 0
    exhausted: bool = False
    preparing: bool = True
    """Summoned since its owner's turn last began."""
    steps: int = 0
    used_skill: bool = False
    attacked: bool = False


AnyPiece = Troop | Location | Item | Charm


class Link(Stored):
    """A card or a skill on the chain."""

    owner: int
    name: str
    effect: Effect | None = None
    words: str = "enters play"
    is_spell: bool = False
    piece: int | None = None
    """A troop, location or item. It is laid on the table at once, but has not arrived yet."""


class Combat(Stored):
    attacker: int
    target: int
    defenders: list[int]
    """The troops that strike back."""
    withdrawn: list[int] = []


class Terra(Stored):
    format: Literal[2] = 2
    first_rules: bool = False
    """Begun in format 1. It keeps that format's rules, since a take-back plays its moves again."""
    sides: list[Side]
    active: int
    turn: int = 1
    phase: Phase = "setup"
    opening: bool = False
    """Nothing has been done in this phase yet, so Sudden spells may be cast."""
    troops: list[Troop] = []
    locations: list[Location] = []
    items: list[Item] = []
    charms: list[Charm] = []
    last_id: int = PLAYERS[-1]
    chain: list[Link] = []
    resolving: bool = False
    """The chain has stopped at an effect that the players carry out by hand."""
    combat: Combat | None = None
    asked: list[int] = []
    """Who must pass before play goes on."""
    question: int = 0
    """Counts the askings, so that a late pass never answers a newer one."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def ask(self, *players: int) -> None:
        self.asked = list(players)
        self.question += 1

    def pieces(self) -> list[AnyPiece]:
        return [*self.troops, *self.locations, *self.items, *self.charms]

    def piece(self, ref: int | None) -> AnyPiece | None:
        return next((piece for piece in self.pieces() if piece.id == ref), None)

    def troop(self, ref: int | None) -> Troop | None:
        return next((troop for troop in self.troops if troop.id == ref), None)

    def troop_on(self, square: int) -> Troop | None:
        return next((troop for troop in self.troops if troop.square == square), None)

    def troops_of(self, player: int) -> list[Troop]:
        return [troop for troop in self.troops if troop.owner == player]

    def locations_of(self, player: int) -> list[Location]:
        return [location for location in self.locations if location.owner == player]

    def items_on(self, troop: Troop) -> list[Item]:
        return [item for item in self.items if item.bearer == troop.id]

    def charms_on(self, troop: Troop) -> list[Charm]:
        return [charm for charm in self.charms if charm.bearer == troop.id]

    def stat(self, troop: Troop, stat: Stat) -> int:
        """The card's number, with its items and spells."""
        bonuses = [item.card.bonus for item in self.items_on(troop)]
        bonuses += [charm.bonus for charm in self.charms_on(troop)]
        total: int = sum(getattr(source, stat) for source in (troop.card, *bonuses))
        return max(0, total)

    def health_left(self, troop: Troop) -> int:
        return self.stat(troop, "health") - troop.wounds

    def income(self, player: int) -> tuple[int, int]:
        """Gold and mana: 1 of each from the banner, and what the locations produce."""
        cards = [location.card for location in self.locations_of(player)]
        return 1 + sum(card.gold for card in cards), 1 + sum(card.mana for card in cards)

    def is_arriving(self, ref: int) -> bool:
        return any(link.piece == ref for link in self.chain)


def rival(player: int) -> int:
    return 1 - player


def name_of(piece: AnyPiece) -> str:
    return piece.name if isinstance(piece, Charm) else piece.card.name
