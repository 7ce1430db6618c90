"""Damage, Absorb, wear and the discard area."""

from dataclasses import dataclass

from battles.games.protocol import Step
from battles.games.warlords_of_terra.state import (
    AnyPiece,
    Charm,
    Item,
    Location,
    Terra,
    Troop,
    name_of,
)


@dataclass(frozen=True)
class Blow:
    """Damage that has been worked out but not dealt, so that several can land at once."""

    source: str
    target: int
    amount: int
    absorbed: int = 0
    armor: Item | None = None
    """The armor that took some of it."""


def aim(state: Terra, source: str, target: int, amount: int, magic: bool) -> Blow:
    troop = state.troop(target)
    if troop is None:
        return Blow(source, target, amount)
    absorbed = min(amount, _absorb(state, troop, magic))
    armor = next((item for item in state.items_on(troop) if item.card.kind == "armor"), None)
    if armor is None or (magic and not armor.card.stops_magic):
        return Blow(source, target, amount - absorbed, absorbed)
    without_armor = max(0, _absorb(state, troop, magic) - armor.card.bonus.absorb)
    worn = armor if absorbed > without_armor else None
    return Blow(source, target, amount - absorbed, absorbed, worn)


def _absorb(state: Terra, troop: Troop, magic: bool) -> int:
    if not magic:
        return state.stat(troop, "absorb")
    wards = (item.card for item in state.items_on(troop) if item.card.stops_magic)
    return max(0, sum(card.bonus.absorb for card in wards))


def land(state: Terra, step: Step, blow: Blow) -> None:
    """Nothing is destroyed until `sweep`."""
    piece = state.piece(blow.target)
    if isinstance(piece, Item):
        wear(piece)
        step.say(f"{blow.source} hits {piece.card.name}, which loses 1 durability.")
    elif isinstance(piece, Troop):
        piece.wounds += blow.amount
        absorbed = f" ({blow.absorbed} absorbed)" if blow.absorbed else ""
        step.say(f"{blow.source} deals {blow.amount} to {piece.card.name}{absorbed}.")
        if blow.armor:
            wear(blow.armor)
    else:
        side = state.sides[blow.target]
        side.health = max(0, side.health - blow.amount)
        victim = step.names[blow.target]
        step.say(f"{blow.source} deals {blow.amount} to {victim}, who has {side.health} health.")


def wear(item: Item) -> None:
    if item.durability:
        item.durability -= 1


def sweep(state: Terra, step: Step) -> None:
    """Items go first: a troop can die of losing one, and a spent one never reaches the armory."""
    for item in [item for item in state.items if item.durability == 0]:
        step.say(f"{item.card.name} breaks.")
        discard(state, step, item)
    for troop in [troop for troop in state.troops if state.health_left(troop) <= 0]:
        step.say(f"{troop.card.name} dies.")
        discard(state, step, troop)


def discard(state: Terra, step: Step, piece: AnyPiece) -> None:
    match piece:
        case Troop():
            strip(state, step, piece)
            state.troops.remove(piece)
        case Location():
            state.locations.remove(piece)
        case Item():
            state.items.remove(piece)
        case Charm():
            state.charms.remove(piece)
    if not isinstance(piece, Charm) or piece.is_card:
        state.sides[piece.owner].discards += 1


def strip(state: Terra, step: Step, troop: Troop) -> None:
    for item in state.items_on(troop):
        item.bearer = None
        step.say(f"{name_of(item)} goes back to the armory.")
    for charm in state.charms_on(troop):
        discard(state, step, charm)
