"""Resource cards, at the table and between tables."""

from typing import Annotated, Literal

from pydantic import Field

from battles.rules import cards, tables
from campaigns.actions.base import (
    ActingArmy,
    Actor,
    ArmyAction,
    ChangeContext,
    Facts,
    PlayerAction,
    WarChange,
)
from campaigns.limits import Cards, Id, Number
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import War
from campaigns.state import Seat, State


class PlayCards(ArmyAction, WarChange):
    """Stakes resource cards on entering a fight, once, before the next bell."""

    type: Literal["play_cards"] = "play_cards"
    count: Cards
    battle: Number | None = None
    army: ActingArmy = None

    def named_army(self) -> str | None:
        return self.army

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.army, self.battle)
        return cards.play(war, battle, context.army, self.count, late=context.by_referee)


class PassCards(PlayerAction, WarChange):
    """From a Warlord's `army` to the faction's Messenger, or from the Messenger to `army`."""

    roles = ("warlord", "messenger")
    type: Literal["pass_cards"] = "pass_cards"
    count: Annotated[Cards, Field(ge=1)] = 1
    army: Id | None = None

    def facts(self, state: State, actor: Actor) -> Facts:
        """How many the giver has."""
        army = state.war.armies.get(actor.army)
        return {"cards": army.cards if army else state.war.carried.get(actor.faction, 0)}

    def actor(self, state: State, sender: Seat) -> Actor:
        seat = super().actor(state, sender).seat
        if seat.role == "messenger":
            return Actor(sender, seat)
        if self.army not in (None, *(army.id for army in state.commanded_by(seat))):
            raise BadInput("not_the_messenger", "A Warlord gives cards to the Messenger alone.")
        return Actor(sender, seat, state.own_army(seat, self.army).id)

    def change(self, war: War, context: ChangeContext) -> Outcome:
        if context.after_bell:
            raise Refusal("turn_closed", "Cards cannot pass between the bell and the next turn.")
        if context.army:
            return cards.give_to_messenger(war, context.army, self.count)
        if self.army is None or war.army(self.army).faction != context.faction:
            raise BadInput("not_a_team_mate", "Name one of the team's own armies in 'army'.")
        return cards.give_to_warlord(war, self.army, self.count)
