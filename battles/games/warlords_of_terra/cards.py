"""What players type in from their cards."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from campaigns.limits import Input, Name

MOST = 99
UNNAMED_TROOP = "Troop"

Amount = Annotated[int, Field(ge=0, le=MOST)]
Positive = Annotated[int, Field(ge=1, le=MOST)]
Change = Annotated[int, Field(ge=-MOST, le=MOST)]
Square = Annotated[int, Field(ge=0, le=24)]
Ref = Annotated[int, Field(ge=0, le=1_000_000)]
"""0 and 1 are the players. Every card in play has a higher number of its own."""

Kingdom = Literal["Theridom", "Terra", "Hellscions", "The Exiled"]
KINGDOMS: tuple[Kingdom, ...] = get_args(Kingdom)
Stat = Literal["attack", "health", "speed", "absorb"]
ItemKind = Literal["weapon", "armor", "trinket", "unattached"]
EffectKind = Literal["damage", "heal", "boost", "curse", "power", "destroy", "cancel", "by_hand"]


class Cost(Input):
    gold: Amount = 0
    mana: Amount = 0

    @property
    def level(self) -> int:
        return self.gold + self.mana


class Bonus(Input):
    attack: Change = 0
    health: Change = 0
    speed: Change = 0
    absorb: Change = 0

    def __str__(self) -> str:
        changes = (f"{value:+} {stat}".replace("-", "−") for stat, value in self if value)
        return ", ".join(changes)


class TroopCard(Input):
    name: Name = UNNAMED_TROOP
    cost: Cost = Cost()
    attack: Amount
    health: Positive
    speed: Amount
    absorb: Amount = 0
    magic: bool = False
    """Its combat damage is magic."""


class LocationCard(Input):
    name: Name = "Location"
    cost: Cost = Cost()
    gold: Amount = 0
    mana: Amount = 0


class ItemCard(Input):
    name: Name = "Item"
    cost: Cost = Cost()
    kind: ItemKind
    durability: Positive = 1
    bonus: Bonus = Bonus()
    stops_magic: bool = False
    """Its Absorb works on magic damage too."""


class Effect(Input):
    """What a spell or a skill does. Each kind reads only the fields that it needs."""

    kind: EffectKind
    targets: Annotated[tuple[Ref, ...], Field(max_length=30)] = ()
    amount: Amount = 0
    magic: bool = False
    bonus: Bonus = Bonus()
