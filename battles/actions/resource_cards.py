"""Resource cards, at the table and between tables."""

from typing import Annotated, Literal

from pydantic import Field

from battles.rules import cards, tables
from campaigns.actions.base import ChangeContext, PlayerAction, WarChange
from campaigns.limits import Cards, Id, Number
from campaigns.rules.errors import BadInput, Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.war import War


class PlayCards(PlayerAction, WarChange):
    """Stakes resource cards on entering a fight, once."""

    roles = ("warlord",)
    type: Literal["play_cards"] = "play_cards"
    count: Cards
    battle: Number | None = None

    def change(self, war: War, context: ChangeContext) -> Outcome:
        battle = tables.battle_of(war, context.seat.id, self.battle)
        return cards.play(war, battle, context.seat.id, self.count)


class PassCards(PlayerAction, WarChange):
    """From a Warlord to the team's Messenger, or from the Messenger to the Warlord of `army`."""

    roles = ("warlord", "messenger")
    type: Literal["pass_cards"] = "pass_cards"
    count: Annotated[Cards, Field(ge=1)] = 1
    army: Id | None = None

    def change(self, war: War, context: ChangeContext) -> Outcome:
        if context.after_bell:
            raise Refusal("turn_closed", "Cards cannot pass between the bell and the next turn.")
        if context.seat.army:
            if self.army not in (None, context.seat.army):
                raise BadInput("not_the_messenger", "A Warlord gives cards to the Messenger alone.")
            return cards.give_to_messenger(war, context.seat.army, self.count)
        if self.army is None or war.army(self.army).faction != context.seat.faction:
            raise BadInput("not_a_team_mate", "Name one of the team's own armies in 'army'.")
        return cards.give_to_warlord(war, self.army, self.count)
