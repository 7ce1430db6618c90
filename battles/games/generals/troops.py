"""The rulebook's table of followers, and its limits."""

from dataclasses import dataclass
from typing import Literal

Follower = Literal[
    "grunt", "shield", "warrior", "scout", "tank",
    "berserker", "protector", "gladiator", "assassin", "champion",
]  # fmt: skip
Kind = Follower | Literal["general"]
Stat = Literal["movement", "damage", "health"]

FOLLOWER_POINTS = 10
PROMOTION: dict[Stat, int] = {"movement": 1, "damage": 1, "health": 2}
HIGHEST: dict[Stat, int] = {"movement": 3, "damage": 3, "health": 6}


@dataclass(frozen=True)
class Troop:
    kind: Kind
    cost: int
    movement: int
    damage: int
    health: int


TROOPS: dict[Kind, Troop] = {
    troop.kind: troop
    for troop in (
        Troop("general", cost=0, movement=0, damage=1, health=2),
        Troop("grunt", cost=1, movement=1, damage=1, health=2),
        Troop("shield", cost=2, movement=1, damage=1, health=4),
        Troop("warrior", cost=2, movement=1, damage=2, health=2),
        Troop("scout", cost=2, movement=2, damage=1, health=2),
        Troop("tank", cost=3, movement=1, damage=1, health=6),
        Troop("berserker", cost=3, movement=1, damage=3, health=2),
        Troop("protector", cost=4, movement=1, damage=2, health=6),
        Troop("gladiator", cost=4, movement=1, damage=3, health=4),
        Troop("assassin", cost=4, movement=2, damage=3, health=2),
        Troop("champion", cost=6, movement=2, damage=3, health=4),
    )
}
FOLLOWERS = tuple(troop for troop in TROOPS.values() if troop.kind != "general")
