"""What a card's text does to a player's own counters and cards, at any time and always logged."""

from typing import ClassVar, Literal

from battles.games.ending import MayEnd
from battles.games.protocol import Illegal, Move, Step
from battles.games.warlords_of_terra import board
from battles.games.warlords_of_terra.cards import MOST, Change, Ref, Square, Stat, TroopCard
from battles.games.warlords_of_terra.checks import (
    check_free_to_exhaust,
    own_troop,
    require_begun,
    require_free,
)
from battles.games.warlords_of_terra.damage import discard, strip, sweep
from battles.games.warlords_of_terra.moves.mustering import field
from battles.games.warlords_of_terra.state import Item, Terra, name_of

Counter = Literal[
    "health", "gold", "mana", "power", "battle_cards", "location_cards", "battle_deck", "discards"
]


def _stepped(step: Step, what: str, value: int, by: int) -> int:
    within = 0 <= value + by <= max(MOST, value)
    step.require(within, "Counters", f"{what} must stay between 0 and {MOST}.")
    step.say(f"{step.name} changes {what} from {value} to {value + by}.")
    return value + by


class Count(MayEnd[Terra]):
    loose: ClassVar[bool] = True

    type: Literal["count"] = "count"
    counter: Counter
    by: Change

    def play(self, state: Terra, step: Step) -> None:
        require_begun(state, step)
        side, what = state.sides[step.player], f"their {self.counter.replace('_', ' ')}"
        setattr(side, self.counter, _stepped(step, what, getattr(side, self.counter), self.by))
        self.require_warned(step, not side.health)


class Adjust(Move[Terra]):
    loose: ClassVar[bool] = True

    type: Literal["adjust"] = "adjust"
    troop: Ref
    stat: Stat
    by: Change

    def play(self, state: Terra, step: Step) -> None:
        troop = own_troop(state, step, self.troop)
        what, printed = f"{troop.card.name}’s {self.stat}", getattr(troop.card, self.stat)
        if self.stat == "health":
            _stepped(step, what, state.health_left(troop), self.by)
            value = min(MOST, printed + max(0, self.by - troop.wounds))
            troop.wounds = max(0, troop.wounds - self.by)
        else:
            value = _stepped(step, f"the base of {what}", printed, self.by)
        troop.card = troop.card.model_copy(update={self.stat: value})
        sweep(state, step)


class Mend(Move[Terra]):
    loose: ClassVar[bool] = True

    type: Literal["mend"] = "mend"
    item: Ref
    by: Change

    def play(self, state: Terra, step: Step) -> None:
        item = state.piece(self.item)
        if not isinstance(item, Item) or item.owner != step.player or item.durability is None:
            raise Illegal("Items", "choose an item of your own that has durability.")
        item.durability = _stepped(step, f"{item.card.name}’s durability", item.durability, self.by)
        sweep(state, step)


class Exhaust(Move[Terra]):
    type: Literal["exhaust"] = "exhaust"
    troop: Ref
    exhausted: bool

    def play(self, state: Terra, step: Step) -> None:
        troop = own_troop(state, step, self.troop)
        if self.exhausted:
            check_free_to_exhaust(state, step, troop)
        else:
            in_own_guard = state.phase == "guard" and step.player == state.active
            step.check(in_own_guard, "Exhaustion", "troops recover in your own Guard phase.")
        troop.exhausted = self.exhausted
        step.say(f"{step.name} {'exhausts' if self.exhausted else 'readies'} {troop.card.name}.")


class Shift(Move[Terra]):
    """An effect puts a troop on another square, which takes it out of any combat."""

    type: Literal["shift"] = "shift"
    troop: Ref
    to: Square

    def play(self, state: Terra, step: Step) -> None:
        troop = own_troop(state, step, self.troop)
        require_free(state, self.to)
        troop.square = self.to
        step.say(f"An effect puts {troop.card.name} on {board.square_name(self.to)}.")
        if state.combat:
            state.combat.withdrawn = sorted({*state.combat.withdrawn, troop.id})


class Conjure(Move[Terra]):
    """An effect brings a troop into play, for no cost and from no hand."""

    type: Literal["conjure"] = "conjure"
    card: TroopCard
    square: Square

    def play(self, state: Terra, step: Step) -> None:
        require_begun(state, step)
        step.say(f"An effect gives {step.name} {field(state, step, self.card, self.square)}.")


class Replace(Move[Terra]):
    """The new troop keeps the old one's number, and so its place in a combat."""

    type: Literal["replace"] = "replace"
    troop: Ref
    card: TroopCard

    def play(self, state: Terra, step: Step) -> None:
        troop = own_troop(state, step, self.troop)
        step.say(f"{step.name} replaces {troop.card.name} with {self.card.name}.")
        strip(state, step, troop)
        troop.card, troop.wounds = self.card, 0


class Discard(Move[Terra]):
    type: Literal["discard"] = "discard"
    piece: Ref

    def play(self, state: Terra, step: Step) -> None:
        piece = state.piece(self.piece)
        if piece is None or piece.owner != step.player:
            raise Illegal("Discarding", "choose a card of your own that is in play.")
        step.say(f"{step.name} discards {name_of(piece)}.")
        discard(state, step, piece)
        sweep(state, step)
