"""Everything that is stored about a duel. Hands, decks and discards are secret."""

from typing import Literal

from pydantic import model_validator

from battles.games.warrior_duels.body import Area, Points, Zone, standing
from battles.games.warrior_duels.state import HAND_SIZE, TurnSoFar, rival
from battles.games.warrior_duels_house.cards import SET, AttackCard, VenueCard, WarriorCard
from battles.games.warrior_duels_house.vocabulary import AttackTrait, Family
from campaigns.documents import Stored

Due = Literal[Family, "chosen"]
"""A discard that is owed: of a family that the rival named, or for a card of one's own."""


class Attack(Stored):
    id: int
    card: str
    damage: int
    traits: list[AttackTrait]
    met: list[Zone] = []
    """What its defences cover between them."""
    defences: int = 0

    @property
    def printed(self) -> AttackCard:
        card = SET.cards[self.card]
        assert isinstance(card, AttackCard)
        return card

    @property
    def concealed(self) -> bool:
        return "concealed" in self.traits

    @property
    def through(self) -> int:
        """The house's formula: the share covered is the share stopped, rounded down."""
        struck = self.printed.zones
        return self.damage - self.damage * sum(zone in self.met for zone in struck) // len(struck)


class Warrior(Stored):
    card: str
    starting: Points
    points: Points
    deck: list[str]
    """In no order: the dice pick each card as it is drawn."""
    hand: list[str] = []
    discards: list[str] = []
    incoming: list[Attack] = []
    played: list[str] = []
    """The defences and tactical cards of its latest turn."""
    due: list[Due] = []
    to_gain: int = 0
    """Points that wait for an attribute to be chosen."""
    aim: list[Area] = []
    dead_cards: int = 0
    ability: int = 0
    """Uses so far, or cards discarded towards the next."""
    dealt: int = 0

    @property
    def printed(self) -> WarriorCard:
        return SET.warriors[self.card]

    @property
    def fallen(self) -> bool:
        return not standing(self.points)

    @property
    def to_draw(self) -> int:
        return HAND_SIZE - len(self.hand)

    @property
    def may_discard(self) -> list[str]:
        """For what is due. With none of the family it is any, so that the rival learns nothing."""
        fitting = [card for card in self.hand if SET.cards[card].family == self.due[0]]
        return fitting or self.hand


class Venue(Stored):
    card: str
    owner: int
    go: int

    @property
    def printed(self) -> VenueCard:
        card = SET.cards[self.card]
        assert isinstance(card, VenueCard)
        return card

    def serves(self, player: int) -> bool:
        return self.printed.for_both or player == self.owner


class Go(TurnSoFar):
    next_damage: int = 0
    next_traits: list[AttackTrait] = []
    used_ability: bool = False


class Duel(Stored):
    format: Literal[1] = 1
    bonus: list[int]
    """Each player's extra points, for staked resource cards."""
    warriors: dict[int, Warrior] = {}
    timer: int = 0
    go: Go | None = None
    venue: Venue | None = None
    attacks_made: int = 0

    @model_validator(mode="after")
    def _cards_are_in_the_set(self) -> "Duel":
        cards = {self.venue.card} if self.venue else set()
        for each in self.warriors.values():
            cards.update(each.deck, each.hand, each.discards, (one.card for one in each.incoming))
        warriors = {each.card for each in self.warriors.values()}
        if cards - SET.cards.keys() or warriors - SET.warriors.keys():
            raise ValueError("it holds a card that is not in the set")
        return self

    @property
    def venue_is_fresh(self) -> bool:
        return bool(self.venue and self.go and self.go.is_within_a_turn_of(self.venue.go))

    @property
    def decided(self) -> bool:
        return any(warrior.fallen for warrior in self.warriors.values())

    def made_by(self, player: int) -> list[Attack]:
        return self.warriors[rival(player)].incoming
