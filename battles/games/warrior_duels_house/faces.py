"""What is printed on a card or a warrior, which anyone may read."""

from dataclasses import dataclass
from functools import cache

from battles.games.warrior_duels.body import Attribute, Zone, place, raised
from battles.games.warrior_duels_house.cards import SET, AttackCard, DefenceCard, Source
from battles.games.warrior_duels_house.vocabulary import Active, Family

MAKERS: dict[Source, str] = {"book": "Rulebook", "part": "Part house-made", "house": "House-made"}


@dataclass(frozen=True)
class Face:
    id: str
    name: str
    family: Family
    type: str
    faction: str | None
    maker: str
    zones: tuple[Zone, ...]
    place: str
    damage: int | None
    lower_damage: int | None
    requires: tuple[tuple[Attribute, int], ...]
    text: str


@dataclass(frozen=True)
class WarriorFace:
    id: str
    name: str
    faction: str
    maker: str
    points: tuple[tuple[Attribute, int], ...]
    ability: str
    active: str
    """What the ability does when it is tapped, if it is."""


@cache
def face(key: str) -> Face:
    card = SET.cards[key]
    attack = card if isinstance(card, AttackCard) else None
    zones = card.zones if isinstance(card, AttackCard | DefenceCard) else ()
    traits = [f"{trait.title()}." for trait in attack.traits] if attack else []
    return Face(
        id=key,
        name=card.name,
        family=card.family,
        type=card.type,
        faction=card.faction,
        maker=MAKERS[card.source],
        zones=zones,
        place=place(zones) if zones else "",
        damage=attack.damage if attack else None,
        lower_damage=attack.lower_damage if attack else None,
        requires=tuple(card.requires.items()),
        text=" ".join([*traits, *card.sentences()]),
    )


@cache
def warrior_face(key: str, bonus: int = 0) -> WarriorFace:
    card = SET.warriors[key]
    points = tuple(raised(card.points, bonus).items())
    ability = card.ability
    active = " ".join(map(str, ability.effects)) if isinstance(ability, Active) else ""
    return WarriorFace(
        key, card.name, card.faction, MAKERS[card.source], points, str(ability), active
    )
