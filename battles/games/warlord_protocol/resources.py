"""The turn player's resources, and what they buy."""

from typing import Literal

from battles.games.protocol import Step
from battles.games.warlord_protocol.coins import burn_as_cost, gain
from battles.games.warlord_protocol.decks import set_deck
from battles.games.warlord_protocol.moves import (
    CardId,
    Change,
    InPlay,
    Printed,
    check_phase,
    own_card,
    require_turn,
    stepped,
)
from battles.games.warlord_protocol.state import State
from campaigns.rules.words import counted


def _spend(state: State, step: Step, rule: str, cost: int) -> str:
    held = state.turn.resources if step.player == state.turn.player else 0
    step.check(held >= cost, rule, f"it costs {counted(cost, 'resource')}, and you have {held}.")
    state.turn.resources -= min(cost, held)
    return counted(min(cost, held), "resource")


class Resources(InPlay):
    loose = True
    type: Literal["resources"] = "resources"
    change: Change

    def resolve(self, state: State, step: Step) -> None:
        require_turn(state, step)
        state.turn.resources = stepped(step, "resources", state.turn.resources, self.change)
        step.say(f"{step.name} has {counted(state.turn.resources, 'resource')}.")


class Activate(InPlay):
    type: Literal["activate"] = "activate"
    card: CardId
    resources: Printed = 0
    coins: Printed = 0

    def resolve(self, state: State, step: Step) -> None:
        card = own_card(state, step, self.card)
        check_phase(state, step, "Activating", "ACTIVATE abilities are used", "command")
        step.check(not card.activated, "Activating", "each card is activated once a turn.")
        price = _spend(state, step, "Activating", self.resources)
        if burned := burn_as_cost(state, step, "Activating", self.coins):
            price += f", and burns {counted(burned, 'coin')}"
        card.activated = True
        step.say(f"{step.name} activates their {card.kind} for {price}.")


class Recruit(InPlay):
    type: Literal["recruit"] = "recruit"
    cost: Printed
    own_faction: bool = False
    on_deck: bool = False

    def resolve(self, state: State, step: Step) -> None:
        check_phase(state, step, "Recruiting", "cards are recruited only", "recruitment")
        price = _spend(state, step, "Recruiting", self.cost + self.on_deck)
        card = "a card of their faction" if self.own_faction else "a card"
        pile = "deck" if self.on_deck else "discard pile"
        step.say(f"{step.name} recruits {card} for {price}, onto their {pile}.")
        if self.own_faction:
            gain(state, step, 1)
        if state.decks.main:
            set_deck(state, step, "main", state.decks.main - 1)
