"""Building, summoning, forging and equipping."""

from typing import Literal

from battles.games.protocol import Illegal, Move, Step
from battles.games.warlords_of_terra import board
from battles.games.warlords_of_terra.cards import ItemCard, LocationCard, Ref, Square, TroopCard
from battles.games.warlords_of_terra.checks import (
    begin_action,
    find_troop,
    play_from_hand,
    require_free,
)
from battles.games.warlords_of_terra.damage import discard, sweep
from battles.games.warlords_of_terra.state import Item, Link, Location, Terra, Troop

LOCATIONS = 5
MAX_LOCATIONS = 10
MAX_ITEMS = 20
REMEMBERED_TROOPS = 8


class Build(Move[Terra]):
    type: Literal["build"] = "build"
    card: LocationCard
    instead_of: Ref | None = None

    def play(self, state: Terra, step: Step) -> None:
        begin_action(state, step, "building", "locations are built")
        if self.instead_of is not None:
            self._demolish(state, step)
        built = len(state.locations_of(step.player))
        step.require(built < MAX_LOCATIONS, "Limits", f"a side holds {MAX_LOCATIONS} locations.")
        step.check(built < LOCATIONS, "Locations", "to build a sixth, one of your five must go.")
        play_from_hand(state, step, self.card.cost, "location_cards")
        state.locations.append(Location(id=state.new_id(), owner=step.player, card=self.card))
        _invite_response(state, step, self.card.name)
        step.say(f"{step.name} builds {self.card.name}.")

    def _demolish(self, state: Terra, step: Step) -> None:
        old = state.piece(self.instead_of)
        if not isinstance(old, Location) or old.owner != step.player:
            raise Illegal("Locations", "only one of your own locations can make room.")
        discard(state, step, old)
        step.say(f"{step.name} discards {old.card.name}.")


class Summon(Move[Terra]):
    type: Literal["summon"] = "summon"
    card: TroopCard
    square: Square

    def play(self, state: Terra, step: Step) -> None:
        begin_action(state, step, "summon", "troops are summoned")
        step.say(f"{step.name} summons {field(state, step, self.card, self.square)}.")
        _check_line(step, self.square)
        play_from_hand(state, step, self.card.cost, "battle_cards")
        _invite_response(state, step, self.card.name)


class Forge(Move[Terra]):
    type: Literal["forge"] = "forge"
    card: ItemCard
    square: Square | None = None
    """Read only for an unattached item."""

    def play(self, state: Terra, step: Step) -> None:
        begin_action(state, step, "summon", "items are forged")
        held = sum(item.owner == step.player for item in state.items)
        step.require(held < MAX_ITEMS, "Limits", f"a side holds {MAX_ITEMS} items.")
        durability = None if self.card.kind == "trinket" else self.card.durability
        item = Item(id=state.new_id(), owner=step.player, card=self.card, durability=durability)
        if self.card.kind == "unattached":
            if self.square is None:
                raise Illegal("Unattached items", "choose a square for it.")
            _check_line(step, self.square)
            item.square = self.square
        play_from_hand(state, step, self.card.cost, "battle_cards")
        state.items.append(item)
        _invite_response(state, step, self.card.name)
        step.say(f"{step.name} forges {self.card.name}.")


class Equip(Move[Terra]):
    type: Literal["equip"] = "equip"
    item: Ref
    troop: Ref

    def play(self, state: Terra, step: Step) -> None:
        begin_action(state, step, "tactics", "items are equipped")
        item, troop = state.piece(self.item), find_troop(state, self.troop)
        if not isinstance(item, Item) or item.owner != step.player or item.square is not None:
            raise Illegal("Items", "choose a weapon, armor or trinket of your own.")
        step.check(item.bearer is None, "The armory", f"{item.card.name} is already equipped.")
        step.check(
            all(worn.card.kind != item.card.kind for worn in state.items_on(troop)),
            "One of each item",
            f"{troop.card.name} already has its one {item.card.kind}.",
        )
        item.bearer = troop.id
        step.say(f"{troop.card.name} takes up {item.card.name}.")
        sweep(state, step)


def field(state: Terra, step: Step, card: TroopCard, square: int) -> str:
    """Puts a new troop on the battlefield, and gives it in words."""
    require_free(state, square)
    state.troops.append(Troop(id=state.new_id(), owner=step.player, card=card, square=square))
    side = state.sides[step.player]
    side.recent = [card, *(other for other in side.recent if other != card)][:REMEMBERED_TROOPS]
    numbers = f"attack {card.attack}, health {card.health}, speed {card.speed}"
    return f"{card.name} ({numbers}) on {board.square_name(square)}"


def _check_line(step: Step, square: int) -> None:
    on_line = square in board.summoning_line(step.player)
    step.check(on_line, "The summoning line", "cards enter on the row nearest to you.")


def _invite_response(state: Terra, step: Step, name: str) -> None:
    """Nobody is asked, because most cards go unanswered: the chance lasts until play goes on."""
    state.chain.append(Link(owner=step.player, name=name, piece=state.last_id))
