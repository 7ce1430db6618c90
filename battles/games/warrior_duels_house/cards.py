"""A card set, as its file gives it, and the checks that it passes on loading."""

import tomllib
from collections import Counter
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field, ValidationError, model_validator

from battles.games.warrior_duels.body import AREA_NAMES, Area, Attribute, Points, Zone, areas_of
from battles.games.warrior_duels.defending import Defence
from battles.games.warrior_duels.state import LARGEST_DECK, SMALLEST_DECK, Faction
from battles.games.warrior_duels_house.vocabulary import (
    Ability,
    AttackTrait,
    Data,
    Effects,
    Family,
    LastingEffects,
    NextAttack,
    Small,
    SmallOrNone,
)
from campaigns.limits import Id
from campaigns.rules.errors import BadInput

Source = Literal["book", "part", "house"]
"""Whose it is. Of a `part`, the book gives the name and some facts, and the house the rest."""
Zones = Annotated[tuple[Zone, ...], Field(min_length=1)]
Level = Annotated[int, Field(ge=1, le=20)]


class Named(Data):
    name: Annotated[str, Field(min_length=1, max_length=30)]
    source: Source = "house"


class Printed(Named):
    family: ClassVar[Family]
    faction: Faction | None = None
    requires: dict[Attribute, Level] = {}
    cost: SmallOrNone = 1
    """In combat actions."""
    effects: Effects = ()

    def unmet(self, points: Points) -> Points:
        return {each: least for each, least in self.requires.items() if points[each] < least}

    def sentences(self) -> list[str]:
        return [str(effect) for effect in self.effects]


class AttackCard(Printed):
    family = "attack"
    type: Literal["attack"]
    zones: Zones
    """The first is in the primary target area."""
    damage: Small
    lower_damage: SmallOrNone | None = None
    traits: tuple[AttackTrait, ...] = ()
    effects: LastingEffects = ()

    @model_validator(mode="after")
    def _is_whole(self) -> "AttackCard":
        if bool(self.requires) != (self.lower_damage is not None):
            raise ValueError("an attack has both requires and lower_damage, or neither")
        if (self.lower_damage or 0) >= self.damage:
            raise ValueError("lower_damage must be less than damage")
        if len(set(self.zones)) < len(self.zones):
            raise ValueError("a zone is listed twice")
        return self

    @property
    def area(self) -> Area:
        return areas_of(self.zones[:1])[0]


class DefenceCard(Printed):
    family = "defence"
    type: Defence
    zones: Zones


class TacticCard(Printed):
    family = "tactical"
    type: Literal["blast", "maneuver", "supply"]
    cost: SmallOrNone = 0
    effects: Annotated[Effects, Field(min_length=1)]


class VenueCard(Printed):
    family = "tactical"
    type: Literal["venue"]
    cost: SmallOrNone = 0
    for_both: bool = False
    bonus: SmallOrNone = 0
    area: Area | None = None
    """Attacks on this area alone have the bonus."""
    each_turn: Effects = ()

    @model_validator(mode="after")
    def _does_something(self) -> "VenueCard":
        if not (self.bonus or self.each_turn):
            raise ValueError("a venue needs a bonus or each_turn")
        return self

    def sentences(self) -> list[str]:
        said = super().sentences()
        if self.bonus:
            where = f" to the {AREA_NAMES[self.area]}" if self.area else ""
            said.append(f"{'All' if self.for_both else 'Your'} attacks{where} do +{self.bonus}.")
        whose = "Each player’s" if self.for_both else "Your"
        for effect in self.each_turn:
            if isinstance(effect, NextAttack):
                said.append(f"{whose} first attack each turn: {effect.changes}.")
            else:
                said.append(f"As {whose.lower()} turn begins: {effect}")
        return said


Card = AttackCard | DefenceCard | TacticCard | VenueCard
Copies = dict[Id, Small]


class WarriorCard(Named):
    faction: Faction
    stamina: Level
    strength: Level
    speed: Level
    ability: Ability
    deck: Copies
    """On top of the common deck."""

    @property
    def points(self) -> Points:
        return {"stamina": self.stamina, "strength": self.strength, "speed": self.speed}


class CardSet(Data):
    format: Literal[1]
    common_deck: Copies = {}
    cards: dict[Id, Annotated[Card, Field(discriminator="type")]]
    warriors: Annotated[dict[Id, WarriorCard], Field(min_length=1)]

    def deck(self, warrior: str) -> list[str]:
        return sorted((Counter(self.common_deck) + Counter(self.warriors[warrior].deck)).elements())

    @model_validator(mode="after")
    def _decks_are_legal(self) -> "CardSet":
        for key, warrior in self.warriors.items():
            deck = self.deck(key)
            for card in deck:
                if card not in self.cards:
                    raise ValueError(f"the deck of {key} holds '{card}', which is no card")
                if self.cards[card].faction not in (None, warrior.faction):
                    raise ValueError(f"the deck of {key} holds '{card}', of another faction")
            if not SMALLEST_DECK <= len(deck) <= LARGEST_DECK:
                limits = f"{SMALLEST_DECK} to {LARGEST_DECK}"
                raise ValueError(f"the deck of {key} has {len(deck)} cards, and needs {limits}")
        return self


def load(path: Path) -> CardSet:
    try:
        return CardSet.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        causes = [str(error)]
    except ValidationError as error:
        causes = [
            f"{'.'.join(map(str, each['loc'])) or 'warriors'}: "
            + each["msg"].removeprefix("Value error, ")
            for each in error.errors()
        ]
    raise BadInput("bad_card_set", "\n".join(f"{path.name}: {cause}" for cause in causes))


SET = load(Path(__file__).with_name("cards.toml"))
