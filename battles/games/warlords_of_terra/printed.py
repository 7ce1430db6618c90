"""The columns of a club's card list."""

from typing import get_args

from battles.games.printed import HIGHEST, CardKind, Column
from battles.games.warlords_of_terra.cards import EffectKind, ItemKind, Stat


def _cost(form: str, prefix: str) -> tuple[Column, ...]:
    return Column("Gold cost", form, f"{prefix}.gold"), Column("Mana cost", form, f"{prefix}.mana")


def _bonus(form: str, prefix: str) -> tuple[Column, ...]:
    stats = get_args(Stat)
    return tuple(Column(s.title(), form, f"{prefix}.{s}", lowest=-HIGHEST) for s in stats)


_TROOP = (
    *_cost("troop", "card.cost"),
    Column("Attack", "troop", "card.attack", required=True),
    Column("Health", "troop", "card.health", required=True, lowest=1),
    Column("Speed", "troop", "card.speed", required=True),
    Column("Absorb", "troop", "card.absorb"),
    Column("Magic", "troop", "card.magic", blank=False),
)
_LOCATION = (
    *_cost("location", "card.cost"),
    Column("Gold a turn", "location", "card.gold"),
    Column("Mana a turn", "location", "card.mana"),
)
_ITEM = (
    *_cost("item", "card.cost"),
    *_bonus("item", "card.bonus"),
    Column("Magic", "item", "card.stops_magic", blank=False),
    Column("Durability", "item", "card.durability", blank=1, lowest=1),
)
_EFFECTS = {kind.replace("_", " "): kind for kind in get_args(EffectKind)}
_SPELL = (
    *_cost("spell", "cost"),
    *_bonus("spell", "effect.bonus"),
    Column("Magic", "spell", "effect.magic", blank=False),
    Column("Effect", "spell", "effect.kind", blank="by hand", choices=_EFFECTS),
    Column("Amount", "spell", "effect.amount"),
)

PRINTED_CARDS = (
    CardKind("Troop", _TROOP),
    CardKind("Location", _LOCATION),
    *(CardKind(kind.title(), _ITEM, {"card.kind": kind}) for kind in get_args(ItemKind)),
    CardKind("Spell", _SPELL),
)
