"""What an Overlord does about a pact with another faction (T1, T5)."""

from typing import Literal

from pydantic import Field

from campaigns.actions.base import Actor, ChangeContext, Facts, PlayerAction, WarChange
from campaigns.limits import Id, Number, Terms, Turns
from campaigns.rules import diplomacy
from campaigns.rules.errors import Refusal
from campaigns.rules.events import Outcome
from campaigns.rules.pacts import Pact
from campaigns.rules.war import War
from campaigns.state.document import State
from campaigns.storage.working_copy import WorkingCopy


class Diplomacy(PlayerAction, WarChange):
    roles = ("overlord",)
    is_a_sign_of_life = False
    faction: Id = Field(description="The other faction.")

    def require_time(self, working: WorkingCopy) -> None:
        working.require_phase("open")

    def apply(self, working: WorkingCopy, actor: Actor) -> None:
        self.require_time(working)
        super().apply(working, actor)


class OfferPact(Diplomacy):
    """Offers a pact. The offer lapses at the bell."""

    type: Literal["offer_pact"] = "offer_pact"
    terms: Terms | None = Field(None, description="For the two factions. Nothing enforces them.")
    last_turn: Turns | None = Field(None, description="It covers the bell that ends this turn.")
    open: bool = Field(False, description="Otherwise it is secret.")

    def require_time(self, working: WorkingCopy) -> None:
        super().require_time(working)
        if (self.last_turn or 0) > (turns := working.state.settings.turns):
            raise Refusal("future_turn", f"The war ends with turn {turns}.")

    def change(self, war: War, context: ChangeContext) -> Outcome:
        pact = Pact((context.faction, self.faction), self.terms or "", self.last_turn, self.open)
        return diplomacy.offer(war, pact, context.turn, context.options)


class WithdrawOffer(Diplomacy):
    """Takes back an offer of a pact that has not been answered."""

    type: Literal["withdraw_offer"] = "withdraw_offer"

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return diplomacy.withdraw(war, context.faction, self.faction)


class AnswerPact(Diplomacy):
    """Accepts or declines that faction's offer."""

    type: Literal["answer_pact"] = "answer_pact"
    accept: bool

    def facts(self, state: State, actor: Actor) -> Facts:
        made = (each for each in state.war.offers if each.factions == (self.faction, actor.faction))
        offer = next(made, Pact((self.faction, actor.faction)))
        return {"terms": offer.terms, "last_turn": offer.last_turn, "open": offer.open}

    def change(self, war: War, context: ChangeContext) -> Outcome:
        if self.accept:
            return diplomacy.accept(
                war, context.faction, self.faction, context.turn, context.options
            )
        return diplomacy.decline(war, context.faction, self.faction)


class BreakPact(Diplomacy):
    """Seals the breaking of a pact, which takes effect at this turn's bell."""

    type: Literal["break_pact"] = "break_pact"
    turn: Number
    on: bool = Field(True, description="False takes it back.")

    def require_time(self, working: WorkingCopy) -> None:
        """Like an order, it is in time if it reached the server before the bell."""
        turn = working.state.turn
        in_time = turn.closed_at and working.now < turn.closed_at and not turn.orders_stored
        working.require_turn(self.turn, "closed" if in_time else "open")

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return diplomacy.seal_breaking(war, context.faction, self.faction, context.turn, self.on)


class EndPact(Diplomacy):
    """Proposes to end a pact in friendship. Once both have, it lapses at the bell."""

    type: Literal["end_pact"] = "end_pact"
    on: bool = Field(True, description="False takes the proposal back.")

    def change(self, war: War, context: ChangeContext) -> Outcome:
        return diplomacy.agree_to_end(war, context.faction, self.faction, self.on)
